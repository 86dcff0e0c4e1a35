import assert from 'node:assert/strict';
import fc from 'fast-check';
import { CELL, outline } from '#core/art/shapes';

/** The area that a path would enclose with its corners square. Holes count against it. */
function area(path: string) {
  let twice = 0;
  for (const loop of path.split('Z')) {
    const corners = [...loop.matchAll(/Q(\d+) (\d+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
    corners.forEach(([x, y], index) => {
      const [nextX, nextY] = corners[(index + 1) % corners.length];
      twice += x * nextY - nextX * y;
    });
  }
  return twice / 2;
}

describe('the outline of walls', () => {
  it('encloses exactly the cells that it is given', () => {
    const cells = fc.array(fc.boolean(), { minLength: 30, maxLength: 30 });
    const property = fc.property(cells, fc.boolean(), (walls, joinCorners) => {
      const path = outline({ width: 6, height: 5 }, (cell) => walls[cell], { joinCorners });
      assert.equal(area(path), walls.filter(Boolean).length * CELL * CELL);
    });
    fc.assert(property, { seed: 2 });
  });

  it('joins cells that touch at a corner only when asked', () => {
    const loops = (joinCorners) =>
      outline({ width: 2, height: 2 }, (cell) => cell % 3 === 0, { joinCorners }).match(/Z/g)
        .length;
    assert.deepEqual([loops(true), loops(false)], [1, 2]);
  });
});
