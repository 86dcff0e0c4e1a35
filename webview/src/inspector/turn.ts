import type { State } from '#core/board/level';
import type { Leap } from '#core/machine/phases';
import type { Counts, Trace } from '#core/machine/trace';

/** What last happened to a game: a step of the machine, or a leap of its history. */
export type Turn =
  | (Trace & { readonly leap?: undefined })
  | { readonly leap: Leap; readonly before: State; readonly next: State };

export interface Activity {
  readonly turn?: Turn;
  readonly counts: Counts;
}

export function traceIn(turn: Turn | undefined): Trace | undefined {
  return turn?.leap ? undefined : turn;
}
