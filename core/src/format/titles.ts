import type { Note } from './notes';

/** The lines above a board that belong to it. */
export interface Heading {
  readonly title: string;
  /** The title's own line first. */
  readonly notes: readonly Note[];
}

/** Any other key may open a title, as in "Chapter one: the corner". */
const NOTE_KEYS = new Set(
  `assisted author collection comment copyright date description email hint homepage id player
  solution title url 作者 提示 标题 日期 备注`.split(/\s+/),
);

/**
 * The heading of the board at `boardLine`, given the notes since the previous board or record.
 * It is the last note, or the last paragraph where the rest of that only adds to its first line.
 */
export function findHeading(notes: readonly Note[], boardLine: number): Heading | undefined {
  const top = notes.findLastIndex(({ afterBlank }) => afterBlank);
  const paragraph = notes.slice(Math.max(0, top));
  const [first, ...rest] = paragraph;
  if (!first) return undefined;
  const touchesBoard = notes.at(-1)?.end === boardLine;

  const subtitled = first.text.startsWith(';') && rest.every(({ text }) => text.startsWith("'"));
  const credited = first.afterBlank && touchesBoard && rest.every(isKnownProperty);
  if (rest.length > 0 && !subtitled && !credited) return undefined;
  if (credited && first.property?.key === 'title' && first.property.value !== '') {
    return { title: first.property.value, notes: paragraph };
  }
  // A `Key: value` line that hangs on the level above and keeps clear of this one is a note there.
  const trailing = first.property !== undefined && !first.afterBlank && !touchesBoard;
  const title = trailing ? undefined : titleIn(first);
  return title === undefined ? undefined : { title, notes: paragraph };
}

/** The title that a note would give, if it stood in a title's place. */
export function titleIn(note: Note): string | undefined {
  if (isKnownProperty(note)) return undefined;
  const title = note.text.replace(/^;+\s*/, '');
  // A rule such as `-----` or `*****` is no title.
  return /[^\s*=~_-]/.test(title) ? title : undefined;
}

function isKnownProperty({ property }: Note): boolean {
  return property !== undefined && NOTE_KEYS.has(property.key);
}
