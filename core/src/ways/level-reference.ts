/** The value of a `.way`'s `Level:` line: `PATH#TITLE` or `PATH#NUMBER`. */
export interface LevelReference {
  /** Relative to the `.way`, with forward slashes. */
  readonly path: string;
  /** Empty if the line names only the file. */
  readonly name: string;
}

export const LEVEL_EXTENSIONS = ['sok', 'xsb', 'txt'] as const;

const REFERENCE = new RegExp(`^(.*?\\.(?:${LEVEL_EXTENSIONS.join('|')}))\\s*(?:#(.*))?$`, 'is');

/** Gives nothing for a URL, an absolute path, a network share or a file that holds no levels. */
export function parseLevelReference(value: string): LevelReference | undefined {
  const [, path, name = ''] = REFERENCE.exec(value) ?? [];
  if (path === undefined || /^([/\\]|~[/\\]|[a-z][a-z\d+.-]*:)/i.test(path)) return undefined;
  return { path: path.replaceAll('\\', '/'), name: name.trim() };
}

/** Gives nothing if the line would not read back as this file. */
export function writeLevelReference({ path, name }: LevelReference): string | undefined {
  const value = `${path}#${name}`;
  return parseLevelReference(value)?.path === path ? value : undefined;
}
