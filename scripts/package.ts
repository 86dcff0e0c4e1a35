import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { name, version } from '../package.json';
import { main as build } from './build';
import { ROOT, runPackage } from './programs';

/** `npm run package [-- --out PATH]`. By default it leaves one .vsix in the project's root. */
export async function main(args: string[]): Promise<void> {
  const { out } = parseArgs({ args, options: { out: { type: 'string' } } }).values;
  await build();
  const current = `${name}-${version}.vsix`;
  console.log(packageExtension(resolve(out ?? current)));
  if (out) return;
  for (const file of readdirSync(ROOT)) {
    if (file !== current && file.startsWith(`${name}-`) && file.endsWith('.vsix')) {
      rmSync(join(ROOT, file));
    }
  }
}

/** Packs what is in `dist/` now, with the other files that package.json lists. Gives vsce's log. */
export function packageExtension(vsix: string): string {
  mkdirSync(dirname(vsix), { recursive: true });
  const flags = ['--no-dependencies', '--allow-missing-repository', '--no-rewrite-relative-links'];
  // Not vsce's API, which ends the whole process on some errors.
  return runPackage('@vscode/vsce/vsce', ['package', ...flags, '--out', vsix], { stdio: 'pipe' });
}
