import type { Level } from '../board/level';
import { findDeadlock } from '../game/deadlock';
import { Best, replay } from './best';
import { Budget, Spent } from './budget';
import { MoveSearch } from './move-search';
import { Puzzle } from './puzzle';
import type { Strategy } from './strategy';
import { FEWEST_PUSHES, GREEDY, TwoWay } from './two-way';
import type { Measure, Task, Verdict, Watcher } from './verdict';

/** In positions expanded. Most small levels are done within the first turn. */
const TURN = 512;
const POLISH = 10_000;

/** Searches until the task is done or its budget is spent. A position already won is "unsolvable". */
export function solve(level: Level, task: Task, watcher: Watcher): Verdict {
  const budget = new Budget(task, watcher);
  let best: Best | undefined;
  try {
    const { state } = replay(level, level.start, task.after ?? '', budget);
    if (state.won) return { kind: 'unsolvable', ...budget.effort() };
    best = new Best(level, state, task.optimal ?? 'pushes', budget, watcher);
    if (best.offer(task.guess ?? '') && !task.optimal) return best.verdict();
    const deadlock = findDeadlock(level, state, budget);
    if (deadlock) return { kind: 'unsolvable', deadlock, ...budget.effort() };
    search(new Puzzle(level, state, budget), best, task.optimal);
    return best.exists ? best.verdict() : { kind: 'unsolvable', ...budget.effort() };
  } catch (error) {
    if (!(error instanceof Spent)) throw error;
    return best?.exists
      ? best.verdict()
      : { kind: 'unknown', cause: error.limit, ...budget.effort() };
  }
}

function search(puzzle: Puzzle, best: Best, optimal: Measure | undefined): void {
  let exact: Strategy | undefined;
  const fewestPushes = (): Strategy => (exact ??= new TwoWay(puzzle, best, FEWEST_PUSHES));
  const others = findFirst([() => new TwoWay(puzzle, best, GREEDY), fewestPushes], best);
  if (!best.exists) return;
  for (const strategy of others) if (strategy !== exact) strategy.release();

  if (optimal === 'pushes') {
    finish(fewestPushes());
    best.optimal = 'pushes';
    finish(new MoveSearch(puzzle, best, 'pushes', new Set(best.trail)), POLISH);
    finish(new MoveSearch(puzzle, best, 'pushes'), POLISH);
  } else if (optimal === 'moves') {
    // A* finds nothing until it ends, so a good answer is looked for first.
    finish(fewestPushes(), 10 * POLISH);
    finish(new MoveSearch(puzzle, best, 'moves', new Set(best.trail)), POLISH);
    finish(new MoveSearch(puzzle, best, 'moves'));
    best.optimal = 'moves';
  } else {
    puzzle.boxes.place(puzzle.firstBoxes);
    const bound = puzzle.toGoals.of(puzzle.boxes.list, puzzle.firstPlayer);
    if (best.pushes === bound) best.optimal = 'pushes';
  }
}

/**
 * The portfolio: strategies take turns until there is a solution or one proves that there is none.
 * Each is set up when its first turn comes. Returns those that were.
 */
function findFirst(portfolio: readonly (() => Strategy)[], best: Best): Strategy[] {
  const started: Strategy[] = [];
  for (let step = 0; !best.exists; step++) {
    const index = Math.floor(step / TURN) % portfolio.length;
    if (!(started[index] ??= portfolio[index]!()).advance()) break;
  }
  return started;
}

function finish(strategy: Strategy, mostSteps = Infinity): void {
  for (let step = 0; step < mostSteps; step++) if (!strategy.advance()) break;
  strategy.release();
}
