import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  CodeActionTriggerKind,
  type Range,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { type LevelEntry, levelAt, problemsOfLevel } from '#core/checks/check-sok';
import { type Problem, severityOf } from '#core/checks/problem';
import { cleanBoardOf, editRows, typedRows, usesRunLengths } from '#core/edits/board-edits';
import type { Edit } from '#core/edits/edit';
import { fixesFor } from '#core/edits/fixes';
import { expandMoves } from '#core/edits/record-edits';
import { judgedRecords, recordAt } from '#core/edits/records-of';
import { transformLevel, TRANSFORMS, transformWay } from '#core/edits/transforms';
import type { Spot } from '#core/format/text';
import { helpWords } from '#core/messages/help';
import type { Editor } from './editor';
import { kindOfTransform } from './protocol';
import { waysOfLevel } from './ways-of-level';
import type { Analysis, Workspace } from './workspace';

/** Run by the server. Its arguments are a document's URI and a diagnostic code. */
export const TURN_OFF_COMMAND = 'sokoban.turnOffCheck';
export const ACTION_KINDS = [CodeActionKind.QuickFix, ...TRANSFORMS.map(kindOfTransform)];

interface Change {
  readonly uri: string;
  readonly version: number | null;
  readonly edits: readonly Edit[];
}

/** An action whose edit is not worked out yet, since that may mean reading a folder of files. */
interface Offer extends CodeAction {
  readonly changes?: () => Change[] | Promise<Change[]>;
}

export async function codeActions(
  analysis: Analysis,
  editor: Editor,
  parameters: CodeActionParams,
  workspace: Workspace,
): Promise<CodeAction[]> {
  const isLazy =
    editor.capabilities.textDocument?.codeAction?.resolveSupport?.properties.includes('edit');
  const actions: CodeAction[] = [];
  for (const { changes, ...action } of await offersAt(analysis, editor, parameters, workspace)) {
    if (!changes) actions.push(action);
    else if (isLazy)
      actions.push({ ...action, data: { ...parameters, version: analysis.version } });
    else actions.push({ ...action, edit: workspaceEdit(await changes(), editor) });
  }
  return actions;
}

/** An action for a text that has changed since gets no edit. */
export async function resolveCodeAction(
  action: CodeAction,
  editor: Editor,
  workspace: Workspace,
): Promise<CodeAction> {
  const asked = action.data as (CodeActionParams & { version: number }) | undefined;
  const analysis = asked && (await workspace.analyse(asked.textDocument.uri));
  if (!analysis || analysis.version !== asked.version) return action;
  const offer = (await offersAt(analysis, editor, asked, workspace)).find(
    ({ title }) => title === action.title,
  );
  return offer?.changes
    ? { ...action, edit: workspaceEdit(await offer.changes(), editor) }
    : action;
}

async function offersAt(
  analysis: Analysis,
  editor: Editor,
  { range, context }: CodeActionParams,
  workspace: Workspace,
): Promise<Offer[]> {
  const entry = levelAt(analysis.file, range.start.line);
  // Unasked, transforms would put a light bulb on every line of every level.
  const isAsked = context.triggerKind !== CodeActionTriggerKind.Automatic;
  const offers = [
    ...(await quickFixes(analysis, editor, entry, { range, context })),
    ...expansions(analysis, editor, entry, range.start.line),
    ...(entry && isAsked && !analysis.way ? transforms(analysis, editor, entry, workspace) : []),
  ];
  const isWanted = ({ kind = '' }: Offer): boolean =>
    context.only?.some((only) => only === '' || kind === only || kind.startsWith(`${only}.`)) ??
    true;
  const showsDisabled = editor.capabilities.textDocument?.codeAction?.disabledSupport;
  return offers.filter(
    (offer, index) =>
      isWanted(offer) &&
      (showsDisabled === true || !offer.disabled) &&
      offers.findIndex(({ title }) => title === offer.title) === index,
  );
}

