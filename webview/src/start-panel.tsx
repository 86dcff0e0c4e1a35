import type { Language } from '#core/messages/language';
import { render } from 'preact';
import { batched } from './batched';
import { Host } from './host';
import type { View } from './inspector/inspection';
import { releaseFocusAfterUse, routeKey } from './keyboard';
import { PANEL_KEYS, PICKED_KEYS, PLAY_KEYS, QUIZ_KEYS, REPLAY_KEYS } from './keys';
import { Page } from './page/page';
import type { HostMessage } from './protocol';
import { isSame } from './session/frame';
import { Session } from './session/session';
import { wordsIn } from './words';

interface Preferences {
  readonly speed?: number;
  readonly inspecting?: boolean;
  readonly view?: View;
}

/** The page of the game panel. */
export function startPanel(root: HTMLElement, language: Language): void {
  const vscode = acquireVsCodeApi<Preferences>();
  const host = new Host((request) => vscode.postMessage(request));
  const session = new Session(wordsIn(language), host.ask, batched(draw));
  const { inspection } = session;
  let remembered: Preferences = {};

  function draw(): void {
    render(<Page session={session} />, root);
    // The first call also has VS Code bring the panel back after a reload.
    const { isOpen: inspecting, view } = inspection;
    const preferences = { speed: session.playback.speed, inspecting, view };
    if (!isSame<Preferences>(preferences, remembered)) remembered = vscode.setState(preferences);
  }

  window.addEventListener('message', ({ data }: MessageEvent<HostMessage>) => {
    if (data.type === 'reply') host.settle(data);
    else session.receive(data);
  });

  document.addEventListener('keydown', (event) => {
    const { kind } = session.scene;
    routeKey(event, PANEL_KEYS, (command) => session.switchView(command));
    if (session.editing.isOn) session.editing.onKey(event);
    if (kind === 'empty' || session.editing.isOn) return;
    const quiz = inspection.quizOn(session.game?.level);
    const { mouse } = session.play;
    if (mouse.picked) routeKey(event, PICKED_KEYS, () => mouse.drop());
    if (quiz) routeKey(event, QUIZ_KEYS, (command) => quiz.run(command));
    if (kind === 'play' || session.sandbox)
      routeKey(event, PLAY_KEYS, (command) => session.run(command));
    else routeKey(event, REPLAY_KEYS, (command) => session.playback.run(command));
  });
  releaseFocusAfterUse();

  // A hidden panel is thrown away, with whatever it has not yet sent.
  window.addEventListener('blur', () => session.flush());
  window.addEventListener('pagehide', () => session.flush());

  const { speed = session.playback.speed, inspecting, view } = vscode.getState() ?? {};
  session.playback.setSpeed(speed);
  if (inspecting) inspection.toggle();
  if (view) inspection.choose(view);
  session.tell('ready', undefined);
}
