import { type Connection, Emitter, TextDocuments } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI, Utils } from 'vscode-uri';
import { checkSok, type SokFile } from '#core/checks/check-sok';
import { type CheckedWay, checkWay } from '#core/checks/check-way';
import { readFromDisk } from './disk';
import { dialectOfDocument } from './protocol';

/** One version of an open document, checked. */
export interface Analysis {
  readonly uri: string;
  readonly version: number;
  readonly file: SokFile;
  /** For a `.way`. */
  readonly way?: CheckedWay;
}

interface OpenDocument {
  document: TextDocument;
  file?: SokFile;
  /** `file` is of an earlier text, and serves only to check the new one faster. */
  isEdited: boolean;
  analysis?: Promise<Analysis>;
  /** The level files that a `.way` looked for, found or not. */
  readonly dependsOn: Set<string>;
}

/** The open documents, and what each says. Nothing is checked until someone asks. */
export class Workspace {
  private readonly outdated = new Emitter<{ uri: string; byItsOwnEdit: boolean }>();
  /** A document needs a new analysis: it changed, or the level file that it points at did. */
  readonly onOutdated = this.outdated.event;
  private readonly closed = new Emitter<string>();
  readonly onClosed = this.closed.event;
  /** By normalised URI, since editors differ in what they escape. */
  private readonly open = new Map<string, OpenDocument>();

  constructor(connection: Connection) {
    const documents = new TextDocuments(TextDocument);
    documents.onDidChangeContent(({ document }) => {
      const key = normalise(document.uri);
      const file = this.open.get(key)?.file;
      this.open.set(key, { document, file, isEdited: true, dependsOn: new Set() });
      this.outdated.fire({ uri: document.uri, byItsOwnEdit: true });
      this.outdateWaysOf(key);
    });
    documents.onDidClose(({ document }) => {
      this.open.delete(normalise(document.uri));
      this.closed.fire(document.uri);
      this.outdateWaysOf(normalise(document.uri));
    });
    connection.onDidChangeWatchedFiles(({ changes }) => {
      for (const { uri } of changes) this.outdateWaysOf(normalise(uri));
    });
    documents.listen(connection);
  }

  get uris(): string[] {
    return [...this.open.values()].map(({ document }) => document.uri);
  }

  async analyse(uri: string): Promise<Analysis | undefined> {
    const open = this.open.get(normalise(uri));
    return open && (open.analysis ??= this.check(open));
  }

  private async check(open: OpenDocument): Promise<Analysis> {
    const { uri, version } = open.document;
    const file = fileOf(open);
    if (file.draft.dialect !== 'way') return { uri, version, file };
    const own = URI.parse(uri);
    const way = await checkWay(file, own.path, (path) => {
      const target = Utils.joinPath(own, '..', path);
      open.dependsOn.add(target.toString());
      return this.read(target);
    });
    return { uri, version, file, way };
  }

  private async read(uri: URI): Promise<SokFile | undefined> {
    const open = this.open.get(uri.toString());
    return open ? fileOf(open) : readFromDisk(uri);
  }

  private outdateWaysOf(levelFile: string): void {
    for (const open of this.open.values()) {
      if (!open.dependsOn.has(levelFile)) continue;
      open.analysis = undefined;
      this.outdated.fire({ uri: open.document.uri, byItsOwnEdit: false });
    }
  }
}

function fileOf(open: OpenDocument): SokFile {
  if (open.isEdited || !open.file) {
    const { uri, languageId } = open.document;
    const dialect = dialectOfDocument(URI.parse(uri).path, languageId);
    open.file = checkSok(open.document.getText(), dialect, open.file);
    open.isEdited = false;
  }
  return open.file;
}

function normalise(uri: string): string {
  return URI.parse(uri).toString();
}
