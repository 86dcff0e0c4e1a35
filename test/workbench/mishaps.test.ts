import assert from 'node:assert/strict';
import { readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Easel } from '../support/easel';
import { eventually } from '../support/eventually';
import { Panel } from '../support/panel';
import { sharedWorkbench } from '../support/shared-workbench';

/** A board for each test, since a game is found again by its board. `rrRR` wins each. */
const rows = (width: number) =>
  ['#', '#@  $ .', '#', '#', '#'].map((row, at) => `${row.padEnd(width, at % 4 ? ' ' : '#')}#`);
const hall = (width: number) => `Hall\n\n${rows(width).join('\n')}\n`;

async function start(file: string, files: Record<string, string>, button = 'Play this level') {
  const workbench = await sharedWorkbench({ files });
  const panel = new Panel(workbench);
  await workbench.open(file);
  await workbench.titleButton(button).click();
  await panel.ready({});
  const path = (name: string) => join(workbench.folder, name);
  return { workbench, panel, path };
}

describe('a level file that is changed from outside', () => {
  it('keeps its game, and a win after it is deleted can still be saved', async () => {
    const { workbench, panel, path } = await start('gone.sok', { 'gone.sok': hall(7) });
    await panel.shows({ moves: 0 });
    await panel.move('rr');
    workbench.write('gone.sok', `Above\n\n#####\n#@$.#\n#####\n\n${hall(7)}`);
    await panel.shows({ title: 'Hall', level: '2/2', moves: 2 });

    rmSync(path('gone.sok'));
    await panel.move('RR');

    await panel.shows({ win: /The level file was moved or deleted/ });
    await panel.button('Save as…').click();
    await workbench.acceptFileName('Hall.way');
    await panel.shows({ win: /Saved to Hall.way/ });
    assert.match(workbench.read('Hall.way'), /^#@ {2}\$ \.#$[^]*^rrRR$/m);
    rmSync(path('Hall.way'));
  });

  it('comes back into the panel when it is back on the disk', async () => {
    const { workbench, panel, path } = await start('away.sok', { 'away.sok': hall(8) });
    await panel.shows({ moves: 0 });
    await panel.move('drr');
    await panel.shows({ moves: 3 });
    await workbench.tab('away.sok').click({ button: 'middle' });
    renameSync(path('away.sok'), path('away.bak'));
    await workbench.reload();
    await workbench.panel().getByText('"away.sok" can no longer be opened.').waitFor();

    await eventually(async () => {
      // Written again on each try: a workbench that has just started may not be watching yet.
      workbench.write('away.sok', hall(8));
      await panel.part('moves').waitFor({ timeout: 3000 });
    });

    await panel.shows({ title: 'Hall', moves: 3 });
  });

  it('is drawn on as it now stands, and is saved again after it is deleted', async () => {
    const files = { 'drawn.sok': hall(9) };
    const { workbench, panel, path } = await start('drawn.sok', files, 'Draw this level');
    const easel = new Easel(workbench.page, (name) => panel.part(name));
    await easel.shows(...rows(9));
    workbench.write('drawn.sok', hall(10));
    await easel.shows(...rows(10));

    rmSync(path('drawn.sok'));
    await panel.button('Save the file').click();
    await eventually(() => assert.equal(workbench.read('drawn.sok'), hall(10)));

    await easel.drag([1, 2]);
    const painted = rows(10).with(2, '##        #');
    await easel.shows(...painted);
    await workbench.rename('drawn.sok', 'redrawn.sok');
    await workbench.panel().getByText('redrawn.sok').waitFor();
    await easel.shows(...painted);
    await panel.button('Save the file').click();
    await eventually(() =>
      assert.equal(workbench.read('redrawn.sok'), `Hall\n\n${painted.join('\n')}\n`),
    );
  });

  it('leaves a replay where it stands when the .way is renamed, and names what is missing', async () => {
    const files = { 'shown.sok': hall(11), 'shown.way': 'Level: shown.sok#Hall\n\nrrRR\n' };
    const { workbench, panel } = await start('shown.way', files, 'Replay');
    await panel.shows({ mode: 'replay' });
    await panel.press('ArrowRight', 'ArrowRight', 'ArrowRight');
    await panel.shows({ moves: 3 });
    await panel.button(/^Pin/).click();
    await workbench.focusText('shown.way');
    await panel.shows({ moves: 3 });

    await workbench.rename('shown.way', 'moved.way');
    await workbench.panel().getByText('moved.way').waitFor();
    await panel.shows({ mode: 'replay', moves: 3 });

    await workbench.open('shown.sok');
    await workbench.rename('shown.sok', 'other name.sok');
    await workbench
      .panel()
      .getByText(/shown\.sok/)
      .waitFor();
    await workbench.rename('other name.sok', 'shown.sok');
    await panel.shows({ mode: 'replay', moves: 3 });

    await workbench.focusText('moved.way');
    await panel.press('F5');
    const toolbar = workbench.page.locator('.debug-toolbar');
    await toolbar.waitFor();
    await panel.shows({ moves: 0 });
    await workbench.rename('moved.way', 'stopped.way');
    await toolbar.waitFor({ state: 'hidden' });
    await workbench.panel().getByText('stopped.way').waitFor();
  });
});

describe('a win', () => {
  // A folder's mode does not bind root. A file in the folder's place stops anybody.
  it('that its folder cannot take says why, and is saved once it can', async () => {
    const files = { 'blocked.sok': hall(12), 'blocked.ways': 'Mine.' };
    const { workbench, panel, path } = await start('blocked.sok', files);
    await panel.shows({ moves: 0 });
    await panel.move('rrRR');
    await panel.shows({ win: /could not be saved: .*blocked\.ways/ });
    await panel.button('Save as…').waitFor();
    assert.equal(workbench.read('blocked.ways'), 'Mine.');

    rmSync(path('blocked.ways'));
    await panel.press('u');
    await panel.move('R');
    await panel.shows({ win: /Saved to blocked.ways\/Hall.way/ });
  });

  it('in each of two windows leaves the better solution, and both games', async () => {
    const { workbench, panel, path } = await start('both.sok', { 'both.sok': hall(13) });
    const second = await workbench.anotherWindow();
    try {
      const other = new Panel(second);
      await second.open('both.sok');
      await second.titleButton('Play this level').click();
      await other.ready({ moves: 0 });
      await other.move('rrRR');
      await other.shows({ win: /Saved to both.ways\/Hall.way/ });
      await panel.focus();
      await panel.move('durrRR');
      await panel.shows({ win: /both.ways\/Hall.way/ });
    } finally {
      await second.close();
    }
    assert.deepEqual(readdirSync(path('both.ways')), ['Hall.way']);
    assert.match(workbench.read('both.ways/Hall.way'), /^rrRR$/m);

    await workbench.reload();

    await panel.shows({ moves: 6 });
    await panel.focus();
    await panel.press(...'uuuuuuu');
    await panel.shows({ moves: 4, pushes: 2 });
  });
});

describe('a command link in a user’s text', () => {
  const LINK = '[Go](command:workbench.action.quit)';

  it('stays text in the status bar, and in the notification of the debugger’s error', async () => {
    const workbench = await sharedWorkbench({
      files: {
        'link.sok': hall(14).replace('Hall', `$(bug) ${LINK}`),
        'lost.way': `Level: a ${LINK}.sok#1\n\nrrRR\n`,
      },
    });
    const { page } = workbench;
    const staysText = async (place) => {
      await place.filter({ hasText: 'workbench.action.quit' }).first().waitFor();
      assert.equal(await place.locator('a[href^="command:"], .codicon-bug').count(), 0);
    };
    await workbench.open('link.sok');
    await workbench.runCommand('Copy level');
    await staysText(page.locator('.statusbar-item', { hasText: 'Copied' }));

    await workbench.open('lost.way');
    await page.keyboard.press('F5');
    await staysText(page.locator('.notification-toast, .monaco-dialog-box'));
    await page.keyboard.press('Escape');
  });
});
