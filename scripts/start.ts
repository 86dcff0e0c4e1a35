import { randomBytes } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { main as build } from './build';
import { packageExtension } from './package';
import { CACHE, messageOf, ROOT, runProgram } from './programs';
import { findCodeServer, installExtension, startCodeServer } from './vscode/code-server';
import { AS_DESKTOP, downloadDesktop, findDesktop, OLDEST_VERSION } from './vscode/desktop';
import { profileArguments, settingsFile, writeSettings } from './vscode/profile';

const LEVELS = join(ROOT, 'levels');
const OPEN_LEVELS = ['--new-window', `--extensionDevelopmentPath=${ROOT}`, LEVELS];

const ROUTES: Record<string, () => void | Promise<void>> = {
  'The installed VS Code': openInstalled,
  'A downloaded VS Code': openDownloaded,
  'code-server': serve,
};

/** `npm start`: opens `levels/`, with the extension loaded, in the first VS Code that works. */
export async function main(): Promise<void> {
  await build();
  for (const [name, open] of Object.entries(ROUTES)) {
    try {
      await open();
      return;
    } catch (error) {
      console.log(`${name} cannot be used. ${messageOf(error)}`);
    }
  }
  throw new Error(
    `\nInstall VS Code ${OLDEST_VERSION} or newer from https://code.visualstudio.com, and run ` +
      'npm start again.\nOn a machine with no display, install code-server or micromamba instead.',
  );
}

function openInstalled(): void {
  runProgram(findDesktop(), OPEN_LEVELS);
  console.log(`Opened ${LEVELS} in VS Code.`);
}

async function openDownloaded(): Promise<void> {
  const executable = await downloadDesktop();
  const args = [...profileArguments(keptProfile('desktop')), ...OPEN_LEVELS];
  // Electron refuses to start its sandbox as root.
  if (process.getuid?.() === 0) args.push('--no-sandbox');
  runProgram(executable, args, { env: { ...process.env, ...AS_DESKTOP } });
}

async function serve(): Promise<void> {
  findCodeServer();
  const profile = keptProfile('browser');
  const vsix = join(profile, 'extension.vsix');
  packageExtension(vsix);
  // The version number stays the same between builds, so the last one has to go first.
  rmSync(join(profile, 'ext'), { recursive: true, force: true });
  installExtension(profile, vsix);

  const password = randomBytes(12).toString('hex');
  const server = await startCodeServer({ profile, password, folder: LEVELS });
  console.log(`
Sokoban Studio is ready. Open it in a browser:

  Address:  ${server.origin}/
  Password: ${password}

Press Ctrl+C to stop.`);
  await server.ended;
  await server.stop();
  console.error('code-server has stopped.');
  process.exitCode = 1;
}

/** A profile whose settings are the user's own after the first start. */
function keptProfile(name: string): string {
  const profile = join(CACHE, name);
  if (!existsSync(settingsFile(profile))) writeSettings(profile);
  return profile;
}
