import { boardKey } from '#core/board/board-key';
import type { LevelEntry, SokFile } from '#core/checks/check-sok';
import { pickLevel, solves } from '#core/ways/find-level';
import { parseLevelReference } from '#core/ways/level-reference';
import type { Way } from '#core/ways/way';
import type { Match } from './grade';

/** The file of `--against`: the only boards that count, whatever a student's file carries. */
export class Assignment {
  private readonly boards: Set<string>;

  constructor(
    private readonly path: string,
    private readonly file: SokFile,
  ) {
    this.boards = new Set(file.levels.flatMap(({ level }) => (level ? [boardKey(level)] : [])));
  }

  /** For a board in a student's file. `name` only chooses between equal boards. */
  matchBoard({ level }: LevelEntry, name: string): Match {
    const isSet = level !== undefined && this.boards.has(boardKey(level));
    const entry = pickLevel(this.file, name, level);
    if (entry && isSet) return { entry };
    return { entry, refusal: 'wrong-level', detail: `The board is not one of ${this.path}.` };
  }

  matchWay(way: Way): Match {
    const name = nameIn(way);
    const moves = way.firstMoves();
    if (way.board) {
      const match = this.matchBoard(way.board, name || (way.board.title ?? ''));
      // The level may have been touched up since: moves that solve it as it stands do count.
      return match.entry && solves(match.entry.level, moves) ? { entry: match.entry } : match;
    }
    const named = pickLevel(this.file, name);
    if (named) return { entry: named };
    const { levels } = this.file;
    const solved =
      levels.length === 1 ? levels : levels.filter(({ level }) => solves(level, moves));
    const [entry] = solved;
    if (entry && solved.length === 1) return { entry };
    const detail = `The file names no level of ${this.path}, and its moves solve ${solved.length || 'none'} of them.`;
    return { refusal: 'no-level', detail };
  }
}

/** The path in a `Level:` line is that of the student's machine, so only the name matters. */
function nameIn({ reference }: Way): string {
  const value = reference?.value ?? '';
  return parseLevelReference(value)?.name ?? value.slice(value.indexOf('#') + 1).trim();
}
