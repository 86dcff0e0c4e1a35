import { columnOf, rowOf } from '#core/board/cell';
import type { Game } from '#core/game/game';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Bump } from '../session/frame';
import type { Words } from '../words';
import { Drawing } from './drawing';
import { type Gesture, useGlide } from './glide';
import type { Hand } from './hand';
import type { Marked } from './marks';
import { usesScreenReader } from './reading';
import { useLook } from './theme';
import { Viewport } from './viewport';

const SLIDE_MS = 110;

interface BoardProps {
  readonly words: Words;
  /** The level's id. */
  readonly subject: string;
  readonly game: Pick<Game, 'level' | 'position'>;
  /** What led to the game's position, if it is to be played out. */
  readonly gesture?: Gesture;
  readonly bump?: Bump;
  readonly marked: Marked;
  readonly dimmed: boolean;
  /** The time between moves, where it is known. A slide never takes longer. */
  readonly moveMs?: number;
  readonly hand?: Hand;
  readonly onWheel?: (event: WheelEvent) => void;
  /** Laid over the board. */
  readonly children?: ComponentChildren;
}

/** The board of a game, which keeps the player in view. */
export function Board({
  game,
  gesture,
  bump,
  marked,
  dimmed,
  moveMs = SLIDE_MS,
  children,
  ...viewing
}: BoardProps): VNode {
  const { level } = game;
  const glide = useGlide(level, gesture);
  const { position } = glide ?? game;
  const board = useRef<HTMLDivElement>(null);
  const drawing = useRef<Drawing | undefined>(undefined);
  const look = useLook();

  useLayoutEffect(() => {
    if (board.current) drawing.current = new Drawing(board.current, level, look);
  }, [level, look]);
  useLayoutEffect(() => drawing.current?.show(position, bump), [level, look, position, bump]);
  useLayoutEffect(() =>
    drawing.current?.marks.show(glide ? { deadSquares: marked.deadSquares } : marked),
  );

  const { player } = position.state;
  const focus = { column: columnOf(level, player), row: rowOf(level, player) };
  // A screen reader keeps the arrow keys to itself, unless the focus is in an application.
  const role = usesScreenReader()
    ? ({ role: 'application', tabIndex: 0 } as const)
    : ({ role: 'img' } as const);
  return (
    <Viewport {...viewing} size={level} focus={focus}>
      <div
        class={dimmed ? 'board dimmed' : 'board'}
        ref={board}
        {...role}
        aria-label={viewing.words.board(level.width, level.height)}
        data-test="board"
        style={{ '--slide': `${Math.min(SLIDE_MS, glide?.moveMs ?? moveMs)}ms` }}
      />
      {children}
    </Viewport>
  );
}
