import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findOnPath } from '../../scripts/programs';
import { ROOT } from '../support/files';
import { LspClient } from '../support/lsp-client';
import { CLI, NO_PLAYER, useFolder } from './sok';

const NVIM = process.platform === 'win32' ? undefined : findOnPath('nvim');

const PRINT_DIAGNOSTICS = `
for _, name in ipairs({ 'a.sok', 'b.way' }) do
  vim.cmd.edit(name)
  vim.wait(20000, function() return #vim.diagnostic.get(0) > 0 end)
  for _, found in ipairs(vim.diagnostic.get(0)) do
    io.stdout:write(name, ':', found.lnum + 1, ' ', found.code, '\\n')
  end
end
`;

describe('sok lsp', () => {
  const { write, path } = useFolder();

  for (const flags of [[], ['--stdio']]) {
    it(`serves diagnostics, and ends when asked, given [${flags}]`, async () => {
      const client = await LspClient.start({ args: [CLI, 'lsp', ...flags] });
      await client.open('a.sok', NO_PLAYER);
      await client.expectMarkers('a.sok', ['no-player@1']);
      await client.stop();
    });
  }

  (NVIM ? it : it.skip)("serves Neovim, set up by the manual's own snippet", () => {
    const manual = readFileSync(join(ROOT, 'docs', 'command-line.md'), 'utf8');
    const [, snippet] = /```lua\n([^]*?)```/.exec(manual);
    write({ 'init.lua': snippet, 'print.lua': PRINT_DIAGNOSTICS, 'a.sok': NO_PLAYER });
    write({ 'b.way': '#####\n#@$.#\n#####\n\nL\n' });
    // As `npm link` installs it.
    symlinkSync(CLI, path('sok'));
    const own = ['CONFIG', 'DATA', 'STATE', 'CACHE'].map((kind) => [
      `XDG_${kind}_HOME`,
      path('xdg'),
    ]);
    const PATH = path('.') + delimiter + process.env.PATH;
    const { stdout, stderr } = spawnSync(
      NVIM,
      ['--headless', '-u', 'init.lua', '-c', 'luafile print.lua', '-c', 'qa!'],
      {
        cwd: path('.'),
        env: { ...process.env, ...Object.fromEntries(own), PATH },
        encoding: 'utf8',
        timeout: 50_000,
      },
    );
    assert.equal(stdout, 'a.sok:1 no-player\nb.way:5 illegal-move\n', stderr);
  });
});
