import { homedir } from 'node:os';
import { join } from 'node:path';
import {
  downloadAndUnzipVSCode,
  ProgressReportStage,
  type ProgressReporter,
} from '@vscode/test-electron';
import { engines } from '../../package.json';
import { findOnPath, isFile, runProgram } from '../programs';

/** The version inside the code-server that the tests run on. */
const DOWNLOAD_VERSION = '1.114.0';
export const OLDEST_VERSION = engines.vscode.replace('^', '');

/** Replaces test-electron's spinner, which keeps turning after a failed download. */
const reporter: ProgressReporter = {
  report({ stage }) {
    if (stage === ProgressReportStage.ResolvingCDNLocation) {
      console.log(`Downloading VS Code ${DOWNLOAD_VERSION} into .vscode-test/`);
    }
  },
  error: console.error,
};

/** The `code` command of an installed VS Code that can show a window and load the extension. */
export function findDesktop(): string {
  requireDisplay();
  const code = findOnPath('code') ?? usualPlaces().find(isFile);
  if (!code) throw new Error('VS Code is not installed.');
  const version = /^\d+\.\d+\.\d+/m.exec(runProgram(code, ['--version'], { stdio: 'pipe' }))?.[0];
  if (version && version.localeCompare(OLDEST_VERSION, 'en', { numeric: true }) < 0) {
    throw new Error(
      `${code} is version ${version}, and ${OLDEST_VERSION} is the oldest that works.`,
    );
  }
  return code;
}

/** The executable of a VS Code in `.vscode-test/`, which is downloaded on first use. */
export async function downloadDesktop(): Promise<string> {
  requireDisplay();
  return downloadAndUnzipVSCode({ version: DOWNLOAD_VERSION, timeout: 10_000, reporter });
}

/** Set in the processes that VS Code starts, it would make another VS Code run as plain Node. */
export const AS_DESKTOP = { ELECTRON_RUN_AS_NODE: undefined };

function requireDisplay(): void {
  if (process.platform === 'win32' || process.platform === 'darwin') return;
  if (!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) throw new Error('There is no display.');
}

function usualPlaces(): string[] {
  const { LOCALAPPDATA, ProgramFiles } = process.env;
  switch (process.platform) {
    case 'darwin':
      return ['/', homedir()].map((folder) =>
        join(folder, 'Applications/Visual Studio Code.app/Contents/Resources/app/bin/code'),
      );
    case 'win32':
      return [LOCALAPPDATA && join(LOCALAPPDATA, 'Programs'), ProgramFiles].flatMap((folder) =>
        folder ? [join(folder, 'Microsoft VS Code/bin/code.cmd')] : [],
      );
    default:
      return ['/usr/share/code/bin/code', '/snap/bin/code'];
  }
}
