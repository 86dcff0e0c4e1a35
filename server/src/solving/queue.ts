import type { Level } from '#core/board/level';
import type { LevelEntry } from '#core/checks/check-sok';
import type { Task } from '#core/solver/verdict';
import type { Editor } from '../editor';
import type { View } from '../protocol';
import type { Analysis, Workspace } from '../workspace';
import { budgetOf } from './budget';
import type { EarlierVerdicts } from './earlier-verdicts';
import { levelsInView } from './in-view';
import type { Verdicts } from './verdicts';

/** While keys or the wheel are still going, a search would only be cancelled. */
const QUIET_MS = 120;

interface Wish {
  readonly level: Level;
  readonly task: Task;
}

/**
 * Solves what is in view, unasked, one level at a time: the level under the cursor, then a first
 * answer for each visible level, then the fewest pushes for each.
 */
export class VerdictQueue {
  private views?: readonly View[];
  private running?: { readonly level: Level; readonly stop: AbortController };
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly workspace: Workspace,
    private readonly editor: Editor,
    private readonly verdicts: Verdicts,
    private readonly earlier: EarlierVerdicts,
  ) {
    workspace.onOutdated(() => this.reconsiderSoon());
    workspace.onClosed(() => this.reconsiderSoon());
    editor.onSettingsChanged(() => this.reconsiderSoon());
  }

  look(views: readonly View[]): void {
    this.views = views;
    this.reconsiderSoon();
  }

  /** The levels that get a verdict without being asked for. */
  async levelsIn(analysis: Analysis): Promise<Set<LevelEntry>> {
    const { atCursor, visible } = await this.inView(analysis);
    return new Set([...atCursor, ...visible]);
  }

  private reconsiderSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.reconsider(), QUIET_MS);
  }

  private async reconsider(): Promise<void> {
    const [next] = await this.wishes();
    // When that search has stopped, it reconsiders again.
    if (this.running && this.running.level !== next?.level) this.running.stop.abort();
    if (this.running || !next) return;
    const stop = new AbortController();
    this.running = { level: next.level, stop };
    await this.verdicts.search(next.level, next.task, { signal: stop.signal });
    this.running = undefined;
    await this.reconsider();
  }

  private async wishes(): Promise<Wish[]> {
    const [first, quick, thorough]: [Wish[], Wish[], Wish[]] = [[], [], []];
    for (const uri of this.workspace.uris) {
      const analysis = await this.workspace.analyse(uri);
      if (!analysis) continue;
      const budget = budgetOf(await this.editor.settingsFor(uri));
      const { atCursor, visible } = await this.inView(analysis);
      const earlier = this.earlier.in(analysis);
      const wish = (entries: readonly LevelEntry[], optimal?: 'pushes'): Wish[] =>
        entries.flatMap((entry) =>
          entry.level
            ? [
                {
                  level: entry.level,
                  task: { ...budget, optimal, guess: earlier.get(entry)?.solution },
                },
              ]
            : [],
        );
      first.push(...wish(atCursor, 'pushes'));
      quick.push(...wish(visible));
      thorough.push(...wish(visible, 'pushes'));
    }
    return [...first, ...quick, ...thorough].filter(({ level, task }) =>
      this.verdicts.isWorthSearching(level, task),
    );
  }

  private async inView(analysis: Analysis): Promise<ReturnType<typeof levelsInView>> {
    const { solver } = await this.editor.settingsFor(analysis.uri);
    const views =
      solver?.automatic === false ? [] : (this.views ?? (this.editor.isStudio ? [] : undefined));
    return levelsInView(analysis, views);
  }
}
