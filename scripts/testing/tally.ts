import { existsSync, readFileSync } from 'node:fs';
import { messageOf } from '../programs';

export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

export const NOTHING: Tally = { passed: 0, failed: 0, skipped: 0 };

export function add(a: Tally, b: Tally): Tally {
  return {
    passed: a.passed + b.passed,
    failed: a.failed + b.failed,
    skipped: a.skipped + b.skipped,
  };
}

export function isEmpty({ passed, failed, skipped }: Tally): boolean {
  return passed + failed + skipped === 0;
}

export function summary({ passed, failed, skipped }: Tally): string {
  return `${passed} passed, ${failed} failed, ${skipped} skipped`;
}

/** Prints why, and counts one failure. */
export function failure(cause: unknown): Tally {
  console.error(messageOf(cause));
  return { ...NOTHING, failed: 1 };
}

/** What the reporter wrote to `file` during `run`. A run that crashes counts as a failure. */
export async function tallyOf(file: string, run: () => void | Promise<void>): Promise<Tally> {
  const reported = (): Tally | undefined =>
    existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Tally) : undefined;
  try {
    await run();
    return reported() ?? failure('The suite ended before it reported its results.');
  } catch (error) {
    const tally = reported() ?? NOTHING;
    return tally.failed > 0 ? tally : add(tally, failure(error));
  }
}
