import type { CodeLens } from 'vscode-languageserver';
import type { CheckedRecord } from '#core/checks/check-record';
import { rangeOnLine } from '#core/format/text';
import { editorWords, summaryOf } from '#core/messages/editor';
import type { Editor } from './editor';
import { PLAY_COMMAND, REPLAY_COMMAND } from './protocol';
import type { Solving } from './solving/solving';
import type { Analysis } from './workspace';

/** A broken level keeps its lens: one that came and went would make the text jump while typing. */
export async function codeLenses(
  analysis: Analysis,
  { language }: Editor,
  solving: Solving,
): Promise<CodeLens[]> {
  const { uri, file, way } = analysis;
  const words = editorWords[language];
  const lens = (over: number, title: string, command: string, line: number): CodeLens => ({
    range: rangeOnLine(over, 0, 0),
    command: { title, command, arguments: [uri, line] },
  });
  const replayLens = ({ draft, outcome }: CheckedRecord, origin: number): CodeLens => {
    const title = outcome ? words.replayWith(summaryOf(outcome, language)) : words.replay;
    return lens(origin + draft.top, title, REPLAY_COMMAND, origin + draft.start);
  };

  if (way) return way.records.map((record) => replayLens(record, 0));
  const verdictOf = await solving.lensesIn(analysis);
  return file.levels.flatMap((entry) => [
    lens(entry.top, words.play, PLAY_COMMAND, entry.line),
    ...verdictOf(entry).map((command) => ({ range: rangeOnLine(entry.top, 0, 0), command })),
    ...entry.checked.records.map((record) => replayLens(record, entry.line)),
  ]);
}
