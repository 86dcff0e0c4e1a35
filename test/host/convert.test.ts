import assert from 'node:assert/strict';
import * as vscode from 'vscode';

const BOARD = '#####\n#@$.#\n#####\n';
const run = vscode.commands.executeCommand;

async function write(name, text, encoding = 'utf8') {
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
  await vscode.workspace.fs.writeFile(uri, Buffer.from(text, encoding));
  return uri;
}

describe('converting in the editor', () => {
  afterEach(() => run('workbench.action.revertAndCloseActiveEditor'));

  it('imports an .slc in the encoding that it declares', async () => {
    const xml = `<?xml version="1.0" encoding="ISO-8859-1"?><SokobanLevels><LevelCollection>
      <Level Id="Café"><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>`;
    const uri = await write('latin.slc', xml, 'latin1');
    await vscode.window.showTextDocument(uri);

    await run('sokoban.import');

    const { document } = vscode.window.activeTextEditor;
    assert.match(document.uri.path, /\/latin\.sok$/);
    assert.equal(document.getText(), `Café\n\n${BOARD}`);
  });

  it('opens a .txt as Sokoban', async () => {
    const uri = await write('levels.txt', BOARD);
    assert.equal((await vscode.workspace.openTextDocument(uri)).languageId, 'plaintext');

    await run('sokoban.openAsSokoban', uri);

    assert.equal(vscode.window.activeTextEditor.document.languageId, 'sokoban');
  });

  it('copies a level and its moves, and pastes both', async () => {
    const text = `One\n\n${BOARD}\nSolution\nr\n`;
    const editor = await vscode.window.showTextDocument(await write('clipboard.sok', text));

    await run('sokoban.copyLevel');
    await run('sokoban.paste');
    editor.selection = new vscode.Selection(7, 0, 7, 0);
    await run('sokoban.copyMoves');
    editor.selection = new vscode.Selection(11, 0, 11, 0);
    await run('sokoban.paste');

    assert.equal(editor.document.getText(), `${text}\nOne\n\n${BOARD}\nSolution\nR\n`);
  });
});
