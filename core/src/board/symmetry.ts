import { type Cell, columnOf, rowOf, type Size } from './cell';
import type { Direction } from './direction';
import type { Grid } from './grid';

export interface Symmetry {
  readonly ofGrid: (grid: Grid) => Grid;
  readonly ofDirection: Readonly<Record<Direction, Direction>>;
}

/** A quarter turn clockwise. */
export const ROTATE: Symmetry = {
  ofGrid: (grid) =>
    drawGrid(
      { width: grid.height, height: grid.width },
      grid,
      (row, column) => (grid.height - 1 - column) * grid.width + row,
    ),
  ofDirection: { l: 'u', u: 'r', r: 'd', d: 'l' },
};

/** Left and right change places. */
export const MIRROR: Symmetry = {
  ofGrid: (grid) => drawGrid(grid, grid, (row, column) => (row + 1) * grid.width - 1 - column),
  ofDirection: { l: 'r', u: 'u', r: 'l', d: 'd' },
};

/** All eight ways to turn and mirror a grid. */
export function imagesOf(grid: Grid): Grid[] {
  const images = [grid];
  for (let image = grid; images.length < 4;) images.push((image = ROTATE.ofGrid(image)));
  return [...images, ...images.map(MIRROR.ofGrid)];
}

export interface Bounds extends Size {
  readonly top: number;
  readonly left: number;
}

/** The smallest rectangle around the cells that are kept. */
export function boundsOf(size: Size, keeps: (cell: Cell) => boolean): Bounds {
  let [top, bottom, left, right] = [size.height, 0, size.width, 0];
  for (let cell = 0; cell < size.width * size.height; cell++) {
    if (!keeps(cell)) continue;
    top = Math.min(top, rowOf(size, cell));
    bottom = Math.max(bottom, rowOf(size, cell) + 1);
    left = Math.min(left, columnOf(size, cell));
    right = Math.max(right, columnOf(size, cell) + 1);
  }
  return { top, left, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
}

export function crop(grid: Grid, bounds: Bounds): Grid {
  return drawGrid(
    bounds,
    grid,
    (row, column) => (bounds.top + row) * grid.width + bounds.left + column,
  );
}

function drawGrid(
  { width, height }: Size,
  from: Grid,
  sourceOf: (row: number, column: number) => Cell,
): Grid {
  const tiles = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      tiles[row * width + column] = from.tiles[sourceOf(row, column)] ?? 0;
    }
  }
  return { width, height, tiles };
}
