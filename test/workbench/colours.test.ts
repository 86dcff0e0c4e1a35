import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { sharedWorkbench } from '../support/shared-workbench';
import type { Workbench } from '../support/workbench';

const TILES = ['#', '@', '$', '.', '*'];
const BOARD = '#######\n#@$.*-#\n#######\n';

/** Each stock theme, and its file, which the workbench names in a class once it is applied. */
const THEMES = {
  'Dark 2026': '2026-dark',
  'Light 2026': '2026-light',
  'Dark Modern': 'dark_modern',
  'Light Modern': 'light_modern',
  'Dark+': 'dark_plus',
  'Light+': 'light_plus',
  'Default High Contrast': 'hc_black',
  'Default High Contrast Light': 'hc_light',
};

describe('the colours of a board', () => {
  let workbench: Workbench;

  before(async () => {
    workbench = await sharedWorkbench({
      files: { 'colours.sok': BOARD, 'colours.way': `${BOARD}\nR\n` },
    });
  });

  after(() => workbench?.updateSettings({ 'workbench.colorTheme': undefined }));

  for (const [theme, file] of Object.entries(THEMES)) {
    it(`differ for all five tiles in ${theme}`, async () => {
      await workbench.open('colours.sok');
      await eventually(async () => {
        workbench.updateSettings({ 'workbench.colorTheme': theme });
        await workbench.page
          .locator(`.monaco-workbench[class*="${file}"]`)
          .waitFor({ timeout: 5000 });
      });

      await eventually(assertTilesDiffer);
    });
  }

  it('differ in a .way too', async () => {
    await workbench.open('colours.way');

    await eventually(assertTilesDiffer);
  });

  async function assertTilesDiffer() {
    const tokens = await workbench.page
      .locator('.monaco-editor.focused .view-line', { hasText: '@$.*' })
      .locator('[class*="mtk"]')
      .evaluateAll((spans) =>
        spans.map((span) => ({ text: span.textContent, colour: getComputedStyle(span).color })),
      );
    const colours = TILES.map((tile) => tokens.find(({ text }) => text.includes(tile))?.colour);
    assert.equal(new Set(colours.filter(Boolean)).size, TILES.length, JSON.stringify(tokens));
  }
});
