import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Mocha from 'mocha';
import reporter from '../support/reporter';

/** VS Code calls this inside the extension host. The bundled tests lie beside this bundle. */
export async function run() {
  const grep = process.env.SOK_GREP;
  const mocha = new Mocha({ reporter, grep, timeout: 120_000, slow: 2000, forbidOnly: true });
  const folder = dirname(__filename);
  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
    if (file.endsWith('.test.js')) mocha.addFile(join(folder, file));
  }
  const failures = await new Promise((resolve) => mocha.run(resolve));
  if (failures) throw new Error(`${failures} of the host tests failed.`);
}
