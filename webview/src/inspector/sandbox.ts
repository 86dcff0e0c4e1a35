import type { BrokenMachine } from './broken-machine';
import type { Quiz } from './quiz';

/** What takes the board and the keys from the game. It has no way to the host, so nothing is saved. */
export type Sandbox = BrokenMachine | Quiz;
