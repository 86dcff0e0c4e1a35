import type { Dirent } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { decodeBuffer } from 'encoding-sniffer';
import { type URI, Utils } from 'vscode-uri';
import { checkSok, refuseFile, type SokFile } from '#core/checks/check-sok';
import { dialectOf } from '#core/format/dialect';
import { LIMITS } from '#core/format/limits';

/** The last level file: each keystroke in a `.way` asks for it again. */
let last: { stamp: string; file: SokFile } | undefined;

/** A file that is not open in the editor. Gives nothing if there is none to read. */
export async function readFromDisk(uri: URI): Promise<SokFile | undefined> {
  if (uri.scheme !== 'file') return undefined;
  const stats = await stat(uri.fsPath).catch(() => undefined);
  if (!stats?.isFile()) return undefined;
  if (stats.size > LIMITS.file) return refuseFile(dialectOf(uri.path));
  const stamp = `${stats.mtimeMs} ${stats.ctimeMs} ${stats.size} ${uri.fsPath}`;
  if (last?.stamp === stamp) return last.file;
  const bytes = await readFile(uri.fsPath).catch(() => undefined);
  if (!bytes) return undefined;
  const file = checkSok(decodeBuffer(bytes, { defaultEncoding: 'utf-8' }), dialectOf(uri.path));
  if (file.draft.dialect !== 'way') last = { stamp, file };
  return file;
}

export async function listFolder(uri: URI): Promise<Dirent[]> {
  return uri.scheme === 'file' ? readdir(uri.fsPath, { withFileTypes: true }).catch(() => []) : [];
}

/** The URIs of the `.way` files in a folder, and down to `depth` folders below it. */
export async function findWayFiles(folder: URI, depth: number): Promise<string[]> {
  const found: string[] = [];
  for (const entry of await listFolder(folder)) {
    const uri = Utils.joinPath(folder, entry.name);
    const isSearched = depth > 0 && !/^(\.|node_modules$)/.test(entry.name);
    if (entry.isDirectory() && isSearched) found.push(...(await findWayFiles(uri, depth - 1)));
    else if (/\.way$/i.test(entry.name)) found.push(uri.toString());
  }
  return found;
}
