import { type Cell, isOnEdge, neighbour, OFF_BOARD, type Size } from './cell';
import { DIRECTIONS } from './direction';
import type { Grid } from './grid';
import { WALL } from './tiles';

export const Zone = {
  Wall: 0,
  /** What the player could walk with every box taken away. */
  PlayerArea: 1,
  /** Beyond the outer wall. */
  Outside: 2,
  /** Enclosed, and closed to the player. */
  WalledIn: 3,
} as const;

/** The `Zone` of each cell. */
export function zonesOf(grid: Grid, players: readonly Cell[]): Uint8Array {
  const zones = grid.tiles.map((tile) => (tile === WALL ? Zone.Wall : Zone.WalledIn));
  for (const player of players) fill(grid, zones, player, Zone.WalledIn, Zone.PlayerArea);
  for (let cell = 0; cell < zones.length; cell++) {
    if (zones[cell] === Zone.WalledIn && isOnEdge(grid, cell)) {
      fill(grid, zones, cell, Zone.WalledIn, Zone.Outside);
    }
  }
  return zones;
}

/** Repaints the patch of `from` marks around `start` as `to`, and returns its cells. */
export function fill(size: Size, marks: Uint8Array, start: Cell, from: number, to: number): Cell[] {
  if (marks[start] !== from) return [];
  marks[start] = to;
  const patch = [start];
  for (const cell of patch) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(size, cell, direction);
      if (next !== OFF_BOARD && marks[next] === from) {
        marks[next] = to;
        patch.push(next);
      }
    }
  }
  return patch;
}
