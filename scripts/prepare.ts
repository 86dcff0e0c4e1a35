import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { name } from '../package.json';
import { main as build } from './build';
import { ROOT } from './programs';

/** npm runs this before it packs, and so before it installs from a git URL. */
export async function main(): Promise<void> {
  await build();
  unlinkTemporaryClone();
}

/**
 * For `npm install -g` of a git URL, npm runs a second npm in a temporary clone, which inherits
 * `global` and links that clone into place. The package would be unpacked through the link, and
 * deleted with the clone.
 */
function unlinkTemporaryClone(): void {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isSecondNpm } = process.env;
  if (!prefix || isSecondNpm || !basename(ROOT).startsWith('git-clone')) return;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(ROOT)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}
