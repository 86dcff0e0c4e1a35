import type { Look } from '#core/art/look';
import { drawTerrain } from '#core/art/terrain';
import { drawTiles } from '#core/art/tiles';
import { OFF_BOARD } from '#core/board/cell';
import type { Level } from '#core/board/level';
import type { Position } from '#core/game/position';
import type { Bump } from '../session/frame';
import { Crates } from './crates';
import { Marks } from './marks';
import * as motion from './motion';
import { Piece, svgLayer } from './piece';

const OBSTACLE =
  '<rect x="3" y="3" width="58" height="58" rx="9"/><path d="M23 23l18 18m0-18L23 41"/>';

/** One level, drawn once and then patched: a move touches only the nodes that it changes. */
export class Drawing {
  readonly marks: Marks;
  private readonly crates: Crates;
  private readonly keeper: Piece;
  private readonly obstacle: Piece;
  private position?: Position;
  private bump?: Bump;

  constructor(
    root: HTMLElement,
    private readonly level: Level,
    private readonly look: Look,
  ) {
    const terrain = svgLayer(level);
    terrain.innerHTML = drawTiles(look) + drawTerrain(level, look);
    this.crates = new Crates(level, look);
    this.keeper = new Piece(level, 'keeper');
    this.obstacle = new Piece(level, 'obstacle');
    this.obstacle.draw(OBSTACLE);
    this.marks = new Marks(level, look.palette);
    const { onFloor, onBoxes, hint, looks } = this.marks;
    const { resting, moving } = this.crates;
    root.replaceChildren(
      terrain,
      onFloor,
      resting,
      moving.node,
      onBoxes,
      this.obstacle.node,
      this.keeper.node,
      looks,
      hint.node,
    );
  }

  show(position: Position, bump: Bump | undefined): void {
    const { keeper, position: before } = this;
    const { state } = position;
    const pose = state.won ? 'cheer' : (bump?.direction ?? position.facing);
    if (keeper.node.dataset.pose !== pose) keeper.node.dataset.pose = pose;
    keeper.draw(this.look.player(pose, this.level.goals.has(state.player)));
    keeper.moveTo(state.player);
    this.crates.show(state.boxes);
    this.obstacle.moveTo(bump?.obstacle ?? OFF_BOARD);

    if (bump && bump !== this.bump) motion.bump(keeper.art, bump.direction);
    if (before && before.state.player !== state.player) motion.waddle(keeper.art, position.moves);
    if (before && !before.state.won && state.won) motion.celebrate(keeper.node, keeper.art);
    this.position = position;
    this.bump = bump;
  }
}
