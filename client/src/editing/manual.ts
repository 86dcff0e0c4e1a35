import { commands, type Diagnostic, type Disposable, type ExtensionContext, Uri } from 'vscode';
import { language } from '../words';

const SHOW_MANUAL = 'sokoban.showManual';

export function registerManual({ extensionUri }: ExtensionContext): Disposable {
  return commands.registerCommand(SHOW_MANUAL, (section: string) => {
    const page = manualPage(extensionUri, 'diagnostics').with({ fragment: section });
    return commands.executeCommand('markdown.showPreviewToSide', page);
  });
}

/** A page that the editor shows, and so has in each language. */
export function manualPage(extension: Uri, name: string): Uri {
  return Uri.joinPath(extension, 'docs', `${name}${language === 'zh' ? '.zh-CN' : ''}.md`);
}

/** VS Code would open the server's link as Markdown source, and at the top of the page. */
export function linkToManual(diagnostic: Diagnostic): void {
  if (typeof diagnostic.code !== 'object') return;
  const { value } = diagnostic.code;
  const target = Uri.from({ scheme: 'command', path: SHOW_MANUAL, query: JSON.stringify([value]) });
  diagnostic.code = { value, target };
}
