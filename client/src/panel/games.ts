import { Disposable, type Memento, type TextDocument, workspace } from 'vscode';
import { boardKey } from '#core/board/board-key';
import { type Level, levelFromPicture } from '#core/board/level';
import type { History } from '#core/game/history';
import type { LevelId } from '../../../webview/src/protocol';
import { fileOf } from '../documents';
import { Shelf, type StoredGame } from './shelf';

/** The version is part of the key, so that no release reads or overwrites another's format. */
const KEY_PREFIX = 'games.v1:';

/** Every level's game, kept in the workspace's storage. They outlive the panel and the window. */
export class Games implements Disposable {
  private readonly shelves = new Map<string, Shelf>();
  private readonly listeners = Disposable.from(
    workspace.onDidChangeTextDocument(({ document }) => {
      // Edit by edit, even with the panel closed: one edit is easy to follow, and many are not.
      if (this.shelves.has(document.uri.toString())) this.shelfOf(document);
    }),
    workspace.onDidCloseTextDocument(({ uri, isUntitled, isClosed }) => {
      // The next untitled text gets the same name, and must not get these games with it.
      if (isUntitled && isClosed) this.shelves.delete(uri.toString());
    }),
  );

  constructor(private readonly storage: Memento) {}

  shelfOf(document: TextDocument): Shelf {
    const uri = document.uri.toString();
    const file = fileOf(document);
    const shelf =
      this.shelves.get(uri) ??
      new Shelf(file, this.storage.get<StoredGame[]>(KEY_PREFIX + uri, []));
    this.shelves.set(uri, shelf);
    if (shelf.follow(file)) void this.save(uri, shelf);
    return shelf;
  }

  store(id: LevelId, history: History): Promise<void> {
    return this.change(id, (game) => (game.history = history));
  }

  /** Notes that the player had help on this level's present board. */
  assist(id: LevelId): Promise<void> {
    return this.change(id, (game) => {
      game.assistedOn = game.picture && boardKey(levelFromPicture(game.picture));
    });
  }

  isAssisted(id: LevelId, board: Level): boolean {
    return [...this.shelves.values()].some(
      (shelf) => shelf.find(id)?.assistedOn === boardKey(board),
    );
  }

  /** The document that holds this level. */
  uriOf(id: LevelId): string | undefined {
    return [...this.shelves].find(([, shelf]) => shelf.find(id))?.[0];
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private async change(id: LevelId, change: (game: StoredGame) => unknown): Promise<void> {
    for (const [uri, shelf] of this.shelves) {
      const game = shelf.find(id);
      if (!game) continue;
      change(game);
      await this.save(uri, shelf);
    }
  }

  private async save(uri: string, shelf: Shelf): Promise<void> {
    const played = shelf.games.filter(
      ({ history, assistedOn }) => history.actions.length > 0 || assistedOn !== undefined,
    );
    await this.storage.update(KEY_PREFIX + uri, played.length > 0 ? played : undefined);
  }
}
