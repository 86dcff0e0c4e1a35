import assert from 'node:assert/strict';
import { join } from 'node:path';
import { CORPUS, describeWithCorpus, readSok, readTable } from '../support/files';

describeWithCorpus('published levels', () => {
  it('give the levels and solutions that their table counts', () => {
    const rows = readTable(join(CORPUS, 'real', 'files.tsv')).filter(
      ({ file }) => !file.endsWith('.slc'),
    );
    assert.ok(rows.length > 0);
    for (const row of rows) {
      const { levels } = readSok(join(CORPUS, 'real', row.file));
      const solving = levels
        .flatMap(({ checked }) => checked.records)
        .filter(({ outcome }) => outcome?.result === 'solved');
      assert.deepEqual(
        [row.file, levels.length, levels.filter(({ level }) => level).length, solving.length],
        [row.file, Number(row.levels), Number(row.playable), Number(row.solving_records)],
      );
    }
  });
});
