/**
 * The files that make one collection with `name`, in playing order: those among `siblings` that
 * differ from it only in their number, as `map9.txt` and `map10.txt` do. `name` is always among
 * them. Both are bare file names.
 */
export function numberedFiles(name: string, siblings: readonly string[]): string[] {
  const series = partsOf(name)?.series;
  if (series === undefined) return [name];
  return [...new Set([name, ...siblings])]
    .flatMap((sibling) => {
      const parts = partsOf(sibling);
      return parts?.series === series ? [{ sibling, number: parts.number }] : [];
    })
    .sort((one, other) => one.number - other.number || (one.sibling < other.sibling ? -1 : 1))
    .map(({ sibling }) => sibling);
}

export function isNumbered(name: string): boolean {
  return partsOf(name) !== undefined;
}

/** What an untitled level in a file of its own is called. */
export function stemOf(path: string): string {
  return path.replace(/^.*[/\\]|\.[^./\\]*$/g, '');
}

/** A `.sok` is a collection in itself, whatever its name. */
function partsOf(name: string): { series: string; number: number } | undefined {
  const [, stem = '', number, extension = ''] = /^(.*\D)?(\d+)(\.txt|\.xsb)$/i.exec(name) ?? [];
  if (number === undefined) return undefined;
  return { series: (stem + extension).toLowerCase(), number: Number(number) };
}
