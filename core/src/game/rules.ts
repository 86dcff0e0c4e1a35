import type { Cell } from '../board/cell';
import { isWall, type Level, type State } from '../board/level';

/** What a guard may ask about. */
export interface Situation {
  readonly level: Level;
  readonly state: State;
  readonly ahead: Cell;
  readonly beyond: Cell;
}

export type Refusal = 'game-over' | 'wall-ahead' | 'wall-behind-box' | 'box-behind-box';
export type RuleName = Refusal | 'walk' | 'push';

export interface Rule {
  readonly name: RuleName;
  /** The cell that the guard reads, if any. */
  readonly reads?: 'ahead' | 'beyond';
  readonly guard: (situation: Situation) => boolean;
  /** A rule without an effect refuses the move. */
  readonly effect?: (situation: Situation) => State;
}

/** The whole game. The first rule whose guard holds fires. */
export const RULES: readonly Rule[] = [
  { name: 'game-over', guard: ({ state }) => state.won },
  { name: 'wall-ahead', reads: 'ahead', guard: ({ level, ahead }) => isWall(level, ahead) },
  {
    name: 'walk',
    reads: 'ahead',
    guard: ({ state, ahead }) => !state.boxes.has(ahead),
    effect: walk,
  },
  { name: 'wall-behind-box', reads: 'beyond', guard: ({ level, beyond }) => isWall(level, beyond) },
  {
    name: 'box-behind-box',
    reads: 'beyond',
    guard: ({ state, beyond }) => state.boxes.has(beyond),
  },
  { name: 'push', guard: () => true, effect: push },
];

export function isRefusal(name: RuleName): name is Refusal {
  return name !== 'walk' && name !== 'push';
}

function walk({ state, ahead }: Situation): State {
  return { player: ahead, boxes: state.boxes, won: state.won };
}

function push({ level, state, ahead, beyond }: Situation): State {
  const boxes = state.boxes.moved(ahead, beyond);
  return { player: ahead, boxes, won: level.goals.has(beyond) && boxes.isSubsetOf(level.goals) };
}
