import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { Panel } from '../support/panel';
import { sharedWorkbench } from '../support/shared-workbench';

describe('debugging a .way', () => {
  const files = {
    'debugged.sok': '########\n#@ $  .#\n#      #\n########\n',
    'debugged.way': 'Level: debugged.sok#1\n\ndu\nrRRuR\n',
  };

  it('steps both ways on F5, with breakpoints, variables and the panel in step', async () => {
    const workbench = await sharedWorkbench({ files });
    const { page } = workbench;
    const panel = new Panel(workbench);
    const stands = async (moves: number, frame: string) => {
      await page.locator('.debug-call-stack .stack-frame', { hasText: frame }).waitFor();
      await panel.shows({ mode: 'replay', moves });
    };
    const press = (button: string) =>
      page.locator(`.debug-toolbar .codicon-debug-${button}`).click();
    await workbench.open('debugged.way');
    await workbench.codeLens('Replay').waitFor();
    await workbench.goTo(4, 3);
    await workbench.runCommand('Inline Breakpoint');

    await page.keyboard.press('F5');
    await stands(0, 'move 1 of 7, down');
    await press('step-over');
    await stands(1, 'move 2 of 7, up');
    await press('step-back');
    await stands(0, 'move 1 of 7, down');
    await press('continue');
    await stands(4, 'move 5 of 7, right');
    const fired = page.locator('.debug-variables .monaco-list-row', { hasText: 'rule that fired' });
    await eventually(async () => assert.match(await fired.innerText(), /push/));

    await press('continue');
    await stands(5, 'move 6 of 7, up');
    await page.locator('.exception-widget', { hasText: 'a wall is in the way' }).waitFor();
    await press('reverse-continue');
    await stands(4, 'move 5 of 7, right');

    await panel.focus();
    await panel.press('Home');
    await stands(0, 'move 1 of 7, down');
    await press('step-out');
    await stands(4, 'move 5 of 7, right');

    await press('stop');
    await page.locator('.debug-toolbar').waitFor({ state: 'hidden' });
    await workbench.runCommand('Remove All Breakpoints');
  });
});
