import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../scripts/programs';

describe('npm start', () => {
  let folder;
  before(function () {
    // The stand-in for `code` is a shell script.
    if (process.platform === 'win32') this.skip();
  });
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'sok start '))));
  afterEach(() => rmSync(folder, { recursive: true }));

  function withCode(version, script) {
    const code = `#!/bin/sh\nprintf '%s\\n' "$@" > "$0.args"\necho ${version}\n`;
    writeFileSync(join(folder, 'code'), code, { mode: 0o755 });
    return spawnSync(process.execPath, ['-r', 'tsx/cjs', '-e', script], {
      cwd: ROOT,
      encoding: 'utf8',
      env: { ...process.env, PATH: folder, DISPLAY: 'stand-in' },
    });
  }

  it('opens levels/ in the installed VS Code, with the extension loaded', () => {
    const { status, stderr } = withCode('1.100.0', `require('./scripts/start.ts').main()`);
    assert.equal(status, 0, stderr);
    assert.deepEqual(readFileSync(join(folder, 'code.args'), 'utf8').trim().split('\n'), [
      '--new-window',
      `--extensionDevelopmentPath=${ROOT}`,
      join(ROOT, 'levels'),
    ]);
  });

  it('passes over a VS Code that is too old to load the extension', () => {
    const { stderr } = withCode('1.99.3', `require('./scripts/vscode/desktop.ts').findDesktop()`);
    assert.match(stderr, /is version 1\.99\.3, and 1\.100\.0 is the oldest/);
  });
});
