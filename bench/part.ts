/** Measures something, and gives a table. It throws if the product's answer was not the right one. */
export type Part = (setting: Setting) => Row[] | Promise<Row[]>;

export interface Setting {
  /** The folder of published levels. */
  readonly corpus: string;
  /** An empty folder, removed afterwards. */
  readonly scratch: string;
}

/** Cells by their column's heading. */
export type Row = Record<string, string>;

/** The same numbers below `limit` on every run. */
export function seeded(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}
