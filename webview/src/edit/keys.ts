import type { Direction } from '#core/board/direction';
import { type Brush, BRUSHES } from '#core/edits/paint';
import type { KeyMap } from '../keys';
import type { Tool } from './protocol';

export const TOOL_KEYS: Record<Tool, string> = {
  pencil: 'P',
  line: 'V',
  rectangle: 'R',
  block: 'B',
  reveal: 'T',
};

export const CHOICE_KEYS: KeyMap<{ brush: Brush } | { tool: Tool }> = Object.fromEntries([
  // The last two are for an IME that hides the digit.
  ...BRUSHES.flatMap((brush, index) =>
    ['', 'Digit', 'Numpad'].map((key) => [`${key}${index + 1}`, { brush }]),
  ),
  ...Object.entries(TOOL_KEYS).map(([tool, key]) => [key, { tool }]),
]) as typeof CHOICE_KEYS;

export const CURSOR_KEYS: KeyMap<{ direction: Direction; paints: boolean }> = {
  Left: { direction: 'l', paints: false },
  Up: { direction: 'u', paints: false },
  Right: { direction: 'r', paints: false },
  Down: { direction: 'd', paints: false },
  'Shift+Left': { direction: 'l', paints: true },
  'Shift+Up': { direction: 'u', paints: true },
  'Shift+Right': { direction: 'r', paints: true },
  'Shift+Down': { direction: 'd', paints: true },
};

export type EditCommand =
  'paint' | 'erase' | 'undo' | 'redo' | 'save' | 'add-level' | 'previous-level' | 'next-level';

/** U is not undo here: the text has the focus for a moment, and a held key would type into it. */
export const EDIT_KEYS: KeyMap<EditCommand> = {
  Space: 'paint',
  Enter: 'paint',
  Delete: 'erase',
  Backspace: 'erase',
  'Mod+Z': 'undo',
  'Mod+Y': 'redo',
  'Mod+Shift+Z': 'redo',
  'Mod+S': 'save',
  N: 'add-level',
  PageUp: 'previous-level',
  PageDown: 'next-level',
};

export const GESTURE_KEYS: KeyMap<'cancel'> = { Escape: 'cancel' };
