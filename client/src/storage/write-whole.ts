import { access, constants, mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeAtomically from 'write-file-atomic';
import { codeOf, retryIfBusy } from './busy';

/** Whatever happens, the file is left whole: all old, or all new. */
export async function writeWhole(path: string, bytes: Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  // A rename would put a new file in the place of one that is read-only.
  await access(path, constants.W_OK).catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT') throw error;
  });
  await retryIfBusy(() => writeAtomically(path, Buffer.from(bytes)));
}

/** Gives false if the name is taken. Of two processes that want one name, only one gets it. */
export async function createWhole(path: string, bytes: Uint8Array): Promise<boolean> {
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(path, '', { flag: 'wx' });
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
  try {
    await retryIfBusy(() => writeAtomically(path, Buffer.from(bytes)));
    return true;
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  }
}
