import type { Direction } from '#core/board/direction';
import type { Stroke } from '#core/edits/paint';
import { minus, plus, type Point, pointsOf, type Shape } from '#core/edits/paint-shapes';
import { helpWords } from '#core/messages/help';
import type { Hand } from '../board/hand';
import type { Editing } from './editing';

const RIGHT_BUTTON = 2;
const STEPS: Record<Direction, Point> = {
  l: { column: -1, row: 0 },
  u: { column: 0, row: -1 },
  r: { column: 1, row: 0 },
  d: { column: 0, row: 1 },
};

interface Gesture extends Stroke {
  readonly from: Point;
  /** With none, the pencil leaves a trail. */
  readonly shape?: Shape;
}

/** Turns the pointer and the keyboard's cell cursor into strokes, in the sheet's places. */
export class Pen implements Hand {
  cursor: Point = { column: 0, row: 0 };
  /** What last moved the cursor. With neither, it is not shown. */
  ledBy?: 'pointer' | 'keys';
  /** The stroke that is under way. */
  gesture?: Gesture;

  constructor(private readonly editing: Editing) {}

  press(at: Point, { button, shiftKey, altKey }: Parameters<Hand['press']>[1]): boolean {
    const erases = button === RIGHT_BUTTON;
    if (!erases && (altKey || this.editing.tool === 'reveal')) return false;
    this.gesture = undefined;
    this.moveTo(at, 'pointer');
    this.begin(erases, shiftKey ? 'line' : this.shape);
    return true;
  }

  hover(at: Point | undefined): void {
    if (at) this.moveTo(at, 'pointer');
    else if (this.ledBy === 'pointer') this.ledBy = undefined;
    this.editing.redraw();
  }

  release(at: Point | undefined): void {
    if (!at) {
      this.cancel();
      return;
    }
    this.moveTo(at, 'pointer');
    this.finish();
  }

  click(at: Point): void {
    this.editing.reveal(at);
  }

  step(direction: Direction, paints: boolean): void {
    const { left, top, right, bottom } = this.editing.sheet.frame;
    const to = plus(this.cursor, STEPS[direction]);
    const trails = paints && !this.gesture && this.editing.tool !== 'reveal';
    if (trails) this.begin(false, undefined);
    const column = Math.max(left, Math.min(right - 1, to.column));
    this.moveTo({ column, row: Math.max(top, Math.min(bottom - 1, to.row)) }, 'keys');
    if (trails) this.finish();
    else this.editing.say(this.description);
  }

  /** A shape takes two presses, one at each end. */
  tap(erases: boolean): void {
    this.ledBy = 'keys';
    if (this.gesture) {
      this.finish();
      return;
    }
    if (!erases && this.editing.tool === 'reveal') {
      this.editing.reveal(this.cursor);
      return;
    }
    this.begin(erases, this.shape);
    if (this.shape) this.editing.say(this.editing.words.anchored, 'info');
    else this.finish();
  }

  cancel(): void {
    this.gesture = undefined;
    this.editing.say(this.editing.words.cancelled);
  }

  /** The cell under the cursor, and what is wrong there. */
  get description(): string {
    const { sheet, words, session } = this.editing;
    const { column, row } = minus(this.cursor, sheet.placed.corner);
    const tile = sheet.tileAt(this.cursor);
    if (tile === undefined) return words.pastEdge(row + 1, column + 1);
    const name = helpWords[session.words.language].tile[tile] ?? words.noTile;
    const found = this.editing.findingsAt(this.cursor).map(({ message }) => message);
    return [words.cell(row + 1, column + 1, name), ...found].join(' ');
  }

  /** There is one player, so it takes no shape. */
  private get shape(): Shape | undefined {
    const { tool, brush } = this.editing;
    return tool === 'pencil' || tool === 'reveal' || brush === 'player' ? undefined : tool;
  }

  private begin(erases: boolean, shape: Shape | undefined): void {
    const brush = erases ? 'eraser' : this.editing.brush;
    this.gesture = { brush, shape, from: this.cursor, points: [this.cursor] };
    this.editing.redraw();
  }

  private moveTo(at: Point, by: Pen['ledBy']): void {
    const { gesture, cursor } = this;
    if (gesture) {
      // A fast drag reports only some of the cells that it crosses.
      const points = gesture.shape
        ? pointsOf(gesture.shape, gesture.from, at)
        : gesture.points.concat(pointsOf('line', cursor, at).slice(1));
      this.gesture = { ...gesture, points };
    }
    this.cursor = at;
    this.ledBy = by;
  }

  private finish(): void {
    const { gesture } = this;
    this.gesture = undefined;
    if (gesture) this.editing.paint(gesture);
  }
}
