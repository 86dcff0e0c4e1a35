import { stat } from 'node:fs/promises';
import { posix } from 'node:path';
import pLimit from 'p-limit';
import { type TextDocument, Uri, window, workspace } from 'vscode';
import { levelFromPicture } from '#core/board/level';
import { checkSok } from '#core/checks/check-sok';
import { adviceWords } from '#core/messages/advice';
import { freeWayName } from '#core/ways/file-name';
import { isSameBoard } from '#core/ways/find-level';
import {
  planSave,
  planSolverSave,
  type SavePlan,
  type SaveRequest,
  SOLVER,
  SOLVER_SUFFIX,
} from '#core/ways/plan-save';
import { today } from '#core/ways/today';
import { referenceTo, type Solution, writeWay } from '#core/ways/write-way';
import type { SaveOutcome, Win } from '../../../webview/src/protocol';
import { exists, isMarkedReadOnly, readText, writeText } from '../disk';
import { fileNameOf, fileOf, isWay, openDocument } from '../documents';
import type { Games } from '../panel/games';
import { reasonOf } from '../panel/requests';
import type { LevelSource } from '../panel/scenes';
import { isHomework } from '../solver/homework';
import { language, words } from '../words';
import { saveInFolder, waysFolderBeside } from './ways-folder';

/** Saves wins as `.way` files. */
export class Solutions {
  /** The file that the last win went to, or was no better than. */
  last?: Uri;
  /** Two quick wins must not both find the same name free. */
  private readonly oneAtATime = pLimit(1);

  constructor(private readonly games: Games) {}

  /** A failure is an outcome too: the panel then offers `saveAs`, and the moves are not lost. */
  save(win: Win): Promise<SaveOutcome> {
    return this.inTurn(async () => {
      const source = await this.sourceOf(win);
      const settings = workspace.getConfiguration('sokoban', source?.document);
      if (!settings.get<boolean>('solutions.save', true)) return { kind: 'unsaved' };
      const uri = this.games.uriOf(win.level);
      if (!source && uri !== undefined && !(await exists(Uri.parse(uri)))) {
        return { kind: 'unsaved', reason: words.notOnDisk };
      }
      return this.saveBeside(source, this.playersSolution(win), planSave);
    });
  }

  async saveAs(win: Win): Promise<SaveOutcome | undefined> {
    return this.saveWhereAsked(await this.sourceOf(win), this.playersSolution(win));
  }

  /** Asks where. `at` of the moves are made, and the rest are there to redo. */
  async savePosition(game: Win, at: number): Promise<SaveOutcome | undefined> {
    const position = { ...this.playersSolution(game), savedAt: at };
    return this.saveWhereAsked(await this.sourceOf(game), position, ' (position)');
  }

  /** It is asked for by a click, so the setting that saves wins has no say. */
  async saveForSolver(win: Win): Promise<SaveOutcome | undefined> {
    const source = await this.sourceOf(win);
    if (source && isHomework(source.document.uri)) {
      return { kind: 'unsaved', reason: adviceWords[language].homework };
    }
    const solution = { ...solutionOf(win, SOLVER), assisted: true };
    return source && (await whyNotBeside(source.document))
      ? this.saveWhereAsked(source, solution, SOLVER_SUFFIX)
      : this.inTurn(() => this.saveBeside(source, solution, planSolverSave));
  }

  private inTurn(save: () => Promise<SaveOutcome>): Promise<SaveOutcome> {
    return this.oneAtATime(save).catch(failure);
  }

  private playersSolution(win: Win): Solution {
    const solution = solutionOf(win, playerName());
    return { ...solution, assisted: this.games.isAssisted(win.level, solution.level) };
  }

