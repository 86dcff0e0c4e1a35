import type { CheckedRecord } from '../checks/check-record';
import { checkSok, type LevelEntry, type SokFile } from '../checks/check-sok';
import { type CheckedWay, checkWay } from '../checks/check-way';
import { isBetter, run, type Score } from '../game/position';
import { freeWayName, waysFolderOf } from './file-name';
import { isSameBoard } from './find-level';
import { oneLine, referenceTo, rewriteWay, type Solution, writeWay } from './write-way';

export interface SaveRequest {
  readonly solution: Solution;
  /** The level file's name, its levels as they now stand, and as they are on disk. */
  readonly fileName: string;
  readonly file: SokFile;
  readonly savedFile: SokFile;
  readonly entry: LevelEntry;
  /** Everything in the `.ways` folder. */
  readonly folder: readonly FolderItem[];
}

export interface FolderItem {
  readonly name: string;
  /** Missing for what is no `.way`, or cannot be read. */
  readonly text?: string;
  /** It has unsaved edits, so writing to it would lose them. */
  readonly locked?: boolean;
}

export type SavePlan =
  | { readonly kind: 'keep'; readonly name: string; readonly score: Score }
  | { readonly kind: 'write'; readonly name: string; readonly text: string };

/** Decides where a win goes in the `.ways` folder. No one else's file is ever replaced. */
export async function planSave(request: SaveRequest): Promise<SavePlan> {
  const { solution, file, entry, fileName, folder } = request;
  const own = await waysOfPlayer(request);
  const [best] = own
    .flatMap(({ item, checked }) =>
      checked.records.flatMap((record) =>
        record.outcome?.result === 'solved'
          ? [{ item, checked, record, score: record.outcome }]
          : [],
      ),
    )
    .sort((a, b) => Number(isBetter(b.score, a.score)) - Number(isBetter(a.score, b.score)));
  if (best && !isBetter(run(solution.level, solution.moves).position, best.score)) {
    return { kind: 'keep', name: best.item.name, score: best.score };
  }

  const reference = referenceTo(file, entry, `../${fileName}`);
  const replaceable = [
    ...(best && hasBoardOf(best.checked, solution) ? [best] : []),
    ...own.flatMap((each) => {
      const record = outdatedRecord(each.checked, request);
      return record ? [{ ...each, record }] : [];
    }),
  ].find(({ item }) => !item.locked && !item.text?.includes('\uFFFD'));
  if (replaceable) {
    const { item, checked, record } = replaceable;
    const lines = rewriteWay(checked.way, record.draft, solution, reference);
    return {
      kind: 'write',
      name: item.name,
      text: lines.join(item.text?.includes('\r\n') ? '\r\n' : '\n'),
    };
  }
  const name = freeWayName(
    entry.title ?? String(entry.number),
    folder.map((item) => item.name),
  );
  return { kind: 'write', name, text: writeWay(solution, reference) };
}

interface OwnWay {
  readonly item: FolderItem;
  readonly checked: CheckedWay;
}

async function waysOfPlayer({
  solution,
  file,
  entry,
  fileName,
  folder,
}: SaveRequest): Promise<OwnWay[]> {
  const open = (path: string): Promise<SokFile | undefined> =>
    Promise.resolve(path === `../${fileName}` ? file : undefined);
  const own: OwnWay[] = [];
  for (const item of folder) {
    if (item.text === undefined) continue;
    const path = `${waysFolderOf(fileName)}/${item.name}`;
    const checked = await checkWay(checkSok(item.text, 'way'), path, open);
    const { found, way } = checked;
    // One that stands on its own board counts too, such as after the level file was renamed.
    const isThisLevel =
      found?.entry === entry || (found?.entry === way.board && hasBoardOf(checked, solution));
    const player = way.property('player')?.value ?? '';
    if (found && isThisLevel && player === oneLine(solution.player)) own.push({ item, checked });
  }
  return own;
}

function hasBoardOf({ way: { board } }: CheckedWay, { level }: Solution): boolean {
  return !board || (board.level !== undefined && isSameBoard(board.level, level));
}

/** The one record of a file whose board is gone for good, if its moves no longer solve the level. */
function outdatedRecord(
  { way, records }: CheckedWay,
  { file, savedFile }: SaveRequest,
): CheckedRecord | undefined {
  const board = way.board?.level;
  const [record] = records;
  if (!board || way.records.length > 1 || record?.outcome?.result === 'solved') return undefined;
  const stillExists = [...file.levels, ...savedFile.levels].some(
    ({ level }) => level && isSameBoard(level, board),
  );
  return stillExists ? undefined : record;
}
