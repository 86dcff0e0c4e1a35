import { type Uri, workspace, WorkspaceEdit } from 'vscode';
import { recordWords } from '#core/messages/records';
import { LEVEL_EXTENSIONS } from '#core/ways/level-reference';
import { exists } from '../disk';
import { fileNameOf } from '../documents';
import { inform, warn } from '../notices';
import { language } from '../words';
import { waysFolderBeside } from './ways-folder';

const words = recordWords[language];

/** A level file was renamed. Its `.ways` folder is the user's own, so it follows only if they say so. */
export async function offerToMoveWays(oldFile: Uri, newFile: Uri): Promise<void> {
  if (!LEVEL_EXTENSIONS.some((type) => newFile.path.toLowerCase().endsWith(`.${type}`))) return;
  const [from, to] = [waysFolderBeside(oldFile), waysFolderBeside(newFile)];
  if (!(await exists(from)) || (await exists(to))) return;
  const question = words.moveWays(fileNameOf(from), fileNameOf(newFile));
  if (!(await inform(question, words.move))) return;
  const edit = new WorkspaceEdit();
  edit.renameFile(from, to);
  if (!(await workspace.applyEdit(edit))) {
    void warn(words.waysNotMoved(fileNameOf(from)));
  }
}
