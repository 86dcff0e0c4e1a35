import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PlayScene, ReplayScene } from '../protocol';
import type { Session } from '../session/session';
import { Button, Icon } from './button';

interface HeaderProps {
  readonly session: Session;
  readonly scene: PlayScene | ReplayScene;
}

/** Which level this is, and the ways to another. */
export function Header({ session, scene }: HeaderProps): VNode {
  const { words, levels, pinned } = session;
  const { level } = scene;
  const name = words.levelName(level);
  const source = scene.kind === 'replay' ? scene.name : level.fileName;
  const byline = level.author ? `${source} · ${words.by(level.author)}` : source;
  return (
    <header>
      <div class="heading">
        <div class="title">
          {scene.kind === 'replay' && <span class="badge">{words.replay}</span>}
          <h1 data-test="title" title={name} dir="auto">
            {name}
          </h1>
          {scene.kind === 'play' && <Icon name="chevron-down" />}
        </div>
        <p class="byline" title={byline}>
          {byline}
        </p>
        {scene.kind === 'play' && <Picker session={session} number={level.number} name={name} />}
      </div>
      <div class="tools">
        {scene.kind === 'play' && (
          <>
            <Button
              words={words}
              icon="chevron-left"
              label={words.previousLevel}
              keys="PageUp"
              enabled={level.number > 1}
              onClick={() => session.run('previous-level')}
            />
            <Button
              words={words}
              icon="chevron-right"
              label={words.nextLevel}
              keys="PageDown"
              enabled={level.number < levels.length}
              onClick={() => session.run('next-level')}
            />
          </>
        )}
        <Button
          words={words}
          icon="inspect"
          label={words.inspector.toggle}
          keys="I"
          pressed={session.inspection.isOpen}
          onClick={() => session.inspection.toggle()}
        />
        <Button
          words={words}
          icon="circle-slash"
          label={words.deadSquares}
          pressed={session.deadSquares}
          onClick={() => session.toggleDeadSquares()}
        />
        <Button
          words={words}
          icon={pinned ? 'pinned' : 'pin'}
          label={pinned ? words.unpin : words.pin}
          pressed={pinned}
          onClick={() => session.togglePin()}
        />
      </div>
    </header>
  );
}

interface PickerProps {
  readonly session: Session;
  readonly number: number;
  readonly name: string;
}

/** The browser's own list, laid unseen over the title. A move never rebuilds its options. */
function Picker({ session, number, name }: PickerProps): VNode {
  const { words, levels } = session;
  return useMemo(
    () => (
      <select
        data-test="picker"
        aria-label={words.pickLevel}
        title={`${name}\n${words.pickLevel}`}
        value={number}
        onChange={(event) => session.goToLevel(Number(event.currentTarget.value))}
      >
        {levels.map(({ title, playable }, index) => {
          const listed = `${index + 1}. ${words.levelName({ number: index + 1, title })}`;
          return <option value={index + 1}>{playable ? listed : words.hasErrors(listed)}</option>;
        })}
      </select>
    ),
    [levels, number, name],
  );
}
