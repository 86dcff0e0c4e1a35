import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from '../chromium';
import { packageExtension } from '../package';
import { messageOf, ROOT, runPackage } from '../programs';
import { findCodeServer } from '../vscode/code-server';
import { downloadDesktop } from '../vscode/desktop';
import { runInCodeServer, runInDesktop } from './host';
import { failure, isEmpty, NOTHING, tallyOf, type Tally } from './tally';

const TIME_LIMIT_MS = 20 * 60_000;
const WORKBENCH_TIMEOUT_MS = 240_000;

export interface Suite {
  name: string;
  files: string[];
}

export interface SuiteRun extends Suite {
  /** An empty folder inside the project, for this run alone. */
  scratch: string;
  grep?: string;
}

/** One suite for each folder of `folder` that holds tests, with the slow ones last. */
export function findSuites(folder: string): Suite[] {
  const slow = ['host', 'workbench'];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({
      name,
      files: readdirSync(join(folder, name), { recursive: true, encoding: 'utf8' })
        .filter((file) => /\.test\.tsx?$/.test(file))
        .sort()
        .map((file) => join(folder, name, file)),
    }))
    .filter(({ name, files }) => files.length > 0 || slow.includes(name))
    .sort((a, b) => slow.indexOf(a.name) - slow.indexOf(b.name));
}

export async function runSuite(suite: SuiteRun): Promise<Tally> {
  if (suite.files.length === 0) return failure(`The ${suite.name} suite has no test files.`);
  const report = join(suite.scratch, 'tally.json');
  let run;
  try {
    run = await chooseRunner(suite, report);
  } catch (error) {
    return unavailable(suite, error);
  }
  const tally = await tallyOf(report, run);
  return isEmpty(tally) && !suite.grep ? failure(`The ${suite.name} suite has no tests.`) : tally;
}

/** Throws when the machine lacks a program that the suite needs. */
async function chooseRunner(suite: SuiteRun, report: string): Promise<() => void | Promise<void>> {
  if (suite.name === 'host') {
    try {
      const executable = await downloadDesktop();
      return () => runInDesktop(executable, suite, report);
    } catch (error) {
      console.log(`Using code-server, not desktop VS Code. ${messageOf(error)}`);
    }
  } else if (suite.name !== 'workbench') {
    return () => runMocha(suite, [], { SOK_TALLY: report });
  }

  findChromium();
  findCodeServer();
  if (suite.name === 'host') return () => runInCodeServer(suite, report, TIME_LIMIT_MS);
  return async () => {
    const vsix = join(suite.scratch, 'extension.vsix');
    await packageExtension(vsix);
    const hooks = join(ROOT, 'test/support/shared-workbench.ts');
    // tsx again, since Mocha would load the hooks before what .mocharc.json requires.
    const args = ['-r', 'tsx/cjs', '-r', hooks, '--timeout', String(WORKBENCH_TIMEOUT_MS)];
    runMocha(suite, args, { SOK_TALLY: report, SOK_VSIX: vsix });
  };
}

function runMocha({ files, grep }: SuiteRun, args: string[], env: NodeJS.ProcessEnv): void {
  const reporter = join(ROOT, 'test/support/reporter.ts');
  runPackage(
    'mocha/bin/mocha.js',
    [
      ...args,
      '--reporter',
      reporter,
      '--forbid-only',
      ...(grep ? [`--grep=${grep}`] : []),
      ...files,
    ],
    { env: { ...process.env, ...env }, timeout: TIME_LIMIT_MS },
  );
}

/** Counts the tests in the text, since a host test cannot even be loaded outside VS Code. */
function unavailable({ name, files }: Suite, cause: unknown): Tally {
  const tests = files.flatMap((file) => readFileSync(file, 'utf8').match(/\bit\(/g) ?? []);
  const count = Math.max(tests.length, 1);
  console.log(`The ${name} tests are skipped. ${messageOf(cause)}`);
  if (process.env.CI !== 'true') return { ...NOTHING, skipped: count };
  return { ...failure('Under CI=true, that is a failure.'), skipped: count };
}
