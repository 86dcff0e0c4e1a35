import { type Cell, neighbour, OFF_BOARD } from '../board/cell';
import type { Direction } from '../board/direction';
import type { Level, State } from '../board/level';
import { type Rule, type RuleName, RULES } from './rules';

/** What any table does with an input. In a changed one, it may be that no rule fires. */
export interface Outcome {
  readonly input: Direction;
  readonly rule: RuleName | undefined;
  /** How many guards were asked, from the top of the table. */
  readonly asked: number;
  /** The cells that the guards read, in order. */
  readonly lookedAt: readonly Cell[];
  /** The same state, if the move was refused. */
  readonly next: State;
}

/** The game's own table ends with a guard that always holds. */
export interface Transition extends Outcome {
  readonly rule: RuleName;
}

/** The only place where a move happens. */
export function step(level: Level, state: State, input: Direction): Transition;
export function step(level: Level, state: State, input: Direction, rules: readonly Rule[]): Outcome;
export function step(level: Level, state: State, input: Direction, rules = RULES): Outcome {
  const ahead = neighbour(level, state.player, input);
  const situation = { level, state, ahead, beyond: neighbour(level, ahead, input) };
  const lookedAt: Cell[] = [];
  let asked = 0;
  for (const { name, reads, guard, effect } of rules) {
    const cell = reads ? situation[reads] : OFF_BOARD;
    if (cell !== OFF_BOARD && !lookedAt.includes(cell)) lookedAt.push(cell);
    asked++;
    if (guard(situation))
      return { input, rule: name, asked, lookedAt, next: effect?.(situation) ?? state };
  }
  return { input, rule: undefined, asked, lookedAt, next: state };
}
