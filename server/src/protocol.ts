import { type Dialect, dialectOf } from '#core/format/dialect';

export const LEVEL_LANGUAGE = 'sokoban';
export const WAY_LANGUAGE = 'sokoban-way';

/** Commands that lenses name and the client runs. Their arguments are a URI and a line, from 0. */
export const PLAY_COMMAND = 'sokoban.play';
export const REPLAY_COMMAND = 'sokoban.replay';

/** Both sides must read a document the same way. */
export function dialectOfDocument(path: string, languageId: string): Dialect {
  return languageId === WAY_LANGUAGE ? 'way' : dialectOf(path);
}
