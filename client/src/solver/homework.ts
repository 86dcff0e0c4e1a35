import { type Disposable, type Uri, workspace } from 'vscode';

/** For homework, no solution or hint is shown. */
export function isHomework(uri: Uri): boolean {
  return workspace.getConfiguration('sokoban', uri).get<boolean>('homework', false);
}

export function onHomeworkChange(listener: () => void): Disposable {
  return workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration('sokoban.homework')) listener();
  });
}
