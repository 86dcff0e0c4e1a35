/** What Snake's page asks of its host. */
export interface SnakeRequests {
  ready: () => void;
  /** Keeps the higher of this and what any window has stored, and gives that. */
  offerScore: (score: number) => number;
}
