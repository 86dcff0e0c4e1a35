import { type Cell, neighbour, OFF_BOARD } from '../board/cell';
import type { Direction } from '../board/direction';
import type { Level, State } from '../board/level';
import { type RuleName, RULES } from './rules';

export interface Transition {
  readonly input: Direction;
  readonly rule: RuleName;
  /** The cells that the guards read, in order. */
  readonly lookedAt: readonly Cell[];
  /** The same state, if the move was refused. */
  readonly next: State;
}

/** The only place where a move happens. */
export function step(level: Level, state: State, input: Direction): Transition {
  const ahead = neighbour(level, state.player, input);
  const situation = { level, state, ahead, beyond: neighbour(level, ahead, input) };
  const lookedAt: Cell[] = [];
  for (const { name, reads, guard, effect } of RULES) {
    const cell = reads ? situation[reads] : OFF_BOARD;
    if (cell !== OFF_BOARD && !lookedAt.includes(cell)) lookedAt.push(cell);
    if (guard(situation))
      return { input, rule: name, lookedAt, next: effect?.(situation) ?? state };
  }
  throw new Error('The rule table must end with a guard that always holds.');
}
