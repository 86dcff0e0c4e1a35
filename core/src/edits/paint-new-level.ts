import { lastLineOf, type LevelEntry, type SokFile } from '../checks/check-sok';
import type { Language } from '../messages/language';
import { drawnBoardOf, typedRows } from './board-edits';
import type { Edit } from './edit';
import { floorIn } from './paint-spelling';
import { snippetsIn, withoutPlaceholders } from './snippets';

/** Puts a titled room, which can be played at once, after this level. */
export function newLevelEdits(
  file: SokFile,
  entry: LevelEntry | undefined,
  language: Language,
): Edit[] {
  const board = entry && drawnBoardOf(entry);
  const { inside } = floorIn(file, board ? typedRows(board) : []);
  const [title = '', ...lines] = withoutPlaceholders(snippetsIn(language).level)
    .trimEnd()
    .split('\n');
  const spelled = lines.map((line) => (line.startsWith('#') ? line.replaceAll(' ', inside) : line));
  return appendLines(file, entry, [freeTitle(file, title), ...spelled]);
}

/** A title names its level in a `.way`, and is its `Id` in SLC, so no two should be the same. */
function freeTitle({ levels }: SokFile, wanted: string): string {
  const taken = new Set(levels.map(({ title }) => title));
  let title = wanted;
  for (let number = 2; taken.has(title); number++) title = `${wanted} ${number}`;
  return title;
}

/** As a paragraph after this level, or with no level after all the text. */
export function appendLines(
  file: SokFile,
  entry: LevelEntry | undefined,
  added: readonly string[],
): Edit[] {
  const { lines } = file.draft;
  const last = entry ? lastLineOf(file, entry) : lines.findLastIndex((line) => line.trim() !== '');
  const at = { line: Math.max(0, last), character: lines[last]?.length ?? 0 };
  const text = added.join('\n');
  return [{ range: { start: at, end: at }, newText: last < 0 ? `${text}\n` : `\n\n${text}` }];
}
