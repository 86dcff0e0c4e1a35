import { commands, Disposable, type Memento } from 'vscode';
import { alarm } from '../notices';
import { reasonOf } from '../panel/requests';
import { copyLevel, copyMoves, paste } from './clipboard';
import { exportAs, importXml } from './files';
import { TextFiles } from './text-files';
import { words } from './words';

/** `movesInPanel` gives the moves of the game or the replay on show. */
export function registerConvertCommands(
  storage: Memento,
  movesInPanel: () => string | undefined,
): Disposable {
  const textFiles = new TextFiles(storage);
  const register = (name: string, run: (...given: unknown[]) => Promise<void>): Disposable =>
    commands.registerCommand(`sokoban.${name}`, (...given: unknown[]) =>
      run(...given).catch((error: unknown) => void alarm(words.failed(reasonOf(error)))),
    );
  return Disposable.from(
    textFiles,
    register('import', importXml),
    register('export', exportAs),
    register('openAsSokoban', (uri) => textFiles.open(uri)),
    register('copyLevel', copyLevel),
    register('copyMoves', () => copyMoves(movesInPanel)),
    register('paste', paste),
  );
}
