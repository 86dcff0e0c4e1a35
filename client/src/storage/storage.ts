import { type GenericSchema, safeParse } from 'valibot';
import { type Memento, Uri, window } from 'vscode';
import { recordWords } from '#core/messages/records';
import { warn } from '../notices';
import { language } from '../words';
import { type Format, Store } from './store';

const words = recordWords[language];

/** A store in the extension's `globalStorageUri`, which tells the user of what it cannot read. */
export function openStore<Value>(folder: Uri, format: Format<Value>): Store<Value> {
  return new Store(folder.fsPath, format, (path) => void reportUnreadable(path));
}

/** For a value in VS Code's own storage. One that fails the check is moved to another key. */
export function readChecked<Value>(
  memento: Memento,
  key: string,
  schema: GenericSchema<unknown, Value>,
): Value | undefined {
  const stored = memento.get(key);
  if (stored === undefined) return undefined;
  const { success, output } = safeParse(schema, stored);
  if (success) return output;
  setAside(memento, key);
  return undefined;
}

export function setAside(memento: Memento, key: string): void {
  const aside = `unreadable-${Date.now()}:${key}`;
  void memento.update(aside, memento.get(key));
  void memento.update(key, undefined);
  void warn(words.unreadable(aside));
}

async function reportUnreadable(path: string): Promise<void> {
  const choice = await warn(words.unreadable(path), words.openFile);
  if (choice) await window.showTextDocument(Uri.file(path));
}
