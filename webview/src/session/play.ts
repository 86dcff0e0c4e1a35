import { columnOf, rowOf } from '#core/board/cell';
import type { Direction, Moves } from '#core/board/direction';
import { goalsDone, levelFromPicture } from '#core/board/level';
import { type Deadlock, findDeadlock } from '#core/game/deadlock';
import {
  type Game,
  jump,
  move,
  openGame,
  redo,
  redoRefusal,
  restart,
  takeOver,
  undo,
} from '#core/game/game';
import { type History, movesSoFar, RESTART, restarts } from '#core/game/history';
import { isRefusal } from '#core/game/rules';
import type { Leap } from '#core/machine/phases';
import { counted, countsOf, lastTrace, type Trace, traceOf } from '#core/machine/trace';
import { reasonOf } from '../host';
import type { Activity } from '../inspector/turn';
import type { Attempt, LevelId, ParametersOf, PlayScene, SaveOutcome } from '../protocol';
import { type Bump, type Frame, isSame, type Notice } from './frame';
import { Hints } from './hints';
import { Throttle } from './throttle';
import { backTo, movesBeforeDeadlock } from './way-back';

export type Saving = SaveOutcome | { readonly kind: 'saving' };

/** Play mode: the game on show, and the history of each level that was played. */
export class Play {
  scene?: PlayScene;
  /** Missing while the level has never had a good board. */
  game?: Game;
  bump?: Bump;
  /** What became of the win. A win that was only restored has none. */
  saving?: Saving;
  deadlock?: Deadlock;
  /** The level itself is at fault, and no undo helps. */
  startsStuck = false;
  /** Undo takes back no count: the rule did fire. */
  activity: Activity = { counts: {} };
  readonly hints: Hints;

  private readonly histories = new Map<LevelId, History>();
  private readonly store: Throttle<ParametersOf<'storeGame'>>;

  constructor(private readonly frame: Frame) {
    this.hints = new Hints(frame);
    this.store = new Throttle((game) => frame.tell('storeGame', game));
  }

  enter(scene: PlayScene): void {
    const before = this.scene;
    this.scene = scene;
    const { id, picture } = scene.level;
    if (scene.homework || scene.problem) this.hints.drop();
    if (before?.level.id !== id || !isSame(before.level.picture, picture)) this.open(scene);
    else if (
      !isSame(
        [before.level, before.problem, before.homework],
        [scene.level, scene.problem, scene.homework],
      )
    )
      this.frame.redraw();

    if (scene.takeOver !== undefined && this.game) {
      this.adopt(takeOver(this.game, scene.takeOver), 'jump');
      this.activity = { ...this.activity, counts: countsOf(this.game.position) };
      this.frame.show();
    }
  }

  leave(): void {
    this.hints.drop();
    this.scene = this.game = this.bump = this.saving = this.deadlock = undefined;
  }

  flush(): void {
    this.store.flush();
  }

  /** The game, unless an error in the level stops play. */
  get playable(): Game | undefined {
    return this.scene?.problem ? undefined : this.game;
  }

  move(direction: Direction): void {
    if (!this.playable) return;
    const { words } = this.frame;
    this.note(traceOf(this.playable.level, this.playable.position.state, direction));
    const { game, transition } = move(this.playable, direction);
    const { rule } = transition;
    const way = words.direction[direction];
    if (isRefusal(rule)) {
      // A key held a moment too long should not spoil the win.
      const won = rule === 'game-over';
      this.bump = won ? undefined : { direction };
      const text = words.cannotMove(way, words.refusal[rule]);
      this.frame.show({ text, tone: won ? 'spoken' : 'warning' });
    } else if (rule === 'push') {
      const done = goalsDone(game.level, game.position.state);
      this.advance(game, words.pushed(way, done, game.level.goals.size));
    } else {
      this.advance(game, words.walked(way));
    }
  }

  undo(): void {
    if (this.playable && this.adopt(undo(this.playable), 'undo')) {
      this.frame.show(this.spoken(this.playable, this.frame.words.undone));
    }
  }

  redo(): void {
    if (!this.playable) return;
    const { words } = this.frame;
    const refusal = redoRefusal(this.playable);
    if (refusal)
      this.frame.show({ text: words.cannotRedo(words.refusal[refusal]), tone: 'warning' });
    else this.redoAction(this.playable);
  }

  /** The graph shows which states can still be won, so a jump off one's own path is a hint. */
  jump(moves: Moves): void {
    const { playable, scene } = this;
    if (!playable || !scene || !this.adopt(jump(playable, moves), 'jump')) return;
    if (!movesSoFar(playable.history).startsWith(moves))
      this.frame.tell('hintShown', { level: scene.level.id });
    this.frame.show(this.spoken(this.game ?? playable, this.frame.words.jumped));
  }

