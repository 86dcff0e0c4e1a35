import assert from 'node:assert/strict';
import { ENDLESS } from '../support/boards';
import { eventually } from '../support/eventually';
import { languageServerOf, languageServersOf } from '../support/language-servers';
import { Panel } from '../support/panel';
import { sharedWorkbench } from '../support/shared-workbench';

const ODD = '关卡 #1 100% %20';
const HALL = 'Hall\n\n  ########\n  #@  $ .#\n  #      #\n  ########\n';
const WORKSPACE = 'two.code-workspace';

/** An untrusted workspace of two roots, in a workbench whose server no other test depends on. */
const restricted = (files: Record<string, string>) =>
  sharedWorkbench({
    isUntrusted: true,
    workspaceFile: WORKSPACE,
    settings: { 'security.workspace.trust.startupPrompt': 'never' },
    files: {
      [WORKSPACE]: JSON.stringify({ folders: [{ path: ODD }, { path: 'class' }] }),
      [`${ODD}/.keep`]: '',
      'class/.vscode/settings.json': '{ "sokoban.homework": true }',
      ...files,
    },
  });

describe('an untrusted workspace of two roots', () => {
  it('plays, saves and replays under a path with spaces, #, % and Chinese, off the network', async () => {
    const workbench = await restricted({
      [`${ODD}/${ODD}.sok`]: `${HALL}Comment: <img src="https://example.invalid/a.png">\n`,
      'class/set.sok': HALL.replace('Hall', 'Homework'),
    });
    const { page } = workbench;
    const panel = new Panel(workbench);
    const requested: string[] = [];
    page.context().on('request', (request) => requested.push(request.url()));
    await page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).waitFor();

    await workbench.open(`${ODD}/${ODD}.sok`);
    await workbench.codeLens('Solvable in 2 pushes').waitFor();
    await workbench.codeLens('Play this level').click();
    await panel.ready({ mode: 'play', moves: 0 });
    await panel.move('rrRR');
    await panel.shows({ win: /Saved to 关卡 #1 100% %20.ways\/Hall.way/ });
    const way = `${ODD}/${ODD}.ways/Hall.way`;
    assert.match(workbench.read(way), /^Level: \.\.\/关卡 #1 100% %20\.sok#Hall$/m);
    await panel.press('Escape', 'f');
    await panel.shows({ entries: /you42/ });
    await panel.button(/^Replay: /).click();
    await panel.shows({ mode: 'replay' });
    await workbench.focusText(`${ODD}.sok`);
    await workbench.open(way);
    await workbench.codeLens('Replay (4 moves').waitFor();
    assert.deepEqual(await workbench.problems('Hall.way'), []);

    await workbench.open('class/set.sok');
    await panel.shows({ title: 'Homework', mode: 'play' });
    assert.equal(await panel.button('Hint').count(), 0, 'The other root’s settings hold.');

    // VS Code serves an extension's own files to its page under this made-up host.
    const own =
      /^(data:|blob:|http:\/\/127\.0\.0\.1:|https:\/\/[^/]+\.vscode-resource\.vscode-cdn\.net\/)/;
    assert.ok(requested.some((url) => url.includes('webview.js')));
    assert.deepEqual(
      requested.filter((url) => !own.test(url)),
      [],
    );
    const policy = await workbench.panel().locator('meta[http-equiv]').getAttribute('content');
    assert.match(policy, /^default-src 'none';/);
    assert.doesNotMatch(policy, /connect-src|unsafe|https?:(?!\/\/\*\.vscode-cdn\.net)/);
  });
});

describe('a language server that dies', () => {
  const file = `${ODD}/dies.sok`;
  const cellar = 'Cellar\n\n#######\n#. $ @#\n#######\n';

  it('comes back with its hint, verdicts, dimming and table, and can be started by hand', async () => {
    const level = HALL.replace('#      #', '#     ##');
    const workbench = await restricted({
      [file]: `${level}\nEndless\n\n${ENDLESS.join('\n')}\n\n${cellar}`,
    });
    const { page } = workbench;
    const panel = new Panel(workbench);
    const dimmed = page.locator('.view-overlays [class*="TextEditorDecorationType"]');
    /** Stopped first, so that what is asked meanwhile is sure to be unanswered. */
    const dieDuring = async (ask: () => Promise<unknown>) => {
      const pid = await languageServerOf(workbench);
      process.kill(pid, 'SIGSTOP');
      await ask().finally(() => process.kill(pid, 'SIGKILL'));
      await eventually(() => assert.ok(!languageServersOf(workbench).includes(pid)));
    };
    await workbench.open(file);
    await workbench.codeLens('Solvable in 2 pushes').first().waitFor();
    await workbench.codeLens('Play this level').first().click();
    await panel.ready({ title: 'Hall', moves: 0 });

    await dieDuring(async () => {
      await panel.move('rr');
      await panel.press('h');
      await panel.shows({ hint: /^Looking/ });
    });
    await panel.shows({ hint: 'Push the marked box right.', moves: 2 });

    await workbench.focusText('dies.sok');
    await workbench.goTo(4, 7);
    await dimmed.first().waitFor({ state: 'attached' });
    const before = await dimmed.count();
    await dieDuring(async () => {
      await panel.press('Delete', 'ArrowLeft', 'ArrowLeft', 'Delete', '$', 'Space');
      await workbench.showsText(/#@\$ {3}\.#/);
    });
    await workbench.codeLens('Solvable in 4 pushes').waitFor();
    await eventually(async () => assert.equal(await dimmed.count(), before));
    await workbench.tab('Play: Hall').click({ button: 'middle' });

    await workbench.focusText('dies.sok');
    await dieDuring(async () => {
      await workbench.runCommand('Solve all levels');
      await panel.shows({ progress: /0 of 3/ });
    });
    await panel.shows({ progress: '3 of 3 levels', tally: '2 solvable1 unknown' });
    assert.equal(await page.locator('.notification-toast').count(), 0);

    const gaveUp = workbench.notification('The Sokoban language server keeps stopping');
    await eventually(async () => {
      for (const pid of languageServersOf(workbench)) process.kill(pid, 'SIGKILL');
      await gaveUp.waitFor({ timeout: 3000 });
    });
    await workbench.focusText('dies.sok');
    await workbench.runCommand('Solve all levels');
    await workbench.panel().getByText('The Sokoban language server stopped.').waitFor();
    await gaveUp.getByRole('button', { name: 'Start it again' }).click();
    await workbench.focusText('dies.sok');
    await workbench.codeLens('Solvable in 4 pushes').waitFor();
  });
});
