import type { Size } from '#core/board/cell';
import { select, type Selection } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { clamp } from '../graph/geometry';
import type { Spot } from './hand';

/** Sizes of a cell, in pixels. */
const LARGEST_FIT = 88;
const CLOSEST = 160;
/** A board whose cells would be smaller than this opens on the player, at `COMFORTABLE`. */
const SMALLEST_FIT = 11;
const COMFORTABLE = 24;
/** In cells smaller than this, the keeper needs a ring to be found. */
const TINY = 14;
/** Under this many device pixels a cell, rounding down would waste too much of the panel. */
const SMALLEST_SNAPPED = 8;
/** The share of the view on each side that the player is kept out of. */
const RIM = 0.2;

/** Pan and zoom over a board. The scale is the size of a cell. */
export class Camera {
  /** Whether the pointer that is down belongs to a `Hand`. */
  isHeld = false;
  private readonly zoom = zoom<HTMLElement, unknown>().clickDistance(6);
  private readonly selection: Selection<HTMLElement, unknown, null, undefined>;
  private size: Size = { width: 1, height: 1 };
  private margin = 0;
  private room: Size = { width: 1, height: 1 };
  /** The zoom is the user's own, and so outlasts a change of size. */
  private isChosen = false;
  private corner?: Spot;
  private placed = { cell: 1, left: 0, top: 0 };

  constructor(
    private readonly viewport: HTMLElement,
    private readonly board: HTMLElement,
  ) {
    this.zoom
      .extent(() => [
        [0, 0],
        [this.room.width, this.room.height],
      ])
      .filter((event: Event) => this.pansOrZooms(event))
      .wheelDelta(({ deltaY }: WheelEvent) => -clamp(deltaY, -25, 25) / 100)
      .on('zoom', ({ sourceEvent, transform }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (sourceEvent) this.isChosen = transform.k !== this.usual;
        this.place();
      });
    this.selection = select(viewport).call(this.zoom).on('dblclick.zoom', null);
  }

  /** For a new board or a new size of the viewport. `margin` cells are left free on each side. */
  frame(size: Size, margin: number, focus: Spot | undefined, corner?: Spot): void {
    const { clientWidth, clientHeight } = this.viewport;
    this.room = { width: clientWidth || 1, height: clientHeight || 1 };
    this.size = size;
    this.margin = margin;
    this.zoom.scaleExtent([this.fitting, CLOSEST]).translateExtent([
      [-margin, -margin],
      [size.width + margin, size.height + margin],
    ]);
    const before = this.corner;
    this.corner = corner;
    const isPanned = this.isChosen || (this.fitting < SMALLEST_FIT && this.scale === COMFORTABLE);
    if (before && corner && isPanned)
      this.zoom.translateBy(this.selection, corner.column - before.column, corner.row - before.row);
    else if (this.isChosen) this.zoom.scaleBy(this.selection, 1);
    else this.lookAt(focus, this.usual);
  }

  /** Forgets the user's zoom, ahead of another level. */
  reset(): void {
    this.isChosen = false;
    this.corner = undefined;
  }

  /** In pixels. */
  panBy(across: number, down: number): void {
    this.zoom.translateBy(this.selection, across / this.scale, down / this.scale);
  }

  /** About the focus if that is in view, so that zooming in does not lose it. */
  zoomBy(factor: number, focus: Spot | undefined): void {
    const [x, y] = focus ? this.pointOf(focus) : [-1, -1];
    const isSeen = x >= 0 && y >= 0 && x <= this.room.width && y <= this.room.height;
    this.zoom.scaleBy(this.selection, factor, isSeen ? [x, y] : undefined);
    this.isChosen = this.scale !== this.usual;
  }

  showAll(): void {
    this.lookAt(undefined, this.fitting);
    this.isChosen = this.fitting !== this.usual;
  }

  /** Pans just far enough to keep this cell off the rim. */
  follow(focus: Spot): void {
    const [x, y] = this.pointOf(focus);
    const back = (at: number, length: number): number =>
      (clamp(at, length * RIM, length * (1 - RIM)) - at) / this.scale;
    const [across, down] = [back(x, this.room.width), back(y, this.room.height)];
    if (across || down) this.zoom.translateBy(this.selection, across, down);
  }

  spotAt({ clientX, clientY }: MouseEvent): Spot {
    const { x, y } = this.viewport.getBoundingClientRect();
    const { cell, left, top } = this.placed;
    return {
      column: Math.floor((clientX - x - left) / cell),
      row: Math.floor((clientY - y - top) / cell),
    };
  }

  private pansOrZooms(event: Event): boolean {
    if (event instanceof WheelEvent) return event.ctrlKey || event.metaKey;
    return !this.isHeld && !(event instanceof MouseEvent && event.button === 2);
  }

  private lookAt(focus: Spot | undefined, scale: number): void {
    const { width, height } = this.size;
    const [x, y] = focus ? [focus.column + 0.5, focus.row + 0.5] : [width / 2, height / 2];
    this.zoom.transform(this.selection, zoomIdentity.scale(scale));
    this.zoom.translateTo(this.selection, x, y);
  }

  /** Panning only shifts a layer; the board is laid out again only when its cells change size. */
  private place(): void {
    const { board, size, room } = this;
    const { k, x, y } = zoomTransform(this.viewport);
    const cell = snapped(k);
    // What snapping takes off is shared about the middle of the view.
    const shift = (at: number, length: number): number =>
      Math.round(length / 2 + ((at - length / 2) * cell) / k);
    const [left, top] = [shift(x, room.width), shift(y, room.height)];
    this.placed = { cell, left, top };
    board.style.setProperty('--cell', `${cell}px`);
    board.style.width = `${cell * size.width}px`;
    board.style.height = `${cell * size.height}px`;
    board.style.translate = `${left}px ${top}px`;
    board.toggleAttribute('data-tiny', cell < TINY);
    this.viewport.toggleAttribute('data-zoomable', k > this.fitting || cell < COMFORTABLE);
  }

  private pointOf({ column, row }: Spot): [number, number] {
    return zoomTransform(this.viewport).apply([column + 0.5, row + 0.5]);
  }

  private get scale(): number {
    return zoomTransform(this.viewport).k;
  }

  private get fitting(): number {
    const { room, size, margin } = this;
    const fit = (side: keyof Size): number => room[side] / (size[side] + 2 * margin);
    return snapped(Math.min(LARGEST_FIT, fit('width'), fit('height')));
  }

  private get usual(): number {
    return this.fitting < SMALLEST_FIT ? COMFORTABLE : this.fitting;
  }
}

/** A cell is a whole number of device pixels, which keeps the patterns sharp. */
function snapped(cell: number): number {
  const pixels = cell * devicePixelRatio;
  return (pixels < SMALLEST_SNAPPED ? pixels : Math.floor(pixels + 1e-6)) / devicePixelRatio;
}
