import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { sharedWorkbench } from '../support/shared-workbench';

describe('writing levels', () => {
  it('types over a cell, lists the levels and folds one', async () => {
    const text = 'Hall\n\n######\n#@$ .#\n######\n\nCellar\n\n#####\n#.$@#\n#####\n';
    const workbench = await sharedWorkbench({ files: { 'writing.sok': text } });
    const { page } = workbench;
    await workbench.open('writing.sok');
    await workbench.codeLens('Play this level').nth(1).waitFor();

    const overtype = page.locator('.editor-actions .codicon-replace');
    const sign = page.locator('.statusbar-item', { hasText: 'OVR' });
    await overtype.click();
    try {
      await sign.waitFor();
      await workbench.goTo(4, 3);
      await page.keyboard.type(' $');
      await workbench.showsText(/^#@ \$\.#$/m);
    } finally {
      await overtype.click();
    }
    await sign.waitFor({ state: 'hidden' });

    await workbench.runCommand('Go to Symbol in Editor...');
    const symbols = page.locator('.quick-input-list .label-name');
    await eventually(async () =>
      assert.match((await symbols.allInnerTexts()).join(), /^\s*Hall,\s*Cellar$/),
    );
    await page.keyboard.press('Escape');

    await workbench.goTo(1);
    await workbench.runCommand('Fold');
    await workbench.showsText(/^Hall\s+Cellar\s+#####\n#\.\$@#/);
  });
});
