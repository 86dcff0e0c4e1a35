import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { statSync } from 'node:fs';
import { basename, delimiter, join, resolve } from 'node:path';

export const ROOT = resolve(__dirname, '..');
/** Ignored by git; holds everything that the scripts install or leave behind. */
export const CACHE = join(ROOT, '.cache');

/** The full path of the first of `names` that is on PATH. */
export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((end) => join(folder, name + end))))
    .find(isFile);
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Runs a program to its end, and throws unless it succeeds. Gives its output, if piped. */
export function runProgram(
  program: string,
  args: string[],
  options: SpawnSyncOptions = {},
): string {
  const settings: SpawnSyncOptions = { cwd: ROOT, stdio: 'inherit', ...options };
  // Windows runs a .cmd shim only through its shell, which splits unquoted words at spaces.
  const { status, signal, error, output } = program.endsWith('.cmd')
    ? spawnSync([program, ...args].map((word) => `"${word}"`).join(' '), {
        ...settings,
        shell: true,
      })
    : spawnSync(program, args, settings);
  if (error) throw error;
  if (status !== 0) {
    throw new Error(
      `${basename(program)} ended with ${signal ?? String(status)}.\n${output.join('')}`.trim(),
    );
  }
  return output.join('');
}

/** Runs a program of an installed package by its path, so that no shim is needed. */
export function runPackage(script: string, args: string[], options?: SpawnSyncOptions): string {
  return runProgram(process.execPath, [join(ROOT, 'node_modules', script), ...args], options);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
