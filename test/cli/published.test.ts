import assert from 'node:assert/strict';
import { join } from 'node:path';
import { CORPUS, describeWithCorpus, readTable } from '../support/files';
import { useFolder } from './sok';

describeWithCorpus('sok on published files', () => {
  const { sok } = useFolder();
  const real = (name: string) => join(CORPUS, 'real', name);

  for (const row of CORPUS ? readTable(real('files.tsv')) : []) {
    it(`${row.file} gives its counts`, () => {
      const input = [
        real(row.file),
        ...(row.peculiar.includes('GBK') ? ['--encoding', 'gbk'] : []),
      ];
      const { status, json } = sok(['check', '--json', ...input]);
      const [{ levels, diagnostics }] = json;
      const faults = diagnostics.filter((d) => d.severity === 'error' || d.code === 'bad-encoding');
      const expected = row.peculiar.includes('two players') ? ['extra-player'] : [];
      assert.deepEqual(
        faults.map(({ code }) => code),
        expected,
      );
      assert.equal(status, expected.length);
      assert.equal(levels.length, Number(row.levels));
      assert.equal(levels.filter(({ playable }) => playable).length, Number(row.playable));
      // Some files also hold saved games, which stop short of a win.
      assert.deepEqual(
        sok(['verify', '--json', ...input])
          .json.map(({ result }) => result)
          .filter((result) => result !== 'unfinished'),
        Array(Number(row.solving_records)).fill('solved'),
      );
    });
  }
});
