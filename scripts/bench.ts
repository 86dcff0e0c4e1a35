import { runBench } from '../bench/run';
import { main as build } from './build';

/** `npm run bench [-- PART...]` */
export async function main(parts: string[]): Promise<void> {
  await build();
  await runBench(parts);
}
