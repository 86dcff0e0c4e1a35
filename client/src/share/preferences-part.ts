import type { PreferenceRequests } from '../../../webview/src/protocol';
import type { PanelPart, PartSurroundings } from '../panel/part';

export function preferencesPart(_around: PartSurroundings): PanelPart<PreferenceRequests> {
  return {
    handlers: { setPreferences: () => undefined },
    present: () => undefined,
    dispose: () => undefined,
  };
}
