import type { Cell } from '../board/cell';
import type { Level } from '../board/level';
import { Zone } from '../board/zones';
import type { Palette } from './palette';
import { outline, squares } from './shapes';
import { COURSE, fillOf } from './tiles';

/** SVG for all that a move cannot change: the same few nodes whatever the board's size. */
export function drawTerrain(level: Level, palette: Palette): string {
  const isWall = (cell: Cell): boolean => level.zones[cell] === Zone.Wall;
  const isFloor = (cell: Cell): boolean => !isWall(cell) && level.zones[cell] !== Zone.Outside;
  return `
    <defs>
      <path id="floor-shape" d="${outline(level, isFloor)}"/>
      <path id="wall-shape" d="${outline(level, isWall, { joinCorners: true })}"/>
      <clipPath id="on-floor"><use href="#floor-shape"/></clipPath>
    </defs>
    <use href="#floor-shape" fill="${fillOf('floor')}" stroke="${palette.grout}" stroke-width="2"/>
    <g clip-path="url(#on-floor)"><use href="#wall-shape" x="4" y="6" fill="${palette.shadow}"/></g>
    <path d="${squares(level, [...level.goals, ...level.decoration])}" fill="${fillOf('goal')}"/>
    <path d="${squares(level, level.decoration)}" fill="${fillOf('crate-on-goal')}" opacity=".7"/>
    <use href="#wall-shape" fill="${fillOf('wall-front')}"/>
    <path d="${outline(level, isWall, { lift: COURSE })}" fill="${fillOf('wall-top')}"/>
    <use href="#wall-shape" fill="none" stroke="${palette.wallEdge}" stroke-width="2"/>`;
}
