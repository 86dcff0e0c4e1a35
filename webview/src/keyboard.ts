import { commandFor, type KeyMap } from './keys';

/** Gives each key one route: to the command that `keys` names for it, or on to the workbench. */
export function routeKey<Command>(
  event: KeyboardEvent,
  keys: KeyMap<Command>,
  run: (command: Command) => void,
): void {
  const command = commandFor(keys, event);
  const activates = event.key === 'Enter' || event.key === ' ';
  if (command === undefined || (activates && focusedControl())) return;
  event.preventDefault();
  // The webview forwards whatever reaches its window, even after preventDefault.
  event.stopPropagation();
  // Whoever plays on has done with that control, and the Enter after a win is not meant for it.
  focusedControl()?.blur();
  if (!(activates && event.repeat)) run(command);
}

/** After a click or a choice, Enter and Space are the game's again, not that control's. */
export function releaseFocusAfterUse(): void {
  document.addEventListener('click', ({ detail, target }) => {
    const byPointer = detail > 0;
    if (byPointer && !(target instanceof HTMLSelectElement)) focusedControl()?.blur();
  });
  document.addEventListener('change', () => focusedControl()?.blur());
}

function focusedControl(): HTMLElement | null {
  return document.querySelector('button:focus, select:focus');
}
