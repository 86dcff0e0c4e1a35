import type { Size } from '../board/cell';
import { LineKind } from './line-kind';
import { type Limit, LIMITS } from './limits';
import { expandRuns, measureRuns } from './run-length';
import type { Spot } from './text';

/** A board that is measured but not yet expanded. It takes the first lines of its section. */
export interface BoardDraft extends Size {
  /** The lines that hold rows. */
  readonly rowLines: readonly number[];
  readonly past?: Limit;
}

export interface Row {
  /** One character a cell, as typed. */
  readonly cells: string;
  /** Where a cell is written. Past the row's last cell, the row's end. */
  readonly spotOf: (column: number) => Spot;
}

export function parseBoard(lines: readonly string[], kinds: Uint8Array, end: number): BoardDraft {
  const rowLines: number[] = [];
  let width = 0;
  let height = 0;
  let past: Limit | undefined;
  for (let line = 0; line < end; line++) {
    if (kinds[line] === LineKind.HiddenRow) continue;
    rowLines.push(line);
    const extent = measureRuns(sourceOf(lines, line));
    if (!extent) past = 'nesting';
    width = Math.max(width, extent?.width ?? 0);
    height += (extent?.breaks ?? 0) + (extent?.closed && extent.breaks > 0 ? 0 : 1);
  }
  if (Math.max(width, height) > LIMITS.side) past ??= 'side';
  return { rowLines, width, height, past };
}

/** For a board that is past no limit. */
export function expandBoard(lines: readonly string[], board: BoardDraft): Row[] {
  const rows: Row[] = [];
  for (const line of board.rowLines) {
    const { text, originOf } = expandRuns(sourceOf(lines, line));
    for (let next = 0; next < text.length;) {
      const start = next;
      const bar = text.indexOf('|', start);
      const end = bar < 0 ? text.length : bar;
      rows.push({
        cells: text.slice(start, end),
        spotOf: (column) => ({ line, character: originOf(Math.min(start + column, end)) }),
      });
      next = end + 1;
    }
  }
  return rows;
}

/** Spaces after a closing `|` start no row. */
function sourceOf(lines: readonly string[], line: number): string {
  const text = lines[line] ?? '';
  return text.endsWith(' ') && text.trimEnd().endsWith('|') ? text.trimEnd() : text;
}
