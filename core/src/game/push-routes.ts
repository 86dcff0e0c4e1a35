import { type Cell, neighbour } from '../board/cell';
import { DIRECTIONS, type Moves, OPPOSITE } from '../board/direction';
import { isWall, type Level, type State } from '../board/level';
import { shortestWalks } from './walks';
import { waysRound } from './ways-round';

/** Where one box can be pushed while the others stay. */
export interface PushRoutes {
  /** Without the cell that the box stands on. */
  readonly targets: readonly Cell[];
  /** The fewest pushes, and of those the fewest moves. */
  movesTo(target: Cell): Moves | undefined;
}

/** The box after a push, with the player behind it. */
interface Stage {
  readonly box: Cell;
  readonly player: Cell;
  readonly moves: number;
  /** The walk and the push that led here. */
  readonly leg: Moves;
  readonly before?: Stage;
}

export function pushRoutes(level: Level, state: State, box: Cell): PushRoutes {
  const isFree = (cell: Cell): boolean =>
    !isWall(level, cell) && (cell === box || !state.boxes.has(cell));
  const canWalkRound = waysRound(level, isFree, box);
  const open = level.goals.without(state.boxes);
  // A won position is final, so no route goes on past the goal that wins.
  const wins = (cell: Cell): boolean =>
    level.goals.has(cell) &&
    (level.goals.has(box) ? open.length === 0 && cell === box : open.length === 1);

  const pushesFrom = (stage: Stage): Stage[] => {
    const pushes = DIRECTIONS.map((direction) => ({
      direction,
      stand: neighbour(level, stage.box, OPPOSITE[direction]),
      to: neighbour(level, stage.box, direction),
    })).filter(
      ({ stand, to }) =>
        isFree(stand) &&
        isFree(to) &&
        (!stage.before || canWalkRound(stage.box, stage.player, stand)),
    );
    const isClear = (cell: Cell): boolean => cell !== stage.box && isFree(cell);
    const walks = shortestWalks(
      level,
      isClear,
      stage.player,
      pushes.map(({ stand }) => stand),
    );
    return pushes.flatMap(({ direction, stand, to }) => {
      const walk = walks.get(stand);
      if (walk === undefined) return [];
      return {
        box: to,
        player: stage.box,
        moves: stage.moves + walk.length + 1,
        leg: walk + direction,
        before: stage,
      };
    });
  };

  const best = new Map<Cell, Stage>();
  const seen = new Set<number>();
  const keyOf = (stage: Stage): number => stage.box * level.zones.length + stage.player;
  const canStart = state.boxes.has(box) && !state.won;
  // One round a push, so each place is first reached by the fewest.
  for (
    let round: Stage[] = canStart ? [{ box, player: state.player, moves: 0, leg: '' }] : [];
    round.length > 0;
  ) {
    const reached = round.flatMap(pushesFrom).sort((a, b) => a.moves - b.moves);
    round = [];
    for (const stage of reached) {
      if (seen.has(keyOf(stage))) continue;
      seen.add(keyOf(stage));
      if (stage.box !== box && !best.has(stage.box)) best.set(stage.box, stage);
      if (!wins(stage.box)) round.push(stage);
    }
  }
  return { targets: [...best.keys()], movesTo: (target) => movesOf(best.get(target)) };
}

function movesOf(last: Stage | undefined): Moves | undefined {
  const legs: Moves[] = [];
  for (let stage = last; stage; stage = stage.before) legs.push(stage.leg);
  return last && legs.reverse().join('');
}
