import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(__dirname, '../..');
const FIXTURES = 'test/grammar/fixtures';
const RUNNER = require.resolve('vscode-tmgrammar-test/dist/unit.js');

describe('the grammars, as package.json declares them', function () {
  this.timeout(30_000);

  for (const fixture of readdirSync(join(ROOT, FIXTURES))) {
    it(`give the scopes marked in ${fixture}`, () => {
      const { status, stdout, stderr } = spawnSync(
        process.execPath,
        [RUNNER, `${FIXTURES}/${fixture}`],
        { cwd: ROOT, encoding: 'utf8' },
      );
      assert.equal(status, 0, stdout + stderr);
    });
  }
});
