import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { Panel } from '../support/panel';
import { sharedWorkbench } from '../support/shared-workbench';
import { violationsIn } from '../webview/axe';

const ROOM = 'Room\n\n######\n#    #\n#@$ .#\n######\n';

describe('access', () => {
  it('plays by keys alone, heard and readable, with no violation in any theme', async () => {
    const workbench = await sharedWorkbench({ files: { 'access.sok': ROOM } });
    const panel = new Panel(workbench);
    const body = workbench.panel().locator('body');
    await workbench.open('access.sok');
    await workbench.codeLens('Play this level').waitFor();
    await panel.press('Control+Enter');
    await panel.ready({ mode: 'play' });
    workbench.updateSettings({
      'editor.accessibilitySupport': 'on',
      'workbench.reduceMotion': 'on',
    });
    await workbench.panel().locator('.vscode-using-screen-reader.vscode-reduce-motion').waitFor();

    await panel.press('i');
    for (const [move, heard] of [
      ['l', /wall is in the way/],
      ['r', /^Pushed right/],
      ['r', /^Solved in 2 moves/],
    ] as const) {
      await panel.move(move);
      await body.locator('.unseen[aria-live]', { hasText: heard }).waitFor({ state: 'attached' });
    }
    await panel.shows({ reading: /Row 3: wall, 2 floor, you, box on a goal/, win: /Saved/ });

    for (const kind of ['dark', 'high-contrast', 'high-contrast-light', 'light'] as const) {
      await workbench.setTheme(kind);
      await eventually(async () =>
        assert.equal(await body.getAttribute('data-vscode-theme-kind'), `vscode-${kind}`),
      );
      assert.deepEqual(await violationsIn(body), [], kind);
    }
  });
});
