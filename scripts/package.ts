import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { createVSIX } from '@vscode/vsce';
import { name, version } from '../package.json';
import { main as build } from './build';
import { ROOT } from './programs';

/** `npm run package [-- --out PATH]`. By default it leaves one .vsix in the project's root. */
export async function main(args: string[]): Promise<void> {
  const { out } = parseArgs({ args, options: { out: { type: 'string' } } }).values;
  await build();
  if (out) return packageExtension(resolve(out));

  const current = `${name}-${version}.vsix`;
  await packageExtension(join(ROOT, current));
  for (const file of readdirSync(ROOT)) {
    if (file !== current && file.startsWith(`${name}-`) && file.endsWith('.vsix')) {
      rmSync(join(ROOT, file));
    }
  }
}

/** Packs what is in `dist/` now, with the other files that package.json lists. */
export async function packageExtension(vsix: string): Promise<void> {
  mkdirSync(dirname(vsix), { recursive: true });
  await createVSIX({
    cwd: ROOT,
    packagePath: vsix,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
}
