// Runs scripts/<name>.ts, installing the packages first. Plain JavaScript: a fresh clone has only Node.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const installed = modified('node_modules/.package-lock.json');
if (installed < modified('package-lock.json')) {
  const install = installed === 0 ? 'ci' : 'install --no-save';
  // Under `npm install -g` of a git URL, this npm would inherit `global`.
  const command = `npm ${install} --include=dev --global=false --prefix=.`;
  const { status } = spawnSync(command, { stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

const [name] = process.argv.splice(2, 1);
const require = createRequire(import.meta.url);
require('tsx/cjs');
try {
  await require(`./${name}.ts`).main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
