import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ROOT } from '../../scripts/programs';
import { findSuites } from '../../scripts/testing/suites';

describe('npm test', () => {
  let folder;
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'sok suites '))));
  afterEach(() => rmSync(folder, { recursive: true }));

  function write(file, text = '') {
    const path = join(folder, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }

  /** Runs in a process of its own, so that its failures stay out of this suite's output. */
  function run(source, { name = 'sample', grep = undefined, env = {} } = {}) {
    const suite = { name, grep, files: [write('sample.test.ts', source)], scratch: folder };
    const script = `require('./scripts/testing/suites.ts').runSuite(${JSON.stringify(suite)})
      .then((tally) => console.log(JSON.stringify(tally)))`;
    const { stdout } = spawnSync(process.execPath, ['-r', 'tsx/cjs', '-e', script], {
      cwd: ROOT,
      encoding: 'utf8',
      env: { ...process.env, ...env },
    });
    return { stdout, tally: JSON.parse(stdout.trim().split('\n').at(-1)) };
  }

  it('finds each folder that holds tests, and runs the slow ones last', () => {
    for (const file of ['workbench/a', 'host/a', 'zoo/deep/a', 'core/a']) write(`${file}.test.ts`);
    write('support/eventually.ts');
    const names = findSuites(folder).map(({ name }) => name);
    assert.deepEqual(names, ['core', 'zoo', 'host', 'workbench']);
  });

  it('counts passes, failures and skips', () => {
    const source = `it('a', () => {}); it('b', () => {}); it('c', () => { throw Error(); }); it('d');`;
    assert.deepEqual(run(source).tally, { passed: 2, failed: 1, skipped: 1 });
  });

  it('runs only the tests that match --grep', () => {
    const source = `it('push', () => {}); it('pull', () => { throw Error(); });`;
    assert.deepEqual(run(source, { grep: 'push' }).tally, { passed: 1, failed: 0, skipped: 0 });
  });

  for (const [fault, source] of Object.entries({
    'has no tests': '',
    'does not load': `import './missing';`,
    'is killed': `it('a', () => { process.kill(process.pid, 'SIGKILL'); });`,
    'exits early with 0': `it('a', () => { process.reallyExit(0); });`,
    'leaves .only in': `it.only('a', () => {});`,
  })) {
    it(`fails a suite that ${fault}`, () => {
      assert.deepEqual(run(source).tally, { passed: 0, failed: 1, skipped: 0 });
    });
  }

  for (const [CI, failed] of Object.entries({ false: 0, true: 1 })) {
    it(`skips the workbench without Chromium, with ${failed} failed when CI=${CI}`, () => {
      const env = { CI, PATH: '', SOK_CHROMIUM: join(folder, 'absent') };
      const source = `it('a', () => {}); it('b', () => {});`;
      const { stdout, tally } = run(source, { name: 'workbench', env });
      assert.deepEqual(tally, { passed: 0, failed, skipped: 2 });
      assert.match(stdout, /SOK_CHROMIUM names .*absent/);
    });
  }

  it('skips a file of any other suite that needs the missing Chromium', () => {
    const env = { CI: 'false', SOK_CHROMIUM: join(folder, 'absent') };
    const source = `import { launchChromium } from './chromium'; it('a', launchChromium);`;
    assert.deepEqual(run(source, { env }).tally, { passed: 0, failed: 0, skipped: 1 });
  });
});
