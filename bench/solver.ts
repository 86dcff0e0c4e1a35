import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pictureOf } from '#core/board/level';
import { checkSok } from '#core/checks/check-sok';
import type { Measure, Task, Verdict } from '#core/solver/verdict';
import { SolverPool } from '../worker/src/solver-pool';
import type { Row, Setting } from './part';
import { timePeer } from './peer';
import { megabytes, percentile, ratio, time } from './report';
import { DIST } from './run-sok';

const MEMORY_BYTES = 512 * 2 ** 20;

interface Trial {
  readonly name: string;
  readonly file: string;
  readonly timeMs: number;
  readonly optimal?: Measure;
  readonly first?: number;
  readonly withPeer?: boolean;
}

const MICROBAN = { name: 'Microban I', file: 'bench/microban1.txt' };
const TRIALS: readonly Trial[] = [
  { ...MICROBAN, timeMs: 1000, withPeer: true },
  { name: 'Microban II', file: 'bench/microban2.txt', timeMs: 1000, withPeer: true },
  { name: 'Microban III', file: 'bench/microban3.txt', timeMs: 1000 },
  { name: 'Microban IV', file: 'bench/microban4.txt', timeMs: 1000 },
  { name: 'XSokoban 1', file: 'bench/xsokoban90.txt', first: 1, timeMs: 1000, withPeer: true },
  { name: 'Boxoban hard', file: 'bench/boxoban-hard.txt', timeMs: 1000 },
  { ...MICROBAN, timeMs: 10_000, optimal: 'pushes' },
  { ...MICROBAN, timeMs: 1000, optimal: 'moves' },
  { name: 'Aeternus, 200×200', file: 'real/retroban-aeternus.xsb', timeMs: 10_000 },
];

/** The bundled worker on published sets, a level at a time, beside the peer in SOK_PEER if set. */
export async function solver({ corpus, scratch }: Setting): Promise<Row[]> {
  const pool = new SolverPool(join(DIST, 'solver-worker.js'));
  const command = process.env.SOK_PEER;
  const restingMemory = process.memoryUsage.rss();
  const rows: Row[] = [];
  for (const { name, file, timeMs, optimal, first, withPeer } of TRIALS) {
    const pictures = checkSok(readFileSync(join(corpus, file), 'utf8'), 'other')
      .levels.slice(0, first)
      .map(({ level }) => pictureOf(level ?? assert.fail(`A level of ${file} cannot be played.`)));
    const task = { optimal, timeMs, memoryBytes: MEMORY_BYTES };
    const { verdicts, peak } = await solveAll(pool, pictures, task);
    assert.ok(
      verdicts.every(({ kind }) => kind !== 'unsolvable'),
      `"Unsolvable" in ${file}.`,
    );
    const times = verdicts.map((verdict) =>
      verdict.kind === 'solvable' && (!optimal || verdict.optimal) ? verdict.ms : Infinity,
    );
    const boards = pictures.map((picture) => picture.join('\n'));
    const peer = command && withPeer ? await timePeer(command, boards, timeMs, scratch) : undefined;
    const solved = (each: readonly number[]): string =>
      `${each.filter((ms) => ms <= timeMs).length} of ${each.length}`;
    rows.push({
      Set: name,
      Task: `${optimal ? `fewest ${optimal}` : 'any solution'}, ${timeMs / 1000} s`,
      Done: solved(times),
      Median: medianOf(times),
      ...(command && {
        'Peer done': peer ? solved(peer.times) : '',
        'Peer median': peer ? `${medianOf(peer.times)} (+ ${time(peer.fixed)})` : '',
        Ratio: peer ? ratio(percentile(times, 50), percentile(peer.times, 50)) : '',
      }),
      'Known optima': optimal ? agreement(verdicts, optimal, corpus) : '',
      [`Memory, of ${megabytes(MEMORY_BYTES)}`]: megabytes(peak - restingMemory),
    });
  }
  return rows;
}

async function solveAll(
  pool: SolverPool,
  pictures: readonly string[][],
  task: Task,
): Promise<{ verdicts: Verdict[]; peak: number }> {
  let peak = 0;
  const sample = (): number => (peak = Math.max(peak, process.memoryUsage.rss()));
  const sampler = setInterval(sample, 20);
  const verdicts: Verdict[] = [];
  for (const picture of pictures) {
    const verdict = await pool.solve(picture, task);
    assert.ok(verdict.kind !== 'unknown' || verdict.cause !== 'crashed', 'The worker crashed.');
    verdicts.push(verdict);
    sample();
  }
  clearInterval(sampler);
  return { verdicts, peak };
}

function medianOf(times: readonly number[]): string {
  const ms = percentile(times, 50);
  return ms === Infinity ? '–' : ms < 10 ? `${ms.toFixed(2)} ms` : time(ms);
}

/** Throws at the first proven length that differs from the published one. */
function agreement(verdicts: readonly Verdict[], measure: Measure, corpus: string): string {
  const table = readFileSync(join(corpus, 'bench', 'microban-optimal.tsv'), 'utf8');
  let equal = 0;
  for (const [set, level, moves, pushes] of table.split('\n').map((line) => line.split('\t'))) {
    const verdict = verdicts[Number(level) - 1];
    if (set !== 'microban1' || verdict?.kind !== 'solvable' || !verdict.optimal) continue;
    const known = { moves, pushes }[measure];
    if (!known) continue;
    assert.equal(verdict[measure], Number(known), `Microban ${level ?? ''}`);
    equal++;
  }
  return `${equal} equal`;
}
