import type { Direction } from './direction';

/** A cell is its index in reading order: `row * width + column`. */
export type Cell = number;

export const OFF_BOARD: Cell = -1;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function neighbour({ width, height }: Size, cell: Cell, direction: Direction): Cell {
  if (cell === OFF_BOARD) return OFF_BOARD;
  switch (direction) {
    case 'l':
      return cell % width === 0 ? OFF_BOARD : cell - 1;
    case 'r':
      return cell % width === width - 1 ? OFF_BOARD : cell + 1;
    case 'u':
      return cell < width ? OFF_BOARD : cell - width;
    case 'd':
      return cell + width >= width * height ? OFF_BOARD : cell + width;
  }
}

export function rowOf({ width }: Size, cell: Cell): number {
  return Math.floor(cell / width);
}

export function columnOf({ width }: Size, cell: Cell): number {
  return cell % width;
}

export function isOnEdge(size: Size, cell: Cell): boolean {
  const row = rowOf(size, cell);
  const column = columnOf(size, cell);
  return row === 0 || column === 0 || row === size.height - 1 || column === size.width - 1;
}
