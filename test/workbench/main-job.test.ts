import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../support/eventually';
import { CORPUS, describeWithCorpus, readTable } from '../support/files';
import { Panel } from '../support/panel';
import { sharedWorkbench } from '../support/shared-workbench';

describe('the main job', () => {
  it('mends a level, wins it, and steps through the saved solution', async () => {
    const files = { 'main.sok': 'Corner\n\n######\n#    #\n# $@ #\n#    #\n######\n' };
    const workbench = await sharedWorkbench({ files });
    const panel = new Panel(workbench);
    await workbench.open('main.sok');
    await workbench.squiggles('error').first().waitFor({ state: 'attached' });
    await eventually(async () =>
      assert.match((await workbench.problems('main.sok')).join(), /1 box.*goal/),
    );

    await workbench.focusText('main.sok');
    await workbench.goTo(6, 4);
    await panel.press('Delete', '.');
    await workbench.squiggles('error').first().waitFor({ state: 'detached' });
    await eventually(async () => assert.deepEqual(await workbench.problems('main.sok'), []));

    await workbench.codeLens('Play this level').click();
    await panel.ready({ mode: 'play', title: 'Corner', level: '1/1', moves: 0, goals: '0/1' });
    await panel.move('uu');
    await panel.shows({ moves: 1, notice: /Can’t move up.*wall/ });
    await panel.move('lD');
    await panel.shows({ moves: 3, pushes: 1 });
    await panel.press('Control+z');
    await panel.shows({ moves: 2, pushes: 0 });
    await panel.press('Control+y');
    await panel.shows({ moves: 3, pushes: 1 });
    await panel.move('ldR');
    await panel.shows({ goals: '1/1', win: /6 moves, 2 pushes.*Saved to main.ways\/Corner.way/ });
    // The panel's undo left the typed goal alone.
    await workbench.showsText(/^# {2}\. #$/m);
    assert.match(
      workbench.read('main.ways/Corner.way'),
      /^Level: ..\/main.sok#Corner$[^]*^ulDldR$/m,
    );

    await panel.button('main.ways/Corner.way').click();
    await workbench.codeLens('Replay (6 moves, 2 pushes)').click();
    await panel.ready({ mode: 'replay', moves: 0 });
    await panel.move('rrr');
    await panel.shows({ moves: 3, pushes: 1 });
    await panel.press('End');
    await panel.shows({ moves: 6, goals: '1/1', notice: /Solved/ });
    await panel.move('l');
    await panel.shows({ moves: 5, pushes: 1, goals: '0/1' });
    await panel.press('Home');
    await panel.shows({ moves: 0, pushes: 0 });
  });

  describeWithCorpus('on Microban', () => {
    it('finds 155 playable levels and no error, and wins the first', async () => {
      const files = { 'microban1.txt': readFileSync(join(CORPUS, 'bench/microban1.txt')) };
      const [{ lurd }] = readTable(join(CORPUS, 'bench/solutions/microban1.tsv'));
      const workbench = await sharedWorkbench({ files });
      const panel = new Panel(workbench);
      await workbench.open('microban1.txt');
      await workbench.chooseLanguage('Sokoban');

      await workbench.codeLens('Play this level').first().click();
      await panel.ready({ level: '1/155' });
      await panel.press('g');
      const options = panel.part('gallery').getByRole('option');
      const listed = new Set<string>();
      await eventually(async () => {
        const inView = await options.evaluateAll((all) => all.map((option) => option.title));
        for (const name of inView) listed.add(name);
        if (inView.length > 0) await panel.press('PageDown');
        assert.equal(listed.size, 155);
      });
      assert.equal([...listed].filter((name) => !name.includes('has errors')).length, 155);
      await panel.press('Escape');
      await panel.move(lurd);
      await panel.shows({ moves: 33, pushes: 8, win: /Saved to microban1.ways\/1.way/ });
      await panel.press('Enter');
      await panel.shows({ level: '2/155', moves: 0 });

      // A typo gives the one marker, which shows that the checker has been through the file.
      await workbench.focusText('microban1.txt');
      await workbench.goTo(12, 2);
      await panel.press('Delete', 'x');
      await eventually(async () => {
        assert.match((await workbench.problems('microban1.txt'))[0], /unknown-tile/);
      });
      await workbench.focusText('microban1.txt');
      await panel.press('Backspace', 'Space');
      await eventually(async () => assert.deepEqual(await workbench.problems('microban1.txt'), []));
    });
  });
});
