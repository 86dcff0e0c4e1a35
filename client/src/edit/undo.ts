import { commands, type TextDocument, type WebviewPanel } from 'vscode';
import type { LevelEntry } from '#core/checks/check-sok';
import { followLevels, typedBoard } from '#core/checks/follow-levels';
import { fileOf } from '../documents';
import { showBesidePanel } from '../editors';
import type { Cursor } from '../panel/cursor';

/**
 * The editor's undo acts on whatever has the focus, so the text gets it for a moment.
 * Gives the first level whose board it changed or brought back.
 */
export async function undoInText(
  command: 'undo' | 'redo',
  document: TextDocument,
  view: WebviewPanel,
  cursor: Cursor,
): Promise<LevelEntry | undefined> {
  const before = fileOf(document).levels;
  await cursor.borrow(async () => {
    try {
      await showBesidePanel(document.uri, view.viewColumn);
      await commands.executeCommand(command);
    } finally {
      view.reveal(view.viewColumn);
    }
  });
  const { levels } = fileOf(document);
  const unchanged = new Set(
    [...followLevels(before, levels)]
      .filter(([old, now]) => old.section === now.section || typedBoard(old) === typedBoard(now))
      .map(([, now]) => now),
  );
  const changed = levels.find((entry) => !unchanged.has(entry));
  if (changed || levels.length >= before.length) return changed;
  // A level that was added is gone again: back to the one that it was added after.
  const gone = before.findIndex(
    (old, at) => !levels[at] || typedBoard(old) !== typedBoard(levels[at]),
  );
  return levels[Math.max(0, gone - 1)];
}
