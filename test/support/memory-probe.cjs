// Loaded into a process with `--expose-gc -r`: on SIGUSR2, it writes what the process holds on to.
const { writeFileSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

if (isMainThread) {
  process.on('SIGUSR2', () => {
    globalThis.gc();
    globalThis.gc();
    const { heapUsed, external } = process.memoryUsage();
    const workers = process.report.getReport().workers.length;
    writeFileSync(process.env.SOK_PROBE, JSON.stringify({ bytes: heapUsed + external, workers }));
  });
}
