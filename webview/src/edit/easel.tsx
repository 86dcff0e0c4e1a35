import { CELL } from '#core/art/shapes';
import { drawStill } from '#core/art/still';
import { minus, plus, type Point } from '#core/edits/paint-shapes';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Hand } from '../board/hand';
import { useLook } from '../board/theme';
import { Viewport } from '../board/viewport';
import type { Editing } from './editing';
import { Marks, Typos } from './marks';
import { sizeOf } from './sheet';
import { Sketch } from './sketch';

/** The grid runs past any view. */
const FAR = 600 * CELL;
/** A board of more cells is drawn anew only when a stroke ends. */
const LARGEST_LIVE = 40 * 40;

/** The sheet in its viewport: the grid, the board with the stroke under way, and the marks. */
export function Easel({ editing }: { readonly editing: Editing }): VNode {
  const { sheet, pen, drawing, session } = editing;
  const { gesture, cursor, ledBy } = pen;
  const look = useLook();
  const preview = useMemo(() => gesture && sheet.after(gesture), [gesture, sheet.placed]);
  const isSketched =
    sheet.placed.canvas.reduce((cells, row) => cells + row.length, 0) > LARGEST_LIVE;
  const { canvas, corner } = preview && !isSketched ? preview : sheet.placed;
  const still = useMemo(
    () => ({ __html: canvas.length > 0 ? drawStill(canvas, look) : '' }),
    [canvas, look],
  );

  const { left, top, right, bottom } = sheet.frame;
  const first = { column: left, row: top };
  const size = { width: right - left, height: bottom - top };
  const hand: Hand = {
    press: (at, event) => pen.press(plus(at, first), event),
    hover: (at) => pen.hover(at && plus(at, first)),
    release: (at) => pen.release(at && plus(at, first)),
    click: (at) => pen.click(plus(at, first)),
  };
  const { width, height } = sizeOf(canvas);
  const viewBox = [left, top, size.width, size.height].map((cells) => cells * CELL).join(' ');
  return (
    <Viewport
      words={session.words}
      size={size}
      corner={first}
      subject={String(sheet.turns)}
      focus={ledBy === 'keys' ? minus(cursor, first) : undefined}
      hand={hand}
      wheelPans
    >
      <div
        class="paper"
        role="application"
        tabIndex={0}
        aria-label={editing.words.sheet(width, height)}
        data-test="sheet"
        data-tool={editing.tool}
      >
        <svg viewBox={viewBox} aria-hidden="true">
          <pattern id="paper" width={CELL} height={CELL} patternUnits="userSpaceOnUse">
            <path class="rule" d={`M0 0h${CELL}v${CELL}h-${CELL}z`} />
          </pattern>
          <rect x={-FAR} y={-FAR} width={2 * FAR} height={2 * FAR} fill="url(#paper)" />
          <g transform={moveTo(corner)} data-test="canvas" data-rows={canvas.join('\n')}>
            <rect class="extent" width={width * CELL} height={height * CELL} />
            <g dangerouslySetInnerHTML={still} />
            <Typos canvas={canvas} />
          </g>
        </svg>
        <svg viewBox={viewBox} aria-hidden="true">
          {isSketched && gesture && preview && (
            <g transform={moveTo(preview.corner)}>
              <Sketch preview={preview} points={gesture.points} look={look} />
            </g>
          )}
          {drawing && !gesture && (
            <g transform={moveTo(editing.corner)}>
              <Marks drawing={drawing} look={look} />
            </g>
          )}
          {ledBy && (
            <g class={`cursor ${gesture && !preview ? 'refused' : ''}`} transform={moveTo(cursor)}>
              <rect width={CELL} height={CELL} rx={5} />
              <rect width={CELL} height={CELL} rx={5} />
            </g>
          )}
        </svg>
      </div>
    </Viewport>
  );
}

function moveTo({ column, row }: Point): string {
  return `translate(${column * CELL} ${row * CELL})`;
}
