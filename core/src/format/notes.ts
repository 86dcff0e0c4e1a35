import { endOfNote } from './find-boards';
import { LineKind, PROPERTY } from './line-kind';

/** A line outside the boards that is neither blank nor hidden. A `Comment:` block is one note. */
export interface Note {
  readonly line: number;
  /** The line after it. */
  readonly end: number;
  /** The first line, trimmed. */
  readonly text: string;
  readonly afterBlank: boolean;
  readonly property?: Property;
}

export interface Property {
  /** In lower case. */
  readonly key: string;
  readonly value: string;
  readonly line: number;
  /** Where the value starts. */
  readonly column: number;
}

export function parseNotes(lines: readonly string[], kinds: Uint8Array, from: number): Note[] {
  const notes: Note[] = [];
  let afterBlank = from === 0;
  for (let line = from; line < lines.length;) {
    const end = endOfNote(kinds, line);
    const written = lines[line] ?? '';
    const text = written.trim();
    if (text === '' || text === '~' || text === ';') {
      afterBlank = true;
    } else if (kinds[line] !== LineKind.Hidden && kinds[line] !== LineKind.HiddenRow) {
      notes.push({ line, end, text, afterBlank, property: parseProperty(written, line) });
      afterBlank = false;
    }
    line = end;
  }
  return notes;
}

export function propertyOf(notes: readonly Note[], key: string): Property | undefined {
  return notes.find(({ property }) => property?.key === key && property.value !== '')?.property;
}

function parseProperty(written: string, line: number): Property | undefined {
  const [prefix, key] = PROPERTY.exec(written) ?? [];
  if (prefix === undefined || key === undefined) return undefined;
  const value = written.slice(prefix.length).trimEnd();
  return { key: key.toLowerCase(), value, line, column: prefix.length };
}