  restart(): void {
    if (this.playable && this.adopt(restart(this.playable), 'restart')) {
      this.frame.show({ text: this.frame.words.restarted, tone: 'info' });
    }
  }

  hint(): void {
    const { playable, attempt } = this;
    if (this.scene?.homework) this.frame.show({ text: this.frame.words.homework, tone: 'info' });
    else if (attempt && playable?.position.state.won === false) this.hints.ask(playable, attempt);
  }

  /** To where only this many moves are made. */
  goBack(moves: number): void {
    if (this.playable && this.adopt(backTo(this.playable, moves), 'undo')) {
      this.frame.show(this.spoken(this.playable, this.frame.words.undone));
    }
  }

  undoDeadlock(): void {
    if (this.playable) this.goBack(movesBeforeDeadlock(this.playable));
  }

  saveAs(): void {
    void this.save('saveAs');
  }

  private get attempt(): Attempt | undefined {
    const { game, scene } = this;
    if (!game || !scene?.level.picture) return undefined;
    return { level: scene.level.id, picture: scene.level.picture, moves: movesSoFar(game.history) };
  }

  private note(turn: Trace): void {
    this.activity = { turn, counts: counted(this.activity.counts, turn.rule) };
  }

  private redoAction(before: Game): void {
    const action = before.history.actions[before.history.cursor];
    if (action === undefined) return;
    const game = redo(before);
    const trace = restarts(action) ? undefined : lastTrace(game);
    if (trace) this.note(trace);
    const leap = action === RESTART ? 'restart' : 'jump';
    this.advance(game, this.frame.words.redone, trace ? undefined : leap);
  }

  private open({ level: { id, picture, ...level }, history: stored }: PlayScene): void {
    this.flush();
    const { words } = this.frame;
    const history = this.histories.get(id) ?? stored;
    this.bump = this.saving = undefined;
    this.game = picture && openGame(levelFromPicture(picture), history);
    this.hints.drop();
    this.deadlock = this.game && deadlockOf(this.game);
    this.activity = { counts: this.game ? countsOf(this.game.position) : {} };
    this.startsStuck = Boolean(this.game && findDeadlock(this.game.level, this.game.level.start));
    let notice: Notice = { text: words.levelName(level), tone: 'spoken' };
    if (this.game) {
      this.histories.set(id, this.game.history);
      const left = movesSoFar(history).length - this.game.position.moves;
      if (left > 0) notice = { text: words.keptForRedo(left), tone: 'info' };
      if (left > 0 || !isSame(this.game.history, stored))
        this.store.offer({ level: id, history: this.game.history });
    }
    this.frame.show(notice);
  }

  /** A step forward by the player's own hand, which is the only way to win. */
  private advance(game: Game, sentence: string, leap?: Leap): void {
    if (!this.adopt(game, leap)) return;
    const { words } = this.frame;
    if (game.position.state.won) {
      this.saving = { kind: 'saving' };
      void this.save('won');
      this.frame.show({ text: words.endsSolved(words.score(game.position)), tone: 'spoken' });
    } else {
      this.frame.show(this.spoken(game, sentence));
    }
  }

  /** Makes this the game on show, and says whether that is a change. */
  private adopt(game: Game, leap?: Leap): boolean {
    if (game === this.game || !this.scene) return false;
    const level = this.scene.level.id;
    // A walk keeps the very same set of boxes, and so needs no new look.
    if (game.position.state.boxes !== this.game?.position.state.boxes)
      this.deadlock = deadlockOf(game);
    this.hints.follow(game);
    if (leap && this.game) {
      const turn = { leap, before: this.game.position.state, next: game.position.state };
      this.activity = { ...this.activity, turn };
    }
    this.game = game;
    this.bump = this.saving = undefined;
    this.histories.set(level, game.history);
    this.store.offer({ level, history: game.history });
    return true;
  }

  private async save(request: 'won' | 'saveAs'): Promise<void> {
    const { game, attempt: win } = this;
    if (!game?.position.state.won || !win) return;
    try {
      const outcome = await this.frame.ask(request, win);
      if (this.game === game) this.saving = outcome ?? this.saving;
    } catch (error) {
      const reason = this.frame.words.saveFailed(reasonOf(error));
      if (this.game === game) this.saving = { kind: 'unsaved', reason };
      else this.frame.show({ text: reason, tone: 'warning' });
    }
    this.frame.redraw();
  }

  private spoken({ level, position: { state } }: Game, sentence: string): Notice {
    const where = this.frame.words.standing(
      rowOf(level, state.player) + 1,
      columnOf(level, state.player) + 1,
    );
    return { text: `${sentence} ${where}`, tone: 'spoken' };
  }
}

function deadlockOf({ level, position: { state } }: Game): Deadlock | undefined {
  return state.won ? undefined : findDeadlock(level, state);
}
