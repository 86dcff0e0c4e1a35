/** What one character of a board says, as flags: `*` is `BOX | GOAL`. */
export type Tile = number;

export const FLOOR: Tile = 0;
export const WALL: Tile = 1;
export const GOAL: Tile = 2;
export const BOX: Tile = 4;
export const PLAYER: Tile = 8;

/** The first spelling of each tile is the one that is written. */
const SPELLINGS: readonly (readonly [Tile, string])[] = [
  [FLOOR, ' -_'],
  [WALL, '#'],
  [GOAL, '.'],
  [BOX, '$b'],
  [BOX | GOAL, '*B'],
  [PLAYER, '@p'],
  [PLAYER | GOAL, '+P'],
];

const TILE_BY_CODE = Array.from({ length: 128 }, (_, code) =>
  SPELLINGS.find(([, spellings]) => spellings.includes(String.fromCharCode(code))),
).map((entry) => entry?.[0]);
const CHARACTER_BY_TILE = new Map(SPELLINGS.map(([tile, spellings]) => [tile, spellings[0]]));

export function tileAt(row: string, column: number): Tile | undefined {
  const code = row.charCodeAt(column);
  return code < 128 ? TILE_BY_CODE[code] : undefined;
}

export function writeTile(tile: Tile): string {
  return CHARACTER_BY_TILE.get(tile) ?? '#';
}
