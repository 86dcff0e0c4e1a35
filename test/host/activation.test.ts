import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../support/eventually';

describe('activation', () => {
  it('takes a .sok file for Sokoban, and wakes up', async () => {
    const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, 'activation.sok');
    await vscode.workspace.fs.writeFile(uri, Buffer.from('#####\n#@$.#\n#####\n'));

    const document = await vscode.workspace.openTextDocument(uri);

    assert.equal(document.languageId, 'sokoban');
    const extension = vscode.extensions.getExtension('sokoban-studio.sokoban-studio');
    await eventually(() => assert.equal(extension.isActive, true));
  });
});
