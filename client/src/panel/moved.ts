/** A file, a folder or an untitled text went from one URI to another. */
export interface Move {
  readonly from: string;
  readonly to: string;
}

/** Where a document is after a move. Gives nothing if the move did not take it along. */
export function afterMove(uri: string, { from, to }: Move): string | undefined {
  return uri === from || uri.startsWith(`${from}/`) ? to + uri.slice(from.length) : undefined;
}
