import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join, resolve } from 'node:path';
import { CACHE, findOnPath, runProgram } from '../programs';
import { profileArguments } from './profile';

const VERSION = '4.114.0';
const ENTRY = 'share/code-server/out/node/entry.js';
const START_TIMEOUT_MS = 120_000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

type Command = [program: string, ...args: string[]];

export interface CodeServerOptions {
  /** The folder for its settings and extensions. */
  profile: string;
  /** Without one, anybody on this machine can connect: only for a test's short life. */
  password?: string;
  locale?: string;
  /** What the bare address opens. */
  folder?: string;
  /** Keeps Workspace Trust on, so that a new folder opens in Restricted Mode. */
  asksForTrust?: boolean;
}

export interface CodeServer {
  pid?: number;
  origin: string;
  ended: Promise<unknown>;
  stop(): Promise<void>;
}

/** Starts code-server on a free loopback port. It never outlives this process. */
export async function startCodeServer(options: CodeServerOptions): Promise<CodeServer> {
  const { profile, password, locale, folder, asksForTrust } = options;
  const [program, ...args] = findCodeServer();
  args.push(
    ...profileArguments(profile),
    ...['--bind-addr', '127.0.0.1:0', '--auth', password ? 'password' : 'none'],
    ...['--disable-telemetry', '--disable-update-check', '--disable-proxy'],
    ...(asksForTrust ? [] : ['--disable-workspace-trust']),
    ...(locale ? ['--locale', locale] : []),
    ...(folder ? ['--ignore-last-opened', folder] : []),
  );
  // Detached, so that its extension hosts share a process group that can be ended as one.
  const child = spawn(program, args, {
    env: { ...environment(profile), PASSWORD: password },
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  await once(child, 'spawn');
  const ended = once(child, 'exit');

  const kill = (): void => {
    try {
      if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // The group has already gone.
    }
  };
  const stop = async (): Promise<void> => {
    kill();
    process.off('exit', kill);
    for (const signal of SIGNALS) process.off(signal, exitOnSignal);
    await ended;
  };
  process.on('exit', kill);
  for (const signal of SIGNALS) process.on(signal, exitOnSignal);

  let log = '';
  const timer = setTimeout(kill, START_TIMEOUT_MS);
  const origin = await new Promise<string | undefined>((settle) => {
    const read = (chunk: Buffer): void => {
      log = (log + chunk.toString()).slice(-4000);
      const address = /listening on (http:\/\/127\.0\.0\.1:\d+)\//.exec(log)?.[1];
      if (address) settle(address);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.on('close', () => settle(undefined));
  });
  clearTimeout(timer);
  if (origin) return { pid: child.pid, origin, ended, stop };
  await stop();
  throw new Error(`code-server did not start:\n${log}`);
}

export function installExtension(profile: string, vsix: string): void {
  const [program, ...args] = findCodeServer();
  args.push(...profileArguments(profile), '--install-extension', resolve(vsix), '--force');
  runProgram(program, args, { env: environment(profile), stdio: 'pipe' });
}

/** The address of a workbench on `folder`. `paths` holds VS Code's payload, such as `openFile`. */
export function workbenchUrl(
  origin: string,
  folder: string,
  paths: Record<string, string> = {},
): string {
  const url = new URL(origin);
  const payload = Object.entries(paths).map(([key, path]) => [
    key,
    `vscode-remote://${url.host}${path.split('/').map(encodeURIComponent).join('/')}`,
  ]);
  url.searchParams.set(folder.endsWith('.code-workspace') ? 'workspace' : 'folder', folder);
  if (payload.length > 0) url.searchParams.set('payload', JSON.stringify(payload));
  return url.href;
}

/**
 * The code-server on PATH, or else conda-forge's, which is installed on first use.
 * `SOK_CODE_SERVER` asks for conda-forge's of another version.
 */
export function findCodeServer(): Command {
  if (process.platform === 'win32') throw new Error('code-server does not run on Windows.');
  const asked = process.env.SOK_CODE_SERVER ?? '';
  if (!/^(\d+\.\d+\.\d+)?$/.test(asked)) {
    throw new Error(`SOK_CODE_SERVER must be a version, such as ${VERSION}, and not "${asked}".`);
  }
  const onPath = asked ? undefined : findOnPath('code-server');
  if (onPath) {
    const prefix = resolve(realpathSync(onPath), '../..');
    return existsSync(join(prefix, ENTRY)) ? condaCommand(prefix) : [onPath];
  }

  const spec = `code-server=${asked || VERSION}`;
  const prefix = join(CACHE, asked ? `code-server-${asked}` : 'code-server');
  const complete = join(prefix, 'complete');
  if (!existsSync(complete)) {
    const micromamba = findOnPath('micromamba');
    if (!micromamba) throw new Error('Neither code-server nor micromamba is on PATH.');
    console.log(`Installing ${spec} from conda-forge into ${prefix}`);
    rmSync(prefix, { recursive: true, force: true });
    runProgram(micromamba, ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', spec]);
    writeFileSync(complete, '');
  }
  return condaCommand(prefix);
}

/** Skips conda-forge's wrapper, which takes `node` from PATH and splits arguments at spaces. */
function condaCommand(prefix: string): Command {
  return [join(prefix, 'bin/node'), join(prefix, ENTRY)];
}

function environment(profile: string): NodeJS.ProcessEnv {
  const home = join(profile, 'xdg');
  return {
    ...process.env,
    EXTENSIONS_GALLERY: '{}',
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
    // Inherited, these would move the address, replace the password, or call an open window.
    PORT: undefined,
    CODE_SERVER_HOST: undefined,
    CODE_SERVER_CONFIG: undefined,
    HASHED_PASSWORD: undefined,
    VSCODE_IPC_HOOK_CLI: undefined,
  };
}

/** A signal's default action would skip the `exit` listeners. */
function exitOnSignal(signal: NodeJS.Signals): void {
  process.exit(128 + constants.signals[signal]);
}
