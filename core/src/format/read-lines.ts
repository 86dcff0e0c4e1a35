import { kindOf } from './line-kind';

export interface Lines {
  readonly lines: readonly string[];
  /** The `LineKind` of each. */
  readonly kinds: Uint8Array;
}

export interface Reread extends Lines {
  /** How many lines at either end are those of the previous version. */
  readonly sameAtStart: number;
  readonly sameAtEnd: number;
}

/** Classifies the lines that `previous` did not have in that place. */
export function readLines(lines: readonly string[], previous?: Lines): Reread {
  const kinds = new Uint8Array(lines.length);
  const old = previous?.lines ?? [];
  const shared = Math.min(lines.length, old.length);
  let sameAtStart = 0;
  while (sameAtStart < shared && lines[sameAtStart] === old[sameAtStart]) sameAtStart++;
  let sameAtEnd = 0;
  while (
    sameAtStart + sameAtEnd < shared &&
    lines[lines.length - 1 - sameAtEnd] === old[old.length - 1 - sameAtEnd]
  ) {
    sameAtEnd++;
  }
  const changedEnd = lines.length - sameAtEnd;
  for (let line = sameAtStart; line < changedEnd; line++) kinds[line] = kindOf(lines[line] ?? '');
  if (!previous) return { lines, kinds, sameAtStart, sameAtEnd };

  kinds.set(previous.kinds.subarray(0, sameAtStart));
  kinds.set(previous.kinds.subarray(old.length - sameAtEnd), changedEnd);
  // A piece of a split string keeps the whole string alive: without the copy, every edited level
  // would hold on to one version of the file.
  const changed = lines.slice(sameAtStart, changedEnd).map((line) => ` ${line}`.slice(1));
  const merged = old.slice(0, sameAtStart).concat(changed, old.slice(old.length - sameAtEnd));
  return { lines: merged, kinds, sameAtStart, sameAtEnd };
}
