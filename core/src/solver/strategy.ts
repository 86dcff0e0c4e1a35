import type { Lane } from './verdict';

/** A search that can take turns with others. It hands the solutions that it finds to `Best`. */
export interface Strategy {
  /** Expands one position. False once it has proven that there is nothing better to find. */
  advance(): boolean;
  /** Gives its memory back to the budget. */
  release(): void;
}

/** In positions expanded. Most small levels are done within the first turn. */
const TURN = 512;

/** Goes round a portfolio until one of it has its proof, or there has been enough. */
export function takeTurns(
  portfolio: readonly Strategy[],
  isEnough: (steps: number) => boolean,
): void {
  for (let steps = 0; !isEnough(steps); steps++) {
    if (!portfolio[Math.floor(steps / TURN) % portfolio.length]!.advance()) return;
  }
}

/** Runs a portfolio for the last time. */
export function finish(portfolio: readonly Strategy[], mostSteps = Infinity): void {
  takeTurns(portfolio, (steps) => steps >= mostSteps);
  for (const strategy of new Set(portfolio)) strategy.release();
}

/** A strategy that costs nothing until its first turn. */
export function lazily(start: () => Strategy): Strategy {
  let started: Strategy | undefined;
  return {
    advance: () => (started ??= start()).advance(),
    release: () => {
      started?.release();
      started = undefined;
    },
  };
}

/** Deals a portfolio out to the lanes like cards. No lane goes without. */
export function shareOf<T>(portfolio: readonly T[], lane?: Lane): T[] {
  const { index, of } = lane ?? { index: 0, of: 1 };
  return portfolio.filter((_, at) => at % of === index % portfolio.length);
}
