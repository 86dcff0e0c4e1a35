import { type Connection, type Diagnostic, DiagnosticSeverity } from 'vscode-languageserver';
import { problemsOf } from '#core/checks/check-sok';
import { type Severity, severityOf } from '#core/checks/problem';
import type { Language } from '#core/messages/language';
import { describeProblem, describeRelated } from '#core/messages/problems';
import type { Editor, Settings } from './editor';
import type { Analysis, Workspace } from './workspace';

const LSP_SEVERITY: Record<Exclude<Severity, 'off'>, DiagnosticSeverity> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

/** Checks a document whenever it is outdated. Edits that arrive together are checked once. */
export function pushDiagnostics(
  connection: Connection,
  workspace: Workspace,
  editor: Editor,
): void {
  const latestRequest = new Map<string, symbol>();

  const publish = async (uri: string, isLatest: () => boolean): Promise<void> => {
    const settings = await editor.settingsFor(uri);
    const analysis = isLatest() ? await workspace.analyse(uri) : undefined;
    if (!analysis || !isLatest()) return;
    const diagnostics = diagnosticsOf(analysis, settings, editor.language);
    await connection.sendDiagnostics({ uri, version: analysis.version, diagnostics });
  };
  const schedule = (uri: string): void => {
    const request = Symbol();
    latestRequest.set(uri, request);
    setImmediate(() => {
      publish(uri, () => latestRequest.get(uri) === request).catch((error: unknown) =>
        connection.console.error(`Could not check ${uri}: ${String(error)}`),
      );
    });
  };

  workspace.onOutdated(({ uri, byItsOwnEdit }) => {
    schedule(uri);
    if (!byItsOwnEdit) editor.refreshLenses();
  });
  workspace.onClosed((uri) => {
    latestRequest.delete(uri);
    editor.forget(uri);
    void connection.sendDiagnostics({ uri, diagnostics: [] });
  });
  editor.onSettingsChanged(() => workspace.uris.forEach(schedule));
}

function diagnosticsOf(
  { uri, file, way }: Analysis,
  settings: Settings,
  language: Language,
): Diagnostic[] {
  return (way?.problems ?? problemsOf(file)).flatMap((problem): Diagnostic[] => {
    const severity = severityOf(problem, file.draft.dialect, settings.diagnostics?.severity ?? {});
    if (severity === 'off') return [];
    const diagnostic: Diagnostic = {
      source: 'sokoban',
      code: problem.code,
      severity: LSP_SEVERITY[severity],
      range: problem.range,
      message: describeProblem(problem, language),
    };
    if (problem.related?.length) {
      const message = describeRelated(problem, language);
      diagnostic.relatedInformation = problem.related.map((range) => ({
        location: { uri, range },
        message,
      }));
    }
    return [diagnostic];
  });
}
