import type { Language } from '#core/messages/language';
import { render } from 'preact';
import { Host } from './host';
import { releaseFocusAfterUse, routeKey } from './keyboard';
import { PLAY_KEYS, REPLAY_KEYS } from './keys';
import { Page } from './page/page';
import type { HostMessage } from './protocol';
import { Session } from './session/session';
import { wordsIn } from './words';

interface Preferences {
  readonly speed?: number;
}

/** The page of the game panel. */
export function startPanel(root: HTMLElement, language: Language): void {
  const vscode = acquireVsCodeApi<Preferences>();
  const host = new Host((request) => vscode.postMessage(request));
  const session = new Session(wordsIn(language), host.ask, redraw);
  let isStale = false;
  let remembered: Preferences = {};

  /** However many changes one event makes, the page is patched once. */
  function redraw(): void {
    if (isStale) return;
    isStale = true;
    queueMicrotask(() => {
      isStale = false;
      render(<Page session={session} />, root);
      // The first call also has VS Code bring the panel back after a reload.
      const { speed } = session.playback;
      if (speed !== remembered.speed) remembered = vscode.setState({ speed });
    });
  }

  window.addEventListener('message', ({ data }: MessageEvent<HostMessage>) => {
    if (data.type === 'reply') host.settle(data);
    else session.receive(data);
  });

  document.addEventListener('keydown', (event) => {
    const { kind } = session.scene;
    if (kind === 'play') routeKey(event, PLAY_KEYS, (command) => session.run(command));
    if (kind === 'replay') routeKey(event, REPLAY_KEYS, (command) => session.playback.run(command));
  });
  releaseFocusAfterUse();

  // A hidden panel is thrown away, with whatever it has not yet sent.
  window.addEventListener('blur', () => session.flush());
  window.addEventListener('pagehide', () => session.flush());

  session.playback.setSpeed(vscode.getState()?.speed ?? session.playback.speed);
  session.tell('ready', undefined);
}
