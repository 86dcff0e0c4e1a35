import { columnOf, rowOf } from '#core/board/cell';
import type { Direction } from '#core/board/direction';
import { goalsDone, levelFromPicture } from '#core/board/level';
import { type Deadlock, findDeadlock } from '#core/game/deadlock';
import {
  type Game,
  move,
  openGame,
  redo,
  redoRefusal,
  restart,
  takeOver,
  undo,
} from '#core/game/game';
import { type History, movesSoFar } from '#core/game/history';
import { isRefusal } from '#core/game/rules';
import { reasonOf } from '../host';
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
      this.adopt(takeOver(this.game, scene.takeOver));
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
    if (this.playable && this.adopt(undo(this.playable))) {
      this.frame.show(this.spoken(this.playable, this.frame.words.undone));
    }
  }

  redo(): void {
    if (!this.playable) return;
    const { words } = this.frame;
    const refusal = redoRefusal(this.playable);
    if (refusal)
      this.frame.show({ text: words.cannotRedo(words.refusal[refusal]), tone: 'warning' });
    else this.advance(redo(this.playable), words.redone);
  }

  restart(): void {
    if (this.playable && this.adopt(restart(this.playable))) {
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
    if (this.playable && this.adopt(backTo(this.playable, moves))) {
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

  private open({ level: { id, picture, ...level }, history: stored }: PlayScene): void {
    this.flush();
    const { words } = this.frame;
    const history = this.histories.get(id) ?? stored;
    this.bump = this.saving = undefined;
    this.game = picture && openGame(levelFromPicture(picture), history);
    this.hints.drop();
    this.deadlock = this.game && deadlockOf(this.game);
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
  private advance(game: Game, sentence: string): void {
    if (!this.adopt(game)) return;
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
  private adopt(game: Game): boolean {
    if (game === this.game || !this.scene) return false;
    const level = this.scene.level.id;
    // A walk keeps the very same set of boxes, and so needs no new look.
    if (game.position.state.boxes !== this.game?.position.state.boxes)
      this.deadlock = deadlockOf(game);
    this.hints.follow(game);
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
