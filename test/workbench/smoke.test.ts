import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { sharedWorkbench } from '../support/shared-workbench';

describe('the installed package', () => {
  const files = { 'smoke.sok': '#####\n#@$.#\n#####\n' };

  it('opens a .sok file as Sokoban, with a Play button over it', async () => {
    const workbench = await sharedWorkbench({ files });

    await workbench.open('smoke.sok');

    const language = workbench.page.locator('[id="status.editor.mode"]');
    await eventually(async () => assert.equal((await language.innerText()).trim(), 'Sokoban'));
    await workbench.page.locator('.editor-actions [aria-label^="Play this level"]').waitFor();
  });
});
