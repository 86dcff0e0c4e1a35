import type { Bound } from './bound';
import type { Budget } from './budget';
import { type Distances, NEVER } from './distances';
import type { Floor, Square } from './floor';

const MOST_BOXES = 100;
const MOST_BOXES_TIMES_SQUARES = 40_000;
const NONE = -1;

/** Past this size, a matching and its tables take more than a few milliseconds. */
export function canMatch({ goals, live }: Floor): boolean {
  return goals <= MOST_BOXES && goals * live <= MOST_BOXES_TIMES_SQUARES;
}

/**
 * The cheapest way to give each box an end of its own, by the Hungarian method. After a push only
 * one box's distances differ, so one augmenting path mends the matching.
 */
export class Matching implements Bound {
  private readonly count: number;
  /** Where each box's distances begin in the table. */
  private readonly rows: Int32Array;
  /** Each end's box and price, and the same for trying out a push. */
  private readonly owners: Int32Array;
  private readonly prices: Int32Array;
  private readonly trialOwners: Int32Array;
  private readonly trialPrices: Int32Array;
  private readonly costs: Int32Array;
  private readonly cameFrom: Int32Array;
  /** The ends, with the `settled` ones of the last path search in front. */
  private readonly order: Int32Array;
  private settled = 0;
  private lastBox = 0;

  constructor(
    private readonly distances: Distances,
    private readonly budget: Budget,
  ) {
    const count = (this.count = distances.columns);
    this.rows = budget.ints(count);
    this.owners = budget.ints(count);
    this.prices = budget.ints(count);
    this.trialOwners = budget.ints(count);
    this.trialPrices = budget.ints(count);
    this.costs = budget.ints(count);
    this.cameFrom = budget.ints(count);
    this.order = budget.ints(count);
  }

  of(boxes: Int32Array, player: Square): number {
    const { count, owners, prices } = this;
    for (let index = 0; index < count; index++) {
      this.rows[index] = this.distances.rowOf(boxes[index]!, player);
      owners[index] = NONE;
      prices[index] = 0;
    }
    for (let index = 0; index < count; index++) {
      if (!this.assign(index, owners, prices)) return NEVER;
    }
    return this.total(owners);
  }

  after(index: number, box: Square, player: Square): number {
    const { count, rows, owners, trialOwners, prices, trialPrices } = this;
    for (let end = 0; end < count; end++) {
      trialOwners[end] = owners[end] === index ? NONE : owners[end]!;
      trialPrices[end] = prices[end]!;
    }
    const row = rows[index]!;
    rows[index] = this.distances.rowOf(box, player);
    const total = this.assign(index, trialOwners, trialPrices) ? this.total(trialOwners) : NEVER;
    rows[index] = row;
    return total;
  }

  /** After `of` gave `NEVER`: boxes, by index, and the fewer ends that are all they can reach. */
  shortage(): { boxes: number[]; ends: number[] } {
    const ends = Array.from(this.order.subarray(0, this.settled));
    return { boxes: [this.lastBox, ...ends.map((end) => this.owners[end]!)], ends };
  }

  private total(owners: Int32Array): number {
    const { table } = this.distances;
    let total = 0;
    for (let end = 0; end < this.count; end++) total += table[this.rows[owners[end]!]! + end]!;
    return total;
  }

  /** Finds the cheapest chain of hand-overs from a box to a free end, and carries it out. */
  private assign(box: number, owners: Int32Array, prices: Int32Array): boolean {
    const { count, rows, costs, cameFrom, order } = this;
    const { table } = this.distances;
    for (let end = 0; end < count; end++) {
      costs[end] = NEVER;
      order[end] = end;
    }
    let row = rows[box]!;
    let base = 0;
    let end = NONE;
    let settled = 0;
    for (;;) {
      let least = NEVER;
      let leastAt = NONE;
      for (let at = settled; at < count; at++) {
        const other = order[at]!;
        const distance = table[row + other]!;
        let cost = costs[other]!;
        if (distance !== NEVER && base + distance + prices[other]! < cost) {
          costs[other] = cost = base + distance + prices[other]!;
          cameFrom[other] = end;
        }
        if (cost < least || (cost === least && cost !== NEVER && owners[other] === NONE)) {
          least = cost;
          leastAt = at;
        }
      }
      if (leastAt === NONE) {
        this.settled = settled;
        this.lastBox = box;
        return false;
      }
      end = order[leastAt]!;
      order[leastAt] = order[settled]!;
      order[settled++] = end;
      if (owners[end] === NONE) break;
      row = rows[owners[end]!]!;
      base = least - table[row + end]! - prices[end]!;
    }
    this.budget.work(settled * count);
    for (let at = 0; at < settled; at++) prices[order[at]!]! += costs[end]! - costs[order[at]!]!;
    for (; cameFrom[end] !== NONE; end = cameFrom[end]!) owners[end] = owners[cameFrom[end]!]!;
    owners[end] = box;
    return true;
  }
}
