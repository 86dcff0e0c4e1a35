import {
  type Connection,
  DidChangeWatchedFilesNotification,
  type InitializeResult,
  type TextDocumentIdentifier,
  TextDocumentSyncKind,
} from 'vscode-languageserver';
import { LEVEL_EXTENSIONS } from '#core/ways/level-reference';
import { codeLenses } from './code-lenses';
import { pushDiagnostics } from './diagnostics';
import { Editor } from './editor';
import { foldingRanges } from './folding';
import { outline } from './outline';
import { type Analysis, Workspace } from './workspace';

/** Wires each LSP request to the file that answers it. */
export function serve(connection: Connection): void {
  const editor = new Editor(connection);
  const workspace = new Workspace(connection);

  const answer =
    <Parameters extends { textDocument: TextDocumentIdentifier }, Result>(
      feature: (analysis: Analysis, editor: Editor, parameters: Parameters) => Result,
    ) =>
    async (parameters: Parameters): Promise<Awaited<Result> | null> => {
      const analysis = await workspace.analyse(parameters.textDocument.uri);
      return analysis ? await feature(analysis, editor, parameters) : null;
    };

  connection.onInitialize((parameters): InitializeResult => {
    editor.meet(parameters);
    return {
      serverInfo: { name: 'Sokoban Studio' },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
        codeLensProvider: {},
        documentSymbolProvider: true,
        foldingRangeProvider: true,
      },
    };
  });
  connection.onInitialized(() => {
    editor.followSettings();
    if (editor.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
      void connection.client.register(DidChangeWatchedFilesNotification.type, {
        watchers: [{ globPattern: `**/*.{${LEVEL_EXTENSIONS.join(',')}}` }],
      });
    }
  });

  connection.onCodeLens(answer(codeLenses));
  connection.onDocumentSymbol(answer(outline));
  connection.onFoldingRanges(answer(foldingRanges));
  pushDiagnostics(connection, workspace, editor);
  connection.listen();
}