  private async saveWhereAsked(
    source: LevelSource | undefined,
    solution: Solution,
    suffix?: string,
  ): Promise<SaveOutcome | undefined> {
    const levelFile = source && !source.document.isUntitled ? source.document.uri : undefined;
    const folder = levelFile ? Uri.joinPath(levelFile, '..') : workspace.workspaceFolders?.[0]?.uri;
    const name = freeWayName(source?.entry.title ?? String(source?.entry.number ?? 1), [], suffix);
    const uri = await window.showSaveDialog({
      defaultUri: folder && Uri.joinPath(folder, name),
      filters: { [words.solutionFiles]: ['way'] },
    });
    if (!uri) return undefined;
    const path = levelFile && relativePath(uri, levelFile);
    const reference =
      source && path !== undefined ? referenceTo(source.file, source.entry, path) : undefined;
    return writeText(uri, writeWay(solution, reference)).then((): SaveOutcome => {
      if (solution.savedAt === undefined) this.last = uri;
      return { kind: 'saved', path: workspace.asRelativePath(uri) };
    }, failure);
  }

  private async saveBeside(
    source: LevelSource | undefined,
    solution: Solution,
    planFor: (request: SaveRequest) => Promise<SavePlan>,
  ): Promise<SaveOutcome> {
    if (!source?.entry.level || !isSameBoard(source.entry.level, solution.level)) {
      return { kind: 'unsaved', reason: words.levelChanged };
    }
    const { document, file, entry } = source;
    const reason = await whyNotBeside(document);
    if (reason) return { kind: 'unsaved', reason };

    const folder = waysFolderBeside(document.uri);
    const onDisk = document.isDirty ? await readText(document.uri) : undefined;
    const savedFile = onDisk === undefined ? file : checkSok(onDisk, file.draft.dialect);
    const fileName = fileNameOf(document.uri);
    const plan = await saveInFolder(folder, (items) =>
      planFor({ solution, fileName, file, savedFile, entry, folder: items }),
    );
    const uri = Uri.joinPath(folder, plan.name);
    this.last = uri;
    const path = `${fileNameOf(folder)}/${plan.name}`;
    if (plan.kind === 'write') return { kind: 'saved', path };
    return { kind: 'kept', path, moves: plan.score.moves, pushes: plan.score.pushes };
  }

  private async sourceOf({ level }: Win): Promise<LevelSource | undefined> {
    const uri = this.games.uriOf(level);
    const document = uri === undefined ? undefined : await openDocument(Uri.parse(uri));
    const entry = document && this.games.shelfOf(document).entryOf(level);
    return entry && { document, file: fileOf(document), entry };
  }
}

export function playerName(): string {
  const named = workspace.getConfiguration('sokoban').get('player', '').trim();
  return named === '' ? (process.env['USER'] ?? process.env['USERNAME'] ?? 'Player') : named;
}

function solutionOf({ picture, moves }: Win, player: string): Solution {
  return {
    level: levelFromPicture(picture),
    moves,
    player,
    date: today(),
  };
}

async function whyNotBeside(document: TextDocument): Promise<string | undefined> {
  if (document.isUntitled) return words.untitled;
  if (isWay(document)) return words.notALevelFile;
  if (!(await exists(document.uri))) return words.notOnDisk;
  return (await isReadOnly(document.uri)) ? words.readOnly : undefined;
}

async function isReadOnly(uri: Uri): Promise<boolean> {
  // VS Code's own `stat` does not tell a local file's write permission.
  if (uri.scheme === 'file') return ((await stat(uri.fsPath)).mode & 0o222) === 0;
  return isMarkedReadOnly(uri);
}

/** Gives nothing where no relative path leads there, such as to another drive. */
function relativePath(from: Uri, to: Uri): string | undefined {
  const rootOf = ({ scheme, authority, path }: Uri): string =>
    [scheme, authority, /^\/[a-z]:/i.exec(path)?.[0].toLowerCase()].join(' ');
  const tail = ({ path }: Uri): string => path.replace(/^\/[a-z]:/i, '');
  return rootOf(from) === rootOf(to)
    ? posix.relative(posix.dirname(tail(from)), tail(to))
    : undefined;
}

function failure(error: unknown): SaveOutcome {
  return {
    kind: 'unsaved',
    reason: words.saveFailed(reasonOf(error)),
  };
}
