import { existsSync, writeFileSync } from 'node:fs';
import { Failure, failureOf } from '../failure';
import { printFile } from '../terminal';
import { replaceFile } from './replace-file';

export interface OutputOptions {
  readonly output?: string;
  readonly force?: boolean;
}

/** Writes UTF-8 to the file of `-o`, or else to standard output. */
export function writeOutput(text: string, { output = '-', force }: OutputOptions): void {
  const bytes = Buffer.from(text);
  try {
    if (output === '-') printFile(bytes, text);
    else if (force && existsSync(output)) replaceFile(output, bytes);
    else writeFileSync(output, bytes, { flag: 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw failureOf(error, output);
    throw new Failure(`${output}: this file exists. Add --force to replace it.`);
  }
}
