import { isRow, LineKind } from './line-kind';

/** Lines from `start` up to but not including `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Where the boards are, given the `LineKind` of each line. */
export function findBoards(kinds: Uint8Array): Span[] {
  const boards: Span[] = [];
  for (let line = 0; line < kinds.length;) {
    if (isRow(kinds[line])) {
      const end = endOfRows(kinds, line);
      if (isBoard(kinds, line, end)) boards.push({ start: line, end });
      line = end;
    } else {
      line = endOfNote(kinds, line);
    }
  }
  return boards;
}

/** The line after this one, or after the whole block if this one opens a `Comment:` block. */
export function endOfNote(kinds: Uint8Array, line: number): number {
  if (kinds[line] === LineKind.CommentStart) {
    for (let end = line + 1; end < kinds.length && kinds[end] !== LineKind.CommentStart; end++) {
      if (kinds[end] === LineKind.CommentEnd) return end + 1;
    }
  }
  return line + 1;
}

function endOfRows(kinds: Uint8Array, start: number): number {
  for (let end = start + 1; ;) {
    let next = end;
    if (kinds[next] === LineKind.Doubtful) next++;
    else while (kinds[next] === LineKind.Floor || kinds[next] === LineKind.HiddenRow) next++;
    if (!isRow(kinds[next])) return end;
    end = next + 1;
  }
}

function isBoard(kinds: Uint8Array, start: number, end: number): boolean {
  const needed = end - start === 1 ? LineKind.SoundRow : LineKind.Row;
  for (let line = start; line < end; line++) {
    if ((kinds[line] ?? 0) >= needed) return true;
  }
  return false;
}
