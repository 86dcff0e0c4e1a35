import { type BoardDraft, parseBoard } from './board-draft';
import type { Dialect } from './dialect';
import { findBoards } from './find-boards';
import { findRecords, hasTooManyRecords } from './find-records';
import { type FilePart, MOST_IN_FILE } from './limits';
import { type Reread, type Lines, readLines } from './read-lines';
import { type Note, parseNotes } from './notes';
import type { RecordDraft } from './record-draft';
import { findHeading, type Heading } from './titles';

/** A `.sok` or `.way` as it was typed. Parsing never fails, and judges nothing. */
export interface SokDraft extends Lines {
  readonly dialect: Dialect;
  /** What stands before the first board. */
  readonly header: Section;
  readonly sections: readonly PlacedSection[];
  /** What the text has too many of. The draft is then empty. */
  readonly tooMany?: FilePart;
}

/**
 * A stretch of text up to the next board. Its line numbers count from its own first line, so the
 * same object serves again after an edit elsewhere, and with it all that was worked out from it.
 */
export interface Section {
  readonly lines: readonly string[];
  /** Without the lines of certain records, or of the next board's heading. */
  readonly notes: readonly Note[];
  readonly records: readonly RecordDraft[];
  readonly nextHeading?: Heading;
}

export interface BoardSection extends Section {
  readonly board: BoardDraft;
}

export interface PlacedSection {
  /** The line of the file on which the section, and so its board, starts. */
  readonly start: number;
  readonly boardEnd: number;
  readonly end: number;
  readonly section: BoardSection;
}

/** Given the draft of an earlier version of the text, parses only the sections that changed. */
export function parseSok(text: string, dialect: Dialect, earlier?: SokDraft): SokDraft {
  const previous = earlier?.dialect === dialect ? earlier : undefined;
  const refuse = (tooMany: FilePart): SokDraft => ({ ...parseSok('', dialect), tooMany });
  const read = readLines(text, MOST_IN_FILE.lines, previous);
  if (!read) return refuse('lines');
  const { body, lines, kinds } = read;
  const boards = findBoards(kinds);
  if (boards.length > MOST_IN_FILE.levels) return refuse('levels');
  if (hasTooManyRecords(lines, dialect)) return refuse('records');

  const parseSection = (start: number, boardEnd: number, end: number): Section => {
    const own = lines.slice(start, end);
    const all = parseNotes(own, kinds.subarray(start, end), boardEnd - start);
    const nextBoard = end < lines.length ? own.length : undefined;
    // Before the first board of a level file there is nothing to move on.
    const mayHoldMoves = boardEnd > start || dialect === 'way';
    const records = mayHoldMoves ? findRecords(own, all, dialect, nextBoard) : [];
    const { notes, nextHeading } = sortNotes(all, records, nextBoard);
    return { lines: own, records, notes, nextHeading };
  };

  const sections = boards.map(({ start, end: boardEnd }, index): PlacedSection => {
    const end = boards[index + 1]?.start ?? lines.length;
    const place = { start, boardEnd, end };
    const kept = previous && unchangedSection(previous, read, place, index, boards.length);
    if (kept) return { start, boardEnd, end, section: kept };
    const { lines: own, records, notes, nextHeading } = parseSection(start, boardEnd, end);
    const board = parseBoard(own, kinds.subarray(start, end), boardEnd - start);
    return { start, boardEnd, end, section: { lines: own, records, notes, nextHeading, board } };
  });
  const header = parseSection(0, 0, boards[0]?.start ?? lines.length);
  const records = sections.reduce((sum, { section }) => sum + section.records.length, 0);
  if (header.records.length + records > MOST_IN_FILE.records) return refuse('records');
  return { dialect, body, lines, kinds, header, sections };
}

function sortNotes(
  all: readonly Note[],
  records: readonly RecordDraft[],
  nextBoard: number | undefined,
): Pick<Section, 'notes' | 'nextHeading'> {
  const certain = records.filter(({ judged }) => judged !== 'if-it-wins');
  const afterRecords = all.filter(({ line }) => line >= (certain.at(-1)?.end ?? 0));
  const nextHeading = nextBoard === undefined ? undefined : findHeading(afterRecords, nextBoard);
  const headingLine = nextHeading?.notes[0]?.line ?? Infinity;
  let passed = 0;
  const notes = all.filter(({ line }) => {
    while (line >= (certain[passed]?.end ?? Infinity)) passed++;
    return line < Math.min(certain[passed]?.top ?? Infinity, headingLine);
  });
  return { notes, nextHeading };
}

function unchangedSection(
  previous: SokDraft,
  { lines, sameAtStart, sameAtEnd }: Reread,
  { start, boardEnd, end }: Omit<PlacedSection, 'section'>,
  index: number,
  total: number,
): BoardSection | undefined {
  const isBeforeEdit = end <= sameAtStart;
  if (!isBeforeEdit && start < lines.length - sameAtEnd) return undefined;
  const old = previous.sections[isBeforeEdit ? index : index - total + previous.sections.length];
  const shift = isBeforeEdit ? 0 : lines.length - previous.lines.length;
  const isInPlace =
    old?.start === start - shift &&
    old.boardEnd === boardEnd - shift &&
    old.end === end - shift &&
    (old.end === previous.lines.length) === (end === lines.length);
  return isInPlace ? old.section : undefined;
}
