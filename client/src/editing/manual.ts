import { commands, type Diagnostic, type Disposable, type ExtensionContext, Uri } from 'vscode';

const SHOW_MANUAL = 'sokoban.showManual';

export function registerManual({ extensionUri }: ExtensionContext): Disposable {
  return commands.registerCommand(SHOW_MANUAL, (section: string) => {
    const page = Uri.joinPath(extensionUri, 'docs', 'diagnostics.md').with({ fragment: section });
    return commands.executeCommand('markdown.showPreviewToSide', page);
  });
}

/** VS Code would open the server's link as Markdown source, and at the top of the page. */
export function linkToManual(diagnostic: Diagnostic): void {
  if (typeof diagnostic.code !== 'object') return;
  const { value } = diagnostic.code;
  const target = Uri.from({ scheme: 'command', path: SHOW_MANUAL, query: JSON.stringify([value]) });
  diagnostic.code = { value, target };
}
