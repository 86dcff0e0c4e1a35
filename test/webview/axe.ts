import { source } from 'axe-core';
import type { Locator } from 'playwright-core';

/** What axe-core, with all its usual rules, finds in the document of this element. */
export async function violationsIn(root: Locator): Promise<string[]> {
  if (!(await root.evaluate(() => 'axe' in window))) await root.evaluate(`(() => {${source}})()`);
  return root.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'], iframes: false });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, any }) => `${id} at ${target}: ${any[0]?.message ?? ''}`),
    );
  });
}
