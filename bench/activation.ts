import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import type { Row, Setting } from './part';
import { percentile, ratio, time } from './report';
import { inWorkbench } from './workbench';

const WINDOWS = 3;
/** VS Code's own extension for JSON also starts a language server. */
const EXTENSIONS = [
  { name: 'Sokoban Studio', file: 'a.sok', text: '#####\n#@$.#\n#####\n' },
  { name: 'JSON Language Features', file: 'a.json', text: '{}\n' },
];

/** The time to load and activate, as "Show Running Extensions" gives it. */
export function activation({ scratch }: Setting): Promise<Row[]> {
  return inWorkbench(scratch, async (open) => {
    const medians: number[] = [];
    for (const { name, file, text } of EXTENSIONS) {
      const times: number[] = [];
      while (times.length < WINDOWS) {
        const page = await open(file, text);
        await runCommand(page, 'Developer: Show Running Extensions');
        times.push(await activationOf(page, name));
      }
      medians.push(percentile(times, 50));
    }
    return medians.map((ms, index) => ({
      Extension: EXTENSIONS[index]?.name ?? '',
      Activation: time(ms),
      Ratio: ratio(ms, medians.at(-1) ?? NaN),
    }));
  });
}

async function activationOf(page: Page, name: string): Promise<number> {
  const row = page.locator('.runtime-extensions-editor .monaco-list-row', { hasText: name });
  const text = await row.locator('.activation-time', { hasText: /\dms/ }).textContent();
  return Number(/(\d+)ms/.exec(text ?? '')?.[1] ?? assert.fail(`${name} gives no time.`));
}

async function runCommand(page: Page, title: string): Promise<void> {
  await page.keyboard.press('F1');
  await page.locator('.quick-input-box input').fill(`>${title}`);
  await page.locator('.quick-input-list .monaco-list-row', { hasText: title }).first().click();
}
