/** A search that can take turns with others. It hands the solutions that it finds to `Best`. */
export interface Strategy {
  /** Expands one position. False once it has proven that there is nothing better to find. */
  advance(): boolean;
  /** Gives its memory back to the budget. */
  release(): void;
}
