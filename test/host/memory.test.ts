import assert from 'node:assert/strict';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as vscode from 'vscode';
import { eventually } from '../support/eventually';

const { commands, window, workspace } = vscode;
const BOARD = '########\n#@  $ .#\n#      #\n########\n';
/** So that a version of the text that is kept shows, at 150 kB. */
const NOTES = `${'Many words, and no board. '.repeat(4)}\n`.repeat(1500);

function heldBytes() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc(); gc()');
  return process.memoryUsage().heapUsed;
}

const panels = () =>
  window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => input instanceof vscode.TabInputWebview);

describe('the extension’s memory', () => {
  after(async () => {
    await workspace.saveAll();
    await commands.executeCommand('workbench.action.closeAllEditors');
  });

  it('stays flat over 5,000 edits and 100 openings of the panel', async function () {
    this.timeout(600_000);
    const uri = vscode.Uri.joinPath(workspace.workspaceFolders[0].uri, 'memory.sok');
    await workspace.fs.writeFile(uri, Buffer.from(`Hall\n\n${BOARD}${NOTES}`));
    const { document } = await window.showTextDocument(uri);
    const cover = await workspace.openTextDocument();
    /** Puts a wall in and takes it out by turns. The keys do not wait for one another. */
    const type = async (keys: number) => {
      const selection = new vscode.Range(4, 3, 4, 3);
      await window.showTextDocument(document, { viewColumn: vscode.ViewColumn.One, selection });
      await Promise.all(
        Array.from({ length: keys }, (_, key) =>
          key % 2
            ? commands.executeCommand('deleteLeft')
            : commands.executeCommand('type', { text: '#' }),
        ),
      );
    };
    const open = async (command: string) => {
      await commands.executeCommand(command, uri, 2);
      await eventually(() => assert.equal(panels().length, 1));
    };
    const close = async () => {
      await window.tabGroups.close(panels());
      await eventually(() => assert.equal(panels().length, 0));
    };
    const work = async (openings: number, edits: number) => {
      for (let opening = 0; opening < openings; opening++) {
        await open(opening % 2 ? 'sokoban.edit' : 'sokoban.play');
        await close();
        // So that each panel is opened on a text of its own.
        await type(2);
      }
      await open('sokoban.edit');
      // Drawing each edit would take minutes. Behind another tab, the host does the same work.
      await window.showTextDocument(cover, vscode.ViewColumn.Two);
      for (let made = 0; made < edits; made += 100) await type(100);
      await close();
    };
    await work(5, 300);
    const [before, version] = [heldBytes(), document.version];

    await work(100, 5000);

    await eventually(() => assert.equal(document.version - version, 5200));
    // A panel that stayed behind would hold its last text: 15 MB for all of them.
    await eventually(() => {
      const grown = heldBytes() - before;
      assert.ok(grown < 3e6, `The extension host grew by ${grown} bytes.`);
    });
  });
});
