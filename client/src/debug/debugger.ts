import {
  debug,
  DebugAdapterInlineImplementation,
  type DebugConfiguration,
  type DebugSession,
  Disposable,
  window,
  workspace,
  type WorkspaceFolder,
} from 'vscode';
import { recordIndexAt } from '#core/checks/check-record';
import { debugWords } from '#core/messages/debug';
import { fileNameOf, isSokoban, isWay, wayOf } from '../documents';
import { inform } from '../notices';
import { afterMove } from '../panel/moved';
import type { Panels } from '../panel/panels';
import { language } from '../words';
import { WayAdapter } from './adapter';
import { uriOf } from './program';

const DEBUG_TYPE = 'sokoban';

interface WayConfiguration extends DebugConfiguration {
  /** A path, or the URI of a text that has none. */
  program?: string;
  /** Which of the file's records, from 1. */
  record?: number;
}

/** F5 on a `.way` steps through it in VS Code's debugger, with the panel beside it. */
export function registerDebugger(panels: Panels): Disposable {
  return Disposable.from(
    debug.registerDebugConfigurationProvider(DEBUG_TYPE, { resolveDebugConfiguration }),
    debug.registerDebugAdapterDescriptorFactory(DEBUG_TYPE, {
      createDebugAdapterDescriptor: (session) =>
        // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- the library has a Disposable of its own, made for this call
        new DebugAdapterInlineImplementation(adapterFor(session, panels)),
    }),
  );
}

/** With no launch.json: the `.way` in front, and the record that the cursor is in. */
async function resolveDebugConfiguration(
  _: WorkspaceFolder | undefined,
  given: WayConfiguration,
): Promise<WayConfiguration | undefined> {
  if (given.program !== undefined) return given;
  const editor = window.activeTextEditor;
  if (!editor || !isWay(editor.document)) return void inform(debugWords[language].notAWay);
  const { document, selection } = editor;
  const { records } = await wayOf(document);
  return {
    ...given,
    type: DEBUG_TYPE,
    request: 'launch',
    name: fileNameOf(document.uri),
    program: document.uri.toString(),
    record: recordIndexAt(records, selection.active.line) + 1,
    internalConsoleOptions: 'neverOpen',
  };
}

function adapterFor(session: DebugSession, panels: Panels): WayAdapter {
  const { program = '', record = 1 } = session.configuration as WayConfiguration;
  const uri = uriOf(program, session.workspaceFolder);
  const lead = panels.lead(uri, record - 1, (at) => adapter.follow(at));
  const adapter = new WayAdapter(uri, record - 1, lead.seek);
  const listeners = Disposable.from(
    lead,
    workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (isSokoban(document) && contentChanges.length > 0) void adapter.reload();
    }),
    // A session is bound to its file's name. The panel follows the file, and F5 starts another.
    panels.games.onDidMove((move) => {
      if (afterMove(uri.toString(), move) !== undefined) void debug.stopDebugging(session);
    }),
    debug.onDidTerminateDebugSession(({ id }) => {
      if (id === session.id) listeners.dispose();
    }),
  );
  return adapter;
}
