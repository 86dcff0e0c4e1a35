import { commands, type Disposable, Position, SnippetString, window, workspace } from 'vscode';
import { lastLineOf, levelAt } from '#core/checks/check-sok';
import { snippetsIn } from '#core/edits/snippets';
import { type Transform, transformLevel, TRANSFORMS } from '#core/edits/transforms';
import { privateSolutions } from '#core/format/find-records';
import { helpWords } from '#core/messages/help';
import { transformWords } from '#core/messages/transforms';
import { kindOfTransform, LEVEL_LANGUAGE } from '../../../server/src/protocol';
import { fileOf } from '../documents';
import { inform } from '../notices';
import { language } from '../words';

export function registerEditingCommands(): Disposable[] {
  return [
    commands.registerCommand('sokoban.newLevel', newLevel),
    commands.registerCommand('sokoban.toggleOvertype', () =>
      commands.executeCommand('editor.action.toggleOvertypeInsertMode'),
    ),
    ...TRANSFORMS.map((transform) =>
      commands.registerCommand(`sokoban.${transform}`, () => transformAtCursor(transform)),
    ),
  ];
}

/** A command skips the menu of code actions, so it tells what the action's title would have. */
async function transformAtCursor(transform: Transform): Promise<void> {
  const editor = window.activeTextEditor;
  const entry = editor && levelAt(fileOf(editor.document), editor.selection.active.line);
  const leftBehind = entry ? privateSolutions(entry.section.notes).length : 0;
  await commands.executeCommand('editor.action.codeAction', {
    kind: kindOfTransform(transform),
    apply: 'first',
  });
  if (!entry || transform === 'trim' || leftBehind === 0 || !transformLevel(entry, transform))
    return;
  const action = helpWords[language].transform[transform];
  void inform(transformWords[language].leavesBehind(action, leftBehind));
}

/** After the level at the cursor, or in a new text if no level file is in front. */
async function newLevel(): Promise<void> {
  const active = window.activeTextEditor;
  const editor =
    active?.document.languageId === LEVEL_LANGUAGE
      ? active
      : await window.showTextDocument(
          await workspace.openTextDocument({ language: LEVEL_LANGUAGE }),
        );
  const { document, selection } = editor;
  const file = fileOf(document);
  const entry = levelAt(file, selection.active.line);
  const last = entry
    ? lastLineOf(file, entry)
    : file.draft.lines.findLastIndex((line) => line.trim() !== '');
  const snippet = snippetsIn(language).level;
  await editor.insertSnippet(
    new SnippetString(last < 0 ? snippet : `\n\n${snippet.trimEnd()}`),
    last < 0 ? new Position(0, 0) : document.lineAt(last).range.end,
    { undoStopBefore: true, undoStopAfter: true, keepWhitespace: true },
  );
}
