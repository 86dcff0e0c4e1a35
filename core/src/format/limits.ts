export const LIMITS = {
  /** Bytes on disk, or characters in an editor. */
  file: 32 * 1024 * 1024,
  /** A board's width, and its height. */
  side: 256,
  /** In one record, expanded. */
  moves: 5_000_000,
  /** Cells and moves in one file, expanded. */
  total: 64_000_000,
  /** Groups within groups in run-length text. */
  nesting: 32,
} as const;

export type Limit = keyof typeof LIMITS;

/** Each of these takes far more memory than its text, so a file's size alone is no bound. */
export const MOST_IN_FILE = { lines: 1_500_000, levels: 100_000, records: 200_000 } as const;

export type FilePart = keyof typeof MOST_IN_FILE;
