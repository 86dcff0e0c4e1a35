import type { Locator } from 'playwright-core';

/** The middle of a cell on the screen. `width` is the board's, in cells. */
export async function middleOf(board: Locator, width: number, column: number, row: number) {
  const box = await board.boundingBox();
  const cell = box.width / width;
  return [box.x + (column + 0.5) * cell, box.y + (row + 0.5) * cell] as const;
}
