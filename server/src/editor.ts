import {
  type ClientCapabilities,
  type Connection,
  DidChangeConfigurationNotification,
  Emitter,
  type InitializeParams,
} from 'vscode-languageserver';
import type { SeveritySettings } from '#core/checks/problem';
import { type Language, languageOf } from '#core/messages/language';

/** The `sokoban` section of the user's settings. Any part may be missing. */
export interface Settings {
  readonly diagnostics?: { readonly severity?: SeveritySettings | null } | null;
}

/** The editor at the other end: what it can do, its language and its settings. */
export class Editor {
  capabilities: ClientCapabilities = {};
  language: Language = 'en';
  private readonly settingsChanged = new Emitter<void>();
  readonly onSettingsChanged = this.settingsChanged.event;
  private readonly settingsByUri = new Map<string, Promise<Settings>>();
  /** From an editor that pushes its settings and cannot be asked. */
  private pushed: Settings = {};

  constructor(private readonly connection: Connection) {
    connection.onDidChangeConfiguration(({ settings }) => {
      this.pushed = (settings as { sokoban?: Settings } | null)?.sokoban ?? this.pushed;
      this.settingsByUri.clear();
      this.settingsChanged.fire();
    });
  }

  meet({ capabilities, locale }: InitializeParams): void {
    this.capabilities = capabilities;
    this.language = languageOf(locale);
  }

  followSettings(): void {
    if (this.capabilities.workspace?.didChangeConfiguration?.dynamicRegistration) {
      void this.connection.client.register(DidChangeConfigurationNotification.type, {
        section: 'sokoban',
      });
    }
  }

  settingsFor(uri: string): Promise<Settings> {
    if (!this.capabilities.workspace?.configuration) return Promise.resolve(this.pushed);
    let settings = this.settingsByUri.get(uri);
    if (!settings) {
      settings = this.connection.workspace
        .getConfiguration({ scopeUri: uri, section: 'sokoban' })
        .then(
          (section: Settings | null) => section ?? this.pushed,
          () => this.pushed,
        );
      this.settingsByUri.set(uri, settings);
    }
    return settings;
  }

  forget(uri: string): void {
    this.settingsByUri.delete(uri);
  }

  refreshLenses(): void {
    if (this.capabilities.workspace?.codeLens?.refreshSupport) {
      this.connection.sendRequest('workspace/codeLens/refresh').catch(() => undefined);
    }
  }
}
