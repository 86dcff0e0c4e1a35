import { drawDeadlock, drawDeadSquares, drawHint } from '#core/art/marks';
import type { Palette } from '#core/art/palette';
import { OFF_BOARD } from '#core/board/cell';
import type { Level } from '#core/board/level';
import type { Deadlock } from '#core/game/deadlock';
import type { Push } from '../session/plan';
import { Piece, svgLayer } from './piece';

export interface Marked {
  readonly deadSquares?: boolean;
  readonly deadlock?: Deadlock;
  readonly push?: Push;
}

/** What analysis adds to a board. Each layer is drawn only when its own part changes. */
export class Marks {
  readonly onFloor: SVGSVGElement;
  readonly onBoxes: SVGSVGElement;
  readonly hint: Piece;
  private shown: Marked = {};

  constructor(
    private readonly level: Level,
    private readonly palette: Palette,
  ) {
    this.onFloor = svgLayer(level);
    this.onBoxes = svgLayer(level);
    this.hint = new Piece(level, 'next-push');
  }

  show(marked: Marked): void {
    const { level, palette, shown } = this;
    const { deadSquares, deadlock, push } = marked;
    this.shown = marked;
    if (deadSquares !== shown.deadSquares) {
      this.onFloor.innerHTML = deadSquares ? drawDeadSquares(level, palette) : '';
    }
    if (deadlock !== shown.deadlock) {
      this.onBoxes.innerHTML = deadlock ? drawDeadlock(level, deadlock, palette) : '';
    }
    if (push) this.hint.draw(drawHint(push.direction, palette));
    this.hint.moveTo(push?.box ?? OFF_BOARD);
  }
}
