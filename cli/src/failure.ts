import { getSystemErrorMap } from 'node:util';
import { tell } from './terminal';

export const Exit = { BadInput: 1, CouldNotRun: 2 } as const;
export type Exit = (typeof Exit)[keyof typeof Exit];

/** What ends the work on one file, or the whole command. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exit: Exit = Exit.CouldNotRun,
  ) {
    super(message);
  }
}

/** The worst status of a run is the one that it ends with. */
export function raiseExit(exit: Exit): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), exit);
}

/** Says what went wrong, and lets the run go on. A `Failure` names its own subject. */
export function report(error: unknown, subject?: string): void {
  const { message, exit } = failureOf(error, subject);
  tell(`sok: ${message}`);
  raiseExit(exit);
}

export function failureOf(error: unknown, subject?: string): Failure {
  if (error instanceof Failure) return error;
  const { errno, message } = error as NodeJS.ErrnoException;
  const cause = getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
  return new Failure(subject === undefined ? cause : `${subject}: ${cause}`);
}
