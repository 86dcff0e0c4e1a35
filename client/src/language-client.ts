import type { ExtensionContext } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { LEVEL_LANGUAGE, WAY_LANGUAGE } from '../../server/src/protocol';

export function createLanguageClient(context: ExtensionContext): LanguageClient {
  return new LanguageClient(
    'sokoban',
    'Sokoban Studio',
    { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc },
    { documentSelector: [{ language: LEVEL_LANGUAGE }, { language: WAY_LANGUAGE }] },
  );
}
