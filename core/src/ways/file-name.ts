import filenamify from 'filenamify/browser';

/** At three bytes a Chinese character, this leaves room in a 255-byte name. */
const LONGEST_STEM = 60;

/** A `.way` name that is safe on every system, and free even where letter case is ignored. */
export function freeWayName(title: string, taken: Iterable<string>, suffix = ''): string {
  // A leading dot would hide the file.
  const visible = title
    .slice(0, LONGEST_STEM)
    .toWellFormed()
    .replace(/^[.\s]+/, '');
  const stem = filenamify(visible, { replacement: '_' }) + suffix;
  const used = new Set([...taken].map((name) => name.normalize().toLowerCase()));
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? `${stem}.way` : `${stem} (${copy}).way`;
    if (!used.has(name.toLowerCase())) return name;
  }
}

/** `pack.sok` keeps its solutions in `pack.ways`. */
export function waysFolderOf(levelFileName: string): string {
  return `${levelFileName.replace(/(?<=.)\.[^.]*$/, '')}.ways`;
}
