import { randomUUID } from 'node:crypto';
import { FileSystemError, FileType, Uri, workspace } from 'vscode';
import { LIMITS } from '#core/format/limits';
import { waysFolderOf } from '#core/ways/file-name';
import type { FolderItem, SavePlan } from '#core/ways/plan-save';
import { fileNameOf, findOpenDocument } from '../documents';
import { createWhole, writeWhole } from '../storage/write-whole';

const MOST_TRIES = 5;

export function waysFolderBeside(levelFile: Uri): Uri {
  return Uri.joinPath(levelFile, '..', waysFolderOf(fileNameOf(levelFile)));
}

/** Carries out a plan for the folder. If another window wrote that file meanwhile, it plans again. */
export async function saveInFolder(
  folder: Uri,
  planFor: (items: FolderItem[]) => Promise<SavePlan>,
): Promise<SavePlan> {
  for (let tries = 1; ; tries++) {
    const items = await readWaysFolder(folder);
    const plan = await planFor(items);
    if (plan.kind === 'keep') return plan;
    const old = items.find(({ name }) => name === plan.name);
    if (await writeIfUnchanged(Uri.joinPath(folder, plan.name), plan.text, old?.text)) return plan;
    if (tries === MOST_TRIES) throw FileSystemError.FileExists(Uri.joinPath(folder, plan.name));
  }
}

async function writeIfUnchanged(uri: Uri, text: string, old?: string): Promise<boolean> {
  if (old === undefined && uri.scheme === 'file') {
    return createWhole(uri.fsPath, await workspace.encode(text, { uri }));
  }
  if ((await readText(uri)) !== old) return false;
  await writeText(uri, text);
  return true;
}

/** Everything in the folder, with the text of each `.way`, unsaved edits included. */
async function readWaysFolder(folder: Uri): Promise<FolderItem[]> {
  const items: FolderItem[] = [];
  for (const [name, type] of await listFolder(folder)) {
    const uri = Uri.joinPath(folder, name);
    const open = findOpenDocument(uri);
    if (!/\.way$/i.test(name) || (type & FileType.File) === 0) items.push({ name });
    else if (open?.isDirty) items.push({ name, text: open.getText(), locked: true });
    // A link may lead anywhere, so it is read but never written through.
    else items.push({ name, text: await readText(uri), locked: type !== FileType.File });
  }
  return items;
}

/** A folder that is not there is empty. */
export async function listFolder(folder: Uri): Promise<[string, FileType][]> {
  return workspace.fs.readDirectory(folder).then(undefined, (error: unknown) => {
    if (error instanceof FileSystemError && error.code === 'FileNotFound') return [];
    throw error;
  });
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

/** Whatever happens, the file is left whole: all old, or all new. */
export async function writeText(uri: Uri, text: string): Promise<void> {
  const bytes = await workspace.encode(text, { uri });
  if (uri.scheme === 'file') return writeWhole(uri.fsPath, bytes);
  const draft = Uri.joinPath(uri, '..', `.${randomUUID()}.tmp`);
  try {
    await workspace.fs.writeFile(draft, bytes);
    await workspace.fs.rename(draft, uri, { overwrite: true });
  } catch (error) {
    await workspace.fs.delete(draft).then(undefined, () => undefined);
    throw error;
  }
}
