import { chromium, type Browser } from 'playwright-core';
import { findOnPath, isFile, runProgram } from './programs';

const PACKAGES = ['chromium', 'fonts-dejavu-core', 'fonts-noto-cjk'];
const USUAL_PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

/** A headless Chromium that can reach loopback and nothing else. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}

/** The browser that SOK_CHROMIUM names, or one on PATH, or Debian's, which root installs. */
export function findChromium(): string {
  const chosen = process.env.SOK_CHROMIUM;
  if (chosen) {
    if (!isFile(chosen)) throw new Error(`SOK_CHROMIUM names ${chosen}, which is not a file.`);
    return chosen;
  }
  const found = installedChromium() ?? installChromium();
  if (found) return found;
  throw new Error(
    `No Chromium was found. Install it (on Debian: apt-get install ${PACKAGES.join(' ')}), ` +
      'or set SOK_CHROMIUM to its path.',
  );
}

function installedChromium(): string | undefined {
  return findOnPath('chromium', 'chromium-browser', 'google-chrome') ?? USUAL_PLACES.find(isFile);
}

function installChromium(): string | undefined {
  const apt = findOnPath('apt-get');
  if (!apt || process.getuid?.() !== 0) return undefined;
  console.log(`Installing ${PACKAGES.join(', ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  runProgram(apt, ['update', '-qq'], { env });
  runProgram(apt, ['install', '-y', '-qq', '--no-install-recommends', ...PACKAGES], { env });
  return installedChromium();
}
