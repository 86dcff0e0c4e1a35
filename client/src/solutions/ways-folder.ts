import { FileSystemError, FileType, Uri, workspace } from 'vscode';
import { LIMITS } from '#core/format/limits';
import { waysFolderOf } from '#core/ways/file-name';
import type { FolderItem } from '#core/ways/plan-save';
import { fileNameOf, findOpenDocument } from '../documents';

export function waysFolderBeside(levelFile: Uri): Uri {
  return Uri.joinPath(levelFile, '..', waysFolderOf(fileNameOf(levelFile)));
}

/** Everything in the folder, with the text of each `.way`, unsaved edits included. */
export async function readWaysFolder(folder: Uri): Promise<FolderItem[]> {
  const listing = await workspace.fs.readDirectory(folder).then(undefined, (error: unknown) => {
    if (error instanceof FileSystemError && error.code === 'FileNotFound') return [];
    throw error;
  });
  const items: FolderItem[] = [];
  for (const [name, type] of listing) {
    const uri = Uri.joinPath(folder, name);
    const open = findOpenDocument(uri);
    if (!/\.way$/i.test(name) || (type & FileType.File) === 0) items.push({ name });
    else if (open?.isDirty) items.push({ name, text: open.getText(), locked: true });
    // A link may lead anywhere, so it is read but never written through.
    else items.push({ name, text: await readText(uri), locked: type !== FileType.File });
  }
  return items;
}

/** The text on disk. Gives nothing for a file that cannot be read. */
export async function readText(uri: Uri): Promise<string | undefined> {
  try {
    if ((await workspace.fs.stat(uri)).size > LIMITS.file) return undefined;
    return await workspace.decode(await workspace.fs.readFile(uri), { uri });
  } catch {
    return undefined;
  }
}

export async function writeText(uri: Uri, text: string): Promise<void> {
  await workspace.fs.writeFile(uri, await workspace.encode(text, { uri }));
}
