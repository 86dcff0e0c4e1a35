import { readFile, stat } from 'node:fs/promises';
import { decodeBuffer } from 'encoding-sniffer';
import type { URI } from 'vscode-uri';
import { checkSok, refuseFile, type SokFile } from '#core/checks/check-sok';
import { dialectOf } from '#core/format/dialect';
import { LIMITS } from '#core/format/limits';

/** Each keystroke in a `.way` asks for the same file again. */
let last: { stamp: string; file: SokFile } | undefined;

/** A level file that is not open in the editor. Gives nothing if there is none to read. */
export async function readFromDisk(uri: URI): Promise<SokFile | undefined> {
  if (uri.scheme !== 'file') return undefined;
  const stats = await stat(uri.fsPath).catch(() => undefined);
  if (!stats?.isFile()) return undefined;
  if (stats.size > LIMITS.file) return refuseFile(dialectOf(uri.path));
  const stamp = `${stats.mtimeMs} ${stats.ctimeMs} ${stats.size} ${uri.fsPath}`;
  if (last?.stamp !== stamp) {
    const bytes = await readFile(uri.fsPath).catch(() => undefined);
    if (!bytes) return undefined;
    const text = decodeBuffer(bytes, { defaultEncoding: 'utf-8' });
    last = { stamp, file: checkSok(text, dialectOf(uri.path)) };
  }
  return last.file;
}
