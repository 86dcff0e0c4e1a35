import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { sharedWorkbench } from '../support/shared-workbench';

describe('editing help', () => {
  it("dims decoration, and opens a marker's section of the manual", async () => {
    const files = { 'help.sok': 'Help\n\n  #####\n###@$.#\n#*#  #\n#######\n' };
    const workbench = await sharedWorkbench({ files });
    const { page } = workbench;
    await workbench.open('help.sok');
    await workbench.squiggles('warning').first().waitFor({ state: 'attached' });
    const dimmed = page.locator('.view-line span[class*=TextEditorDecorationType]', {
      hasText: '*',
    });
    await eventually(async () =>
      assert.equal(await dimmed.evaluate((span) => getComputedStyle(span).opacity), '0.45'),
    );

    await workbench.problems();
    await page.locator('.markers-panel a', { hasText: 'ragged-row' }).first().click();
    const section = workbench.panel().locator('h3#ragged-row');
    await eventually(async () =>
      assert.ok(await section.evaluate((heading) => heading.getBoundingClientRect().top < 100)),
    );
  });
});