async function quickFixes(
  analysis: Analysis,
  editor: Editor,
  entry: LevelEntry | undefined,
  { range, context }: Pick<CodeActionParams, 'range' | 'context'>,
): Promise<Offer[]> {
  const { uri, file, way } = analysis;
  const words = helpWords[editor.language];
  const severities = await editor.severitiesFor(uri);
  const isHere = ({ range: marked, related = [], code }: Problem): boolean =>
    touches(marked, range) ||
    (code === 'ragged-row' && related.some((each) => touches(each, range)));
  const problems = (
    way?.problems ?? [...file.problems, ...(entry ? problemsOfLevel(entry) : [])]
  ).filter(
    (problem) => isHere(problem) && severityOf(problem, file.draft.dialect, severities) !== 'off',
  );
  const offerFor = (problem: Problem): Pick<Offer, 'kind' | 'diagnostics'> => ({
    kind: CodeActionKind.QuickFix,
    diagnostics: context.diagnostics.filter(({ code }) => code === problem.code),
  });

  // A selection may hold hundreds of one marker, and the first stands for them all.
  const distinct = problems.filter(
    ({ code }, index) => problems.findIndex((each) => each.code === code) === index,
  );
  const mends = distinct.flatMap((problem) =>
    (entry ? fixesFor(file, entry, problem) : []).map(({ name, edits }, index): Offer => ({
      ...offerFor(problem),
      title: words.fix[name],
      isPreferred: index === 0,
      changes: () => [changeOf(analysis, edits())],
    })),
  );
  const switches = distinct.map((problem): Offer => {
    const title = words.turnOff(problem.code);
    return {
      ...offerFor(problem),
      title,
      command: { title, command: TURN_OFF_COMMAND, arguments: [uri, problem.code] },
    };
  });
  return [...mends, ...switches];
}

function expansions(
  analysis: Analysis,
  editor: Editor,
  entry: LevelEntry | undefined,
  line: number,
): Offer[] {
  const record = recordAt(judgedRecords(analysis.file, analysis.way), line);
  const isOnRuns = entry && line >= entry.line && line < entry.boardEnd && usesRunLengths(entry);
  const board = isOnRuns ? cleanBoardOf(entry) : undefined;
  const edits =
    entry && board
      ? editRows(entry, typedRows(board))
      : record
        ? expandMoves(record, record.level)
        : [];
  if (edits.length === 0) return [];
  const title = helpWords[editor.language].expandRuns;
  return [{ title, kind: CodeActionKind.QuickFix, changes: () => [changeOf(analysis, edits)] }];
}

function transforms(
  analysis: Analysis,
  editor: Editor,
  entry: LevelEntry,
  workspace: Workspace,
): Offer[] {
  const words = helpWords[editor.language];
  return TRANSFORMS.map((transform): Offer => {
    const offer = { title: words.transform[transform], kind: kindOfTransform(transform) };
    const edits = transformLevel(entry, transform);
    if (!edits) return { ...offer, disabled: { reason: words.mendTilesFirst } };
    if (transform === 'trim' && edits.length === 0)
      return { ...offer, disabled: { reason: words.nothingToTrim } };
    const changes = async (): Promise<Change[]> => [
      changeOf(analysis, edits),
      ...(transform === 'trim' ? [] : await waysOfLevel(analysis, entry, editor, workspace)).map(
        ({ uri, version, way }) => ({ uri, version, edits: transformWay(way, transform) }),
      ),
    ];
    return { ...offer, changes };
  });
}

function changeOf({ uri, version }: Analysis, edits: readonly Edit[]): Change {
  return { uri, version, edits };
}

function workspaceEdit(all: readonly Change[], { capabilities }: Editor): WorkspaceEdit {
  const changes = all.filter(({ edits }) => edits.length > 0);
  if (!capabilities.workspace?.workspaceEdit?.documentChanges) {
    return { changes: Object.fromEntries(changes.map(({ uri, edits }) => [uri, [...edits]])) };
  }
  return {
    documentChanges: changes.map(({ uri, version, edits }) => ({
      textDocument: { uri, version },
      edits: [...edits],
    })),
  };
}

function touches(one: Range, other: Range): boolean {
  const isAfter = (a: Spot, b: Spot): boolean => (a.line - b.line || a.character - b.character) > 0;
  return !isAfter(one.start, other.end) && !isAfter(other.start, one.end);
}
