import { type Direction, moveAt } from '#core/board/direction';
import type { Size } from '#core/board/cell';
import type { Chart, ChartNode } from './chart';
import { clamp, moved, type Point, rightOf } from './geometry';
import { isPush } from './islands';
import { GAP } from './layout';

const HEADINGS: Record<Direction, Point> = {
  l: { x: -1, y: 0 },
  u: { x: 0, y: -1 },
  r: { x: 1, y: 0 },
  d: { x: 0, y: 1 },
};
const HEAD = 8;
const CLEARANCE = 4;
const LONGEST_LABEL = 6;

export interface Arrow {
  readonly from: ChartNode;
  readonly to: ChartNode;
  readonly push: boolean;
  /** In move notation: a push is a capital. */
  readonly input: string;
  readonly line: string;
  readonly head: string;
  readonly label: Point;
}

type Shape = Pick<Arrow, 'line' | 'head' | 'label'>;

export function arrowsOf({ space, grain, nodes, card }: Chart): Arrow[] {
  return space.edges.moves.flatMap((moves, edge) => {
    const [from, to] = [nodes[space.edges.from[edge] ?? 0], nodes[space.edges.to[edge] ?? 0]];
    if (!from || !to) return [];
    const last = moveAt(moves, moves.length - 1);
    const push = isPush(space, grain, edge);
    const walk = moves.length > LONGEST_LABEL ? '…' : moves.slice(0, -1);
    const draw = grain === 'pushes' ? betweenColumns : push ? offIsland : withinIsland;
    const input = walk + (push ? last.toUpperCase() : last);
    return { from, to, push, input, ...draw(from, to, card, HEADINGS[last]) };
  });
}

/** Keeps to the right, which leaves a lane for the step back. */
function withinIsland(from: Point, _to: Point, card: Size, heading: Point): Shape {
  const side = rightOf(heading);
  const start = moved(sideOf(from, card, heading), side, 7);
  const tip = moved(start, heading, GAP - 2 * CLEARANCE);
  return {
    line: `M${spell(start)}L${spell(moved(tip, heading, -HEAD))}`,
    head: headAt(tip, heading),
    label: moved(moved(start, heading, GAP / 2 - CLEARANCE), side, 11),
  };
}

/** Leaves by the gap where the box stands, and comes in at a corner, where no walk does. */
function offIsland(from: Point, to: Point, card: Size, heading: Point): Shape {
  const start = sideOf(from, card, heading);
  const label = moved(start, heading, 20);
  const corner = { x: from.x < to.x ? -1 : 1, y: from.y < to.y ? -1 : 1 };
  const inward = { x: -corner.x * Math.SQRT1_2, y: -corner.y * Math.SQRT1_2 };
  const tip = moved(sideOf(to, card, corner), inward, CLEARANCE);
  const end = moved(tip, inward, -HEAD);
  const bends = `${spell(moved(label, heading, 130))} ${spell(moved(end, inward, -150))}`;
  return {
    line: `M${spell(start)}L${spell(label)}C${bends} ${spell(end)}`,
    head: headAt(tip, inward),
    label,
  };
}

function betweenColumns(from: Point, to: Point, card: Size): Shape {
  const across = Math.sign(Math.round(to.x - from.x));
  const out = { x: across || 1, y: 0 };
  const inward = { x: across || -1, y: 0 };
  // Edges fan out along the card's side, and those that lead back keep to a lane of their own.
  const fan = clamp((to.y - from.y) / 900, -0.2, 0.2) * card.height;
  const lane = (across > 0 ? -0.06 : 0.24) * card.height;
  const down = HEADINGS.d;
  const start = moved(sideOf(from, card, out), down, lane + fan);
  const tip = moved(sideOf(to, card, { x: -inward.x, y: 0 }), down, lane - fan);
  const end = moved(tip, inward, -HEAD);
  const [first, second] = [moved(start, out, 52), moved(end, inward, -52)];
  const at = Math.abs(to.x - from.x) > 3 * card.width + 100 ? 0.18 : 0.42;
  const along = (axis: 'x' | 'y'): number =>
    (1 - at) ** 3 * start[axis] +
    3 * at * (1 - at) * ((1 - at) * first[axis] + at * second[axis]) +
    at ** 3 * end[axis];
  return {
    line: `M${spell(start)}C${spell(first)} ${spell(second)} ${spell(end)}`,
    head: headAt(tip, inward),
    label: { x: along('x'), y: along('y') },
  };
}

function sideOf(centre: Point, { width, height }: Size, { x, y }: Point): Point {
  return { x: centre.x + x * (width / 2 + CLEARANCE), y: centre.y + y * (height / 2 + CLEARANCE) };
}

function headAt(tip: Point, heading: Point): string {
  const base = moved(tip, heading, -HEAD);
  const side = rightOf(heading);
  return `M${spell(tip)}L${spell(moved(base, side, 4))}L${spell(moved(base, side, -4))}Z`;
}

function spell({ x, y }: Point): string {
  return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
}
