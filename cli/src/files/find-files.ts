import { readdirSync, realpathSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { Failure, report } from '../failure';
import { STANDARD_INPUT } from './source';

export interface FoundFile {
  readonly path: string;
  /** A `.txt` or `.xml` met in a folder, which may well be about something else. */
  readonly mayBeUnrelated: boolean;
}

const GENERAL_EXTENSIONS = ['txt', 'xml'];
const inNaturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/**
 * Does a job on each file named, and on each file with one of `extensions` in each folder named.
 * A file that fails is reported, and the rest go on.
 */
export async function forEachFile(
  paths: readonly string[],
  extensions: readonly string[],
  job: (file: FoundFile) => Promise<void>,
): Promise<void> {
  const seen = new Set<string>();
  for (const named of new Set(paths)) {
    for (const file of filesAt(named, extensions, seen)) {
      await job(file).catch((error: unknown) => report(error, file.path));
    }
  }
}

export function isFolder(path: string): boolean {
  try {
    return path !== STANDARD_INPUT && statSync(path).isDirectory();
  } catch {
    // Reading it will say what is wrong.
    return false;
  }
}

function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase();
}

function filesAt(named: string, extensions: readonly string[], seen: Set<string>): FoundFile[] {
  if (!isFolder(named)) return [{ path: named, mayBeUnrelated: false }];
  const isNew = !seen.has(realpathSync(named));
  const paths = [...walk(named, seen)].filter((path) => extensions.includes(extensionOf(path)));
  if (isNew && paths.length === 0) {
    const kinds = extensions.map((extension) => `.${extension}`).join(', ');
    report(new Failure(`${named}: this folder holds no file of these kinds: ${kinds}`));
  }
  return paths.map((path) => ({
    path,
    mayBeUnrelated: GENERAL_EXTENSIONS.includes(extensionOf(path)),
  }));
}

/** Follows links, and enters each real folder once. */
function* walk(folder: string, seen: Set<string>): Generator<string> {
  try {
    const real = realpathSync(folder);
    if (seen.has(real)) return;
    seen.add(real);
    const entries = readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
      .sort((one, other) => inNaturalOrder(one.name, other.name));
    for (const entry of entries) {
      const path = join(folder, entry.name);
      if (entry.isDirectory() || (entry.isSymbolicLink() && isFolder(path)))
        yield* walk(path, seen);
      else if (entry.isFile() || entry.isSymbolicLink()) yield path;
    }
  } catch (error) {
    report(error, folder);
  }
}
