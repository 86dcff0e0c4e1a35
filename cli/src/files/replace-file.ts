import { accessSync, constants, statSync } from 'node:fs';
import { sync as writeAtomically } from 'write-file-atomic';
import { Failure } from '../failure';

/** Whatever happens, the file is left whole: all old, or all new. */
export function replaceFile(path: string, bytes: Uint8Array): void {
  // A rename would put a new file in the place of a pipe, or of a file that is read-only.
  if (!statSync(path).isFile()) throw new Failure(`${path}: only a plain file can be replaced.`);
  accessSync(path, constants.W_OK);
  writeAtomically(path, Buffer.from(bytes));
}
