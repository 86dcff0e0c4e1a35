import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build, type Plugin } from 'esbuild';
import { launchChromium } from '../chromium';
import { ROOT } from '../programs';
import { startCodeServer, workbenchUrl } from '../vscode/code-server';
import { AS_DESKTOP } from '../vscode/desktop';
import { profileArguments, writeSettings } from '../vscode/profile';
import type { SuiteRun } from './suites';

/** What the workbench logs on every start, in among the tests' output. */
const CHATTER =
  /^(Resolv\w+ connection|Creating a socket|\[reconnection|\[Service Worker|\w+ (fetching )?additional builtin)/;

interface Host {
  profile: string;
  workspace: string;
  /** The bundle that exports `run()`. */
  entry: string;
}

/** Runs the suite inside the extension host of a desktop VS Code. */
export function runInDesktop(executable: string, suite: SuiteRun, report: string): Promise<void> {
  // On Windows, test-electron hands its arguments to a shell as they are.
  const quote = (word: string): string => (process.platform === 'win32' ? `"${word}"` : word);
  return withHost(suite, report, async ({ profile, workspace, entry }) => {
    // The options' names stay bare, or test-electron would add folders of its own.
    const folders = profileArguments(profile).map((word) =>
      word.startsWith('--') ? word : quote(word),
    );
    await runTests({
      vscodeExecutablePath: executable,
      extensionDevelopmentPath: quote(ROOT),
      extensionTestsPath: quote(entry),
      extensionTestsEnv: AS_DESKTOP,
      launchArgs: [quote(workspace), ...folders],
    });
  });
}

/** Runs the suite inside the extension host of code-server, with Chromium as its window. */
export function runInCodeServer(suite: SuiteRun, report: string, timeout: number): Promise<void> {
  return withHost(suite, report, async ({ profile, workspace, entry }) => {
    const paths = { extensionDevelopmentPath: ROOT, extensionTestsPath: entry };
    const server = await startCodeServer({ profile });
    try {
      const code = await exitCodeOf(workbenchUrl(server.origin, workspace, paths), timeout);
      if (code !== 0) throw new Error(`The extension host ended with ${code}.`);
    } finally {
      await server.stop();
    }
  });
}

async function exitCodeOf(url: string, timeout: number): Promise<number> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.exposeFunction('codeAutomationLog', (_type: string, args: unknown[]) => {
      if (!CHATTER.test(String(args[0]))) console.log(...args);
    });
    await page.addInitScript('self.codeAutomationExit = (code) => { self.exit = { code }; };');
    await page.goto(url, { timeout });
    await page.waitForFunction('self.exit', undefined, { timeout, polling: 100 });
    return await page.evaluate<number>('self.exit.code');
  } finally {
    await browser.close();
  }
}

async function withHost(
  { files, scratch, grep }: SuiteRun,
  report: string,
  use: (host: Host) => Promise<void>,
): Promise<void> {
  await build({
    entryPoints: [join(ROOT, 'test/host/index.ts'), ...files],
    outbase: join(ROOT, 'test/host'),
    outdir: scratch,
    bundle: true,
    platform: 'node',
    packages: 'external',
    define: {
      'process.env.SOK_TALLY': JSON.stringify(report),
      'process.env.SOK_GREP': JSON.stringify(grep ?? ''),
    },
    plugins: [sourceDirname],
  });
  const profile = realpathSync(mkdtempSync(join(tmpdir(), 'sok-')));
  try {
    const workspace = join(profile, 'workspace');
    mkdirSync(workspace);
    writeSettings(profile);
    await use({ profile, workspace, entry: join(scratch, 'index.js') });
  } finally {
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Lets a bundled test find its fixtures, as it would under tsx. */
const sourceDirname: Plugin = {
  name: 'source-dirname',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      loader: 'ts',
      contents: `const __dirname = ${JSON.stringify(dirname(path))};${readFileSync(path, 'utf8')}`,
    }));
  },
};
