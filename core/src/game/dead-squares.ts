import { neighbour } from '../board/cell';
import { DIRECTIONS } from '../board/direction';
import { isWall, type Level } from '../board/level';
import { Zone } from '../board/zones';

/**
 * 1 for each cell of the player's area from which no pushes bring a box to any goal, even with
 * the other boxes gone. Found by pulling a box away from the goals.
 */
export function deadSquares(level: Level): Uint8Array {
  const dead = level.zones.map((zone) => (zone === Zone.PlayerArea ? 1 : 0));
  const alive = [...level.goals];
  for (const goal of alive) dead[goal] = 0;
  for (const cell of alive) {
    for (const direction of DIRECTIONS) {
      const from = neighbour(level, cell, direction);
      if (from >= 0 && dead[from] === 1 && !isWall(level, neighbour(level, from, direction))) {
        dead[from] = 0;
        alive.push(from);
      }
    }
  }
  return dead;
}
