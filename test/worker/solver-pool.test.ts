import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SolverPool } from '../../worker/src/solver-pool';
import { ENDLESS } from '../support/boards';
import { ROOT } from '../support/files';

const WORKER = join(ROOT, 'dist', 'solver-worker.js');
const TASK = { timeMs: 3_600_000, memoryBytes: 2 ** 30 };

describe('the pool of solver threads', () => {
  it('solves beside a search that runs until it is cancelled', async () => {
    const pool = new SolverPool(WORKER);
    const stop = new AbortController();
    const { promise: started, resolve: onProgress } = withResolvers();
    const endless = pool.solve(
      ENDLESS,
      { ...TASK, optimal: 'moves' },
      { signal: stop.signal, onProgress },
    );
    await started;

    assert.equal((await pool.solve(['#@$ .#'], TASK)).lurd, 'RR');

    stop.abort();
    const { kind, cause, optimal } = await endless;
    assert.deepEqual(kind === 'unknown' ? cause : optimal, kind === 'unknown' ? 'cancelled' : null);
  });

  for (const death of ['process.exit(1)', 'throw new Error("out of order")']) {
    it(`gives "unknown" when a worker dies by ${death}, and goes on with a new one`, async () => {
      const folder = mkdtempSync(join(tmpdir(), 'sok-worker-'));
      const script = join(folder, 'worker.js');
      writeFileSync(
        script,
        `require('node:worker_threads').parentPort.on('message', () => { ${death}; });`,
      );
      const pool = new SolverPool(script);

      const { kind, cause } = await pool.solve(['#@$.#'], TASK);
      writeFileSync(script, `require(${JSON.stringify(WORKER)});`);
      const next = await pool.solve(['#@$ .#'], TASK);

      rmSync(folder, { recursive: true });
      assert.deepEqual([kind, cause, next.lurd], ['unknown', 'crashed', 'RR']);
    });
  }
});

function withResolvers() {
  let resolve;
  const promise = new Promise((given) => (resolve = given));
  return { promise, resolve };
}
