import {
  type Disposable,
  type ExtensionContext,
  Uri,
  ViewColumn,
  type WebviewPanel,
  type WebviewPanelSerializer,
  window,
} from 'vscode';
import { levelAt } from '#core/checks/check-sok';
import { fileOf, isWay, openDocument } from '../documents';
import { editorsOf } from '../editors';
import { words } from '../words';
import { GamePanel, type PanelState } from './game-panel';
import { Games } from './games';
import { loadPage } from './page';
import { type Mode, targetAt } from './subject';

export const PANEL_TYPE = 'sokoban.panel';
const STATE_KEY = 'panel.v1';

/** Opens the window's one panel, and brings it back after a reload. */
export class Panels implements WebviewPanelSerializer, Disposable {
  private readonly games: Games;
  private panel?: GamePanel;

  constructor(private readonly context: ExtensionContext) {
    this.games = new Games(context.workspaceState);
  }

  /** A lens passes a URI and a line, the title bar a URI and more, and a key nothing. */
  async open(mode: Mode, givenUri: unknown, givenLine: unknown): Promise<void> {
    const uri = typeof givenUri === 'string' ? Uri.parse(givenUri) : givenUri;
    const document =
      uri instanceof Uri ? await openDocument(uri) : window.activeTextEditor?.document;
    if (!document) return void window.showInformationMessage(words.openALevel);
    const editors = editorsOf(document.uri);
    const editor = editors.find((each) => each === window.activeTextEditor) ?? editors[0];
    const line = typeof givenLine === 'number' ? givenLine : (editor?.selection.active.line ?? 0);
    if (
      mode === 'replay' &&
      !isWay(document) &&
      !levelAt(fileOf(document), line)?.checked.records.length
    ) {
      return void window.showInformationMessage(words.noRecord);
    }

    const target = await targetAt(this.games, document, { line, character: 0 }, mode);
    const column = this.panel?.view.viewColumn;
    const beside =
      column === undefined || column === editor?.viewColumn ? ViewColumn.Beside : column;
    const panel =
      this.panel ??
      this.adopt(window.createWebviewPanel(PANEL_TYPE, 'Sokoban', beside), {
        subject: target.subject,
        pinned: false,
        replayAt: 0,
      });
    if (column !== undefined) panel.view.reveal(beside);
    await panel.show(target);
  }

  get moves(): string | undefined {
    return this.panel?.moves;
  }

  deserializeWebviewPanel(view: WebviewPanel): Promise<void> {
    const state = this.context.workspaceState.get<PanelState>(STATE_KEY);
    // A hidden panel is restored only when it is shown, and a command may have opened another since.
    if (state && !this.panel) this.adopt(view, { ...state });
    else view.dispose();
    return Promise.resolve();
  }

  dispose(): void {
    this.games.dispose();
  }

  private adopt(view: WebviewPanel, state: PanelState): GamePanel {
    const { extensionUri, workspaceState } = this.context;
    let remembered = '';
    const remember = (now: PanelState): void => {
      const text = JSON.stringify(now);
      if (text !== remembered) void workspaceState.update(STATE_KEY, now);
      remembered = text;
    };
    view.iconPath = Uri.joinPath(extensionUri, 'media', 'icon.png');
    view.onDidDispose(() => (this.panel = undefined));
    this.panel = new GamePanel(view, this.games, state, remember);
    loadPage(view.webview, extensionUri);
    return this.panel;
  }
}
