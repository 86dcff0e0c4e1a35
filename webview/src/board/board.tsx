import { PALETTES } from '#core/art/palette';
import type { Size } from '#core/board/cell';
import type { Game } from '#core/game/game';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Bump } from '../session/frame';
import { Drawing } from './drawing';
import type { Marked } from './marks';
import { useThemeKind } from './theme';

const LARGEST_CELL = 88;
/** Under this many device pixels a cell, rounding down would waste too much of the panel. */
const SMALLEST_SNAPPED_CELL = 8;
/** In cells smaller than this, the keeper needs a ring to be found. */
const TINY_CELL = 14;
const SLIDE_MS = 110;

interface BoardProps {
  readonly game: Pick<Game, 'level' | 'position'>;
  readonly bump?: Bump;
  readonly marked: Marked;
  readonly label: string;
  readonly dimmed: boolean;
  /** The time between moves, where it is known. A slide never takes longer. */
  readonly moveMs?: number;
}

/** The board, as large as fits the room that it is given. */
export function Board({
  game: { level, position },
  bump,
  marked,
  label,
  dimmed,
  moveMs = SLIDE_MS,
}: BoardProps): VNode {
  const room = useRef<HTMLDivElement>(null);
  const board = useRef<HTMLDivElement>(null);
  const drawing = useRef<Drawing | undefined>(undefined);
  const theme = useThemeKind();

  useLayoutEffect(() => {
    if (board.current) drawing.current = new Drawing(board.current, level, PALETTES[theme]);
  }, [level, theme]);

  useLayoutEffect(() => drawing.current?.show(position, bump), [level, theme, position, bump]);

  useLayoutEffect(() => drawing.current?.marks.show(marked));

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry && board.current) fit(board.current, level, entry.contentRect);
    });
    if (room.current) observer.observe(room.current);
    return () => observer.disconnect();
  }, [level]);

  return (
    <div class="room" ref={room} style={{ '--slide': `${Math.min(SLIDE_MS, moveMs)}ms` }}>
      <div
        class={dimmed ? 'board dimmed' : 'board'}
        ref={board}
        role="img"
        aria-label={label}
        data-test="board"
      />
    </div>
  );
}

/** A cell is a whole number of device pixels, which keeps the patterns sharp. */
function fit(board: HTMLElement, level: Size, room: Size): void {
  const { style } = board;
  const largest = Math.min(LARGEST_CELL, room.width / level.width, room.height / level.height);
  const pixels = largest * devicePixelRatio;
  const cell = (pixels < SMALLEST_SNAPPED_CELL ? pixels : Math.floor(pixels)) / devicePixelRatio;
  board.toggleAttribute('data-tiny', cell < TINY_CELL);
  style.setProperty('--cell', `${cell}px`);
  style.width = `${cell * level.width}px`;
  style.height = `${cell * level.height}px`;
  style.left = `${Math.round((room.width - cell * level.width) / 2)}px`;
  style.top = `${Math.round((room.height - cell * level.height) / 2)}px`;
}
