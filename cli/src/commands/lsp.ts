import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { examples } from '../command';

export function lspCommand(): Command {
  return new Command('lsp')
    .summary('run the language server')
    .description('Run the language server on standard input and output.')
    .option('--stdio', 'the only transport; accepted because editors pass it')
    .option('--clientProcessId <id>', 'end when this process does')
    .addHelpText('after', examples({ 'sok lsp': "the command to put in your editor's settings" }))
    .action(startServer);
}

/** The server is the bundle beside this one, and reads its transport from the arguments. */
function startServer(): void {
  process.argv.push('--stdio');
  createRequire(realpathSync(__filename))('./server.js');
}
