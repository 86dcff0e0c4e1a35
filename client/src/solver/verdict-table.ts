import {
  CancellationTokenSource,
  Disposable,
  Range,
  type TextDocument,
  Uri,
  type WebviewPanel,
  workspace,
} from 'vscode';
import { pictureOf } from '#core/board/level';
import type { LevelEntry } from '#core/checks/check-sok';
import { followLevels } from '#core/checks/follow-levels';
import { tableWords } from '#core/messages/table';
import type { Verdict } from '#core/solver/verdict';
import type { TableNews, TableRequests } from '../../../webview/src/protocol';
import { fileNameOf, fileOf, isSameUri, openDocument } from '../documents';
import { showBesidePanel } from '../editors';
import { afterMove, type Move } from '../panel/moved';
import type { Panels } from '../panel/panels';
import { answerRequests, type Handlers, reasonOf } from '../panel/requests';
import { language } from '../words';
import { isHomework, onHomeworkChange } from './homework';
import { rowOf } from './rows';
import type { Solver } from './solver';

/** Cached verdicts come by the thousand a second, and go to the page in batches. */
const BATCH_MS = 80;

/** Solves a file's levels one at a time, and keeps one table's page in step. */
export class VerdictTable {
  /** As they stood when the search began. */
  private levels: readonly LevelEntry[] = [];
  private readonly verdicts = new Map<LevelEntry, Verdict | 'solving'>();
  private search?: CancellationTokenSource;
  private isOpen = true;
  private outdated = false;
  private error?: string;
  private readonly unsent = new Set<LevelEntry>();
  private timer?: NodeJS.Timeout;

  constructor(
    readonly view: WebviewPanel,
    private document: TextDocument,
    private readonly solver: Solver,
    private readonly panels: Panels,
  ) {
    const listeners = Disposable.from(
      answerRequests<TableRequests>(view.webview, this.handlers()),
      panels.games.onDidMove((move) => void this.followMove(move)),
      onHomeworkChange(() => this.send(this.levels)),
      workspace.onDidChangeTextDocument(({ document: { uri }, contentChanges }) => {
        if (this.outdated || contentChanges.length === 0) return;
        this.outdated = isSameUri(uri, this.document.uri);
        if (this.outdated) this.send([]);
      }),
    );
    view.onDidDispose(() => {
      this.isOpen = false;
      listeners.dispose();
      this.cancel();
      clearTimeout(this.timer);
    });
  }

  /** With `resume`, the verdicts that the table already holds for this text stay. */
  async solve(document: TextDocument, resume = false): Promise<void> {
    this.cancel();
    const search = (this.search = new CancellationTokenSource());
    const { token } = search;
    if (!resume) {
      this.levels = fileOf(document).levels;
      this.verdicts.clear();
    }
    this.turnTo(document);
    this.outdated = false;
    this.error = undefined;
    this.unsent.clear();
    this.send(this.levels);
    try {
      for (const entry of this.levels) {
        if (!entry.level || this.verdicts.has(entry)) continue;
        this.verdicts.set(entry, 'solving');
        this.send([entry]);
        const verdict = await this.solver.verdict(document.uri, pictureOf(entry.level), token);
        if (this.search !== search) return;
        this.verdicts.set(entry, verdict);
        this.send([entry]);
      }
    } catch (error) {
      if (this.search === search) this.error = reasonOf(error);
    }
    if (this.search === search) this.cancel();
  }

  private async followMove(move: Move): Promise<void> {
    const uri = afterMove(this.document.uri.toString(), move);
    const document = uri === undefined ? undefined : await openDocument(Uri.parse(uri));
    if (!document || !this.isOpen) return;
    this.turnTo(document);
    this.send([]);
  }

  private turnTo(document: TextDocument): void {
    this.document = document;
    this.view.title = tableWords[language].title(fileNameOf(document.uri));
  }

  private cancel(): void {
    this.search?.cancel();
    this.search = undefined;
    const cut = this.levels.filter((entry) => this.verdicts.get(entry) === 'solving');
    for (const entry of cut) this.verdicts.delete(entry);
    this.send(cut);
  }

  private handlers(): Handlers<TableRequests> {
    const { solutions } = this.panels;
    return {
      ready: () => this.send(this.levels),
      cancel: () => this.cancel(),
      solve: async () => {
        const isCut = this.levels.some((entry) => entry.level && !this.verdicts.has(entry));
        const resume = isCut && !this.outdated;
        void this.solve((await openDocument(this.document.uri)) ?? this.document, resume);
      },
      reveal: async ({ number }) => {
        const { document, entry } = await this.locate(number);
        const start = new Range(entry.line, 0, entry.line, 0);
        await showBesidePanel(document.uri, this.view.viewColumn, start);
      },
      replay: async ({ number }) => {
        const { document, entry, solved } = await this.locate(number);
        if (!solved) return;
        await this.panels.replaySolution(
          document.uri,
          entry.line,
          solved.moves,
          this.view.viewColumn,
        );
      },
      save: async ({ number }) => {
        const { document, entry, solved } = await this.locate(number);
        if (!solved) return undefined;
        const { id } = this.panels.games.shelfOf(document).gameOf(entry);
        return solutions.saveForSolver({ level: id, ...solved });
      },
      openSolution: async () => {
        if (solutions.last) await showBesidePanel(solutions.last, this.view.viewColumn);
      },
    };
  }

  /** Where a row's level is now, after any edits, and the solution of its board as it was. */
  private async locate(number: number): Promise<Located> {
    const before = this.levels[number - 1];
    const document = await openDocument(this.document.uri);
    const entry =
      before && document && followLevels(this.levels, fileOf(document).levels).get(before);
    if (!entry) throw new Error(tableWords[language].levelGone);
    const verdict = this.verdicts.get(before);
    if (!before.level || typeof verdict !== 'object' || verdict.kind !== 'solvable') {
      return { document, entry };
    }
    const solved = { picture: pictureOf(before.level), moves: verdict.lurd.toLowerCase() };
    return { document, entry, solved };
  }

  private send(changed: readonly LevelEntry[]): void {
    for (const entry of changed) this.unsent.add(entry);
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      void this.view.webview.postMessage(this.news());
      this.unsent.clear();
    }, BATCH_MS);
  }

  private news(): TableNews {
    const { document, levels, search, outdated, error } = this;
    const homework = isHomework(document.uri);
    const fileName = fileNameOf(document.uri);
    const running = search !== undefined;
    return {
      type: 'table',
      status: { fileName, levels: levels.length, running, homework, outdated, error },
      rows: [...this.unsent].map((entry) =>
        rowOf(entry, this.verdicts.get(entry) ?? 'waiting', homework, language),
      ),
    };
  }
}

interface Located {
  readonly document: TextDocument;
  readonly entry: LevelEntry;
  readonly solved?: { readonly picture: string[]; readonly moves: string };
}
