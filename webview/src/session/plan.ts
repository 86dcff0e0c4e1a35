import { type Cell, neighbour } from '#core/board/cell';
import type { CellSet } from '#core/board/cell-set';
import { type Direction, DIRECTIONS } from '#core/board/direction';
import { isWall, type Level, type State } from '#core/board/level';
import { type Position, run } from '#core/game/position';

export interface Push {
  readonly box: Cell;
  readonly direction: Direction;
  /** The state just before it, with the player behind the box. */
  readonly from: State;
}

/** The pushes of a solution that goes on from this position. */
export function planOf(level: Level, position: Position, lurd: string): Push[] {
  const plan: Push[] = [];
  let from = position.state;
  run(level, lurd.toLowerCase(), position, ({ rule, input, next }) => {
    if (rule === 'push') plan.push({ box: next.player, direction: input, from });
    from = next;
  });
  return plan;
}

/** The latest push of the plan that can be made from here, however the player walked. */
export function nextPushOf(level: Level, plan: readonly Push[], state: State): Push | undefined {
  const fitting = plan.filter(({ from }) => from.boxes.isSubsetOf(state.boxes));
  if (fitting.length === 0) return undefined;
  const reach = walkable(level, state.boxes, state.player);
  return fitting.findLast(({ from }) => reach.has(from.player));
}

function walkable(level: Level, boxes: CellSet, player: Cell): Set<Cell> {
  const reach = new Set([player]);
  for (const cell of reach) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(level, cell, direction);
      if (!isWall(level, next) && !boxes.has(next)) reach.add(next);
    }
  }
  return reach;
}
