import { checkSok, type SokFile } from '../checks/check-sok';
import { dialectOf } from '../format/dialect';
import { LIMITS, MOST_IN_FILE } from '../format/limits';
import type { Range } from '../format/text';
import { parseAnt } from './ant';
import { checkCollection } from './check-collection';
import { type ReadFailure, Unreadable } from './failure';
import { parseSlc } from './slc';
import { isNamed, parseXml, spotsIn } from './xml';
import type { XmlCollection } from './xml-collection';

export interface ReadLevels {
  readonly failure?: undefined;
  readonly file: SokFile;
  /** Where a range of `file` is written in the text that was read. */
  readonly sourceRange: (range: Range) => Range;
  /** Only for XML. */
  readonly collection?: XmlCollection;
}

/** Reads and checks a level file of any format. */
export function readLevels(
  text: string,
  fileName: string,
): ReadLevels | { readonly failure: ReadFailure } {
  if (!isXml(text, fileName)) {
    return { file: checkSok(text, dialectOf(fileName)), sourceRange: (range) => range };
  }
  if (text.length > LIMITS.file) {
    return { failure: { code: 'too-large', limit: 'file', at: { line: 0, character: 0 } } };
  }
  try {
    const collection = parseCollection(text);
    const rows = collection.levels.reduce((sum, level) => sum + level.rows.length, 0);
    if (collection.levels.length > MOST_IN_FILE.levels || rows > MOST_IN_FILE.lines) {
      const tooMany = rows > MOST_IN_FILE.lines ? 'lines' : 'levels';
      throw new Unreadable({ code: 'too-large', limit: 'file', tooMany }, 0);
    }
    return { ...checkCollection(collection, text), collection };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { failure: { ...error.reason, at: spotsIn(text)(error.offset) } };
  }
}

/** A title such as `<Untitled>` does not make a text XML. */
export function isXml(text: string, fileName: string): boolean {
  const opening = /^\s*<(\?xml\s|!DOCTYPE\s|(\w+:)?SokobanLevels[\s>]|Game\b[^>]*>\s*<)/i;
  return /\.(slc|xml)$/i.test(fileName) || opening.test(text.slice(0, 4096));
}

function parseCollection(text: string): XmlCollection {
  const root = parseXml(text);
  if (isNamed(root, 'SokobanLevels')) return parseSlc(root, text);
  if (isNamed(root, 'Game')) return parseAnt(root, text);
  throw new Unreadable(
    { code: 'unknown-root', root: root.name },
    text.lastIndexOf('<', root.start - 1),
  );
}
