import type { Level } from '../board/level';
import { findDeadlock } from '../game/deadlock';
import { Best, replay } from './best';
import { Budget, Spent } from './budget';
import type { Push } from './floor';
import { MoveSearch } from './move-search';
import { Puzzle } from './puzzle';
import { finish, lazily, shareOf, takeTurns } from './strategy';
import { FEWEST_PUSHES, GREEDY, TwoWay, WEIGHTED } from './two-way';
import type { Measure, Task, Verdict, Watcher } from './verdict';

/** How many positions a step that only makes the answer nicer may expand. */
const POLISH = 10_000;

/** Searches until the task is done or its budget is spent. A position already won is "unsolvable". */
export function solve(level: Level, task: Task, watcher: Watcher): Verdict {
  const budget = new Budget(task, watcher);
  let best: Best | undefined;
  try {
    const { state } = replay(level, level.start, task.after ?? '', budget);
    if (state.won) return { kind: 'unsolvable', ...budget.effort() };
    best = new Best(level, state, task.optimal ?? 'pushes', budget, watcher);
    if (best.offer(task.guess ?? '') && !task.optimal && !task.shorten) return best.verdict();
    const deadlock = findDeadlock(level, state, budget);
    if (deadlock) return { kind: 'unsolvable', deadlock, ...budget.effort() };
    search(new Puzzle(level, state, budget), best, task);
    return best.exists ? best.verdict() : { kind: 'unsolvable', ...budget.effort() };
  } catch (error) {
    if (!(error instanceof Spent)) throw error;
    return best?.exists
      ? best.verdict()
      : { kind: 'unknown', cause: error.limit, ...budget.effort() };
  }
}

function search(puzzle: Puzzle, best: Best, { optimal, shorten, lane }: Task): void {
  const greedy = lazily(() => new TwoWay(puzzle, best, GREEDY));
  const weighted = lazily(() => new TwoWay(puzzle, best, WEIGHTED));
  const exact = lazily(() => new TwoWay(puzzle, best, FEWEST_PUSHES));
  const shortenWalks = (first: Measure, only?: ReadonlySet<Push>): void =>
    finish([new MoveSearch(puzzle, best, first, only)], POLISH);

  takeTurns(shareOf([greedy, weighted, exact], lane), () => best.exists);
  greedy.release();
  if (!best.exists) return;

  const fewerPushes = [exact, exact, exact, exact, exact, weighted];
  if (optimal === 'pushes' || (shorten && !optimal)) {
    finish(fewerPushes);
    best.optimal = 'pushes';
    shortenWalks('pushes', new Set(best.trail));
    shortenWalks('pushes');
  } else if (optimal === 'moves') {
    // A* finds nothing until it ends, so a good answer is looked for first.
    finish(fewerPushes, POLISH);
    shortenWalks('moves', new Set(best.trail));
    finish([new MoveSearch(puzzle, best, 'moves')]);
    best.optimal = 'moves';
  } else {
    puzzle.boxes.place(puzzle.firstBoxes);
    const bound = puzzle.toGoals.of(puzzle.boxes.list, puzzle.firstPlayer);
    if (best.pushes === bound) best.optimal = 'pushes';
  }
}
