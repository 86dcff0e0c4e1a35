import { type Uri, window, workspace, WorkspaceEdit } from 'vscode';
import { recordWords } from '#core/messages/records';
import { LEVEL_EXTENSIONS } from '#core/ways/level-reference';
import { fileNameOf } from '../documents';
import { plain } from '../storage/storage';
import { language } from '../words';
import { waysFolderBeside } from './ways-folder';

const words = recordWords[language];

/** A level file was renamed. Its `.ways` folder is the user's own, so it follows only if they say so. */
export async function offerToMoveWays(oldFile: Uri, newFile: Uri): Promise<void> {
  if (!LEVEL_EXTENSIONS.some((type) => newFile.path.toLowerCase().endsWith(`.${type}`))) return;
  const [from, to] = [waysFolderBeside(oldFile), waysFolderBeside(newFile)];
  if (!(await exists(from)) || (await exists(to))) return;
  const question = words.moveWays(plain(fileNameOf(from)), plain(fileNameOf(newFile)));
  if (!(await window.showInformationMessage(question, words.move))) return;
  const edit = new WorkspaceEdit();
  edit.renameFile(from, to);
  if (!(await workspace.applyEdit(edit))) {
    void window.showWarningMessage(words.waysNotMoved(plain(fileNameOf(from))));
  }
}

async function exists(uri: Uri): Promise<boolean> {
  return workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );
}
