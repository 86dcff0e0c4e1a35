import type { VNode } from 'preact';
import type { Session } from '../session/session';
import { Button } from './button';

const IS_MAC = navigator.userAgent.includes('Macintosh');
const UNDO_KEYS = IS_MAC ? 'U, ⌘Z' : 'U, Ctrl+Z';
const REDO_KEYS = IS_MAC ? '⇧⌘Z' : 'Ctrl+Y, Ctrl+Shift+Z';

interface HistoryButtonsProps {
  readonly session: Session;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly canRestart: boolean;
}

export function HistoryButtons({
  session,
  canUndo,
  canRedo,
  canRestart,
}: HistoryButtonsProps): VNode {
  const { words } = session;
  return (
    <>
      <Button
        words={words}
        icon="discard"
        label={words.undo}
        text={words.undo}
        keys={UNDO_KEYS}
        enabled={canUndo}
        onClick={() => session.run('undo')}
      />
      <Button
        words={words}
        icon="redo"
        label={words.redo}
        text={words.redo}
        keys={REDO_KEYS}
        enabled={canRedo}
        onClick={() => session.run('redo')}
      />
      <Button
        words={words}
        icon="debug-restart"
        label={words.restart}
        text={words.restart}
        keys="R"
        enabled={canRestart}
        onClick={() => session.run('restart')}
      />
    </>
  );
}
