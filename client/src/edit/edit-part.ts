import type { EditRequests } from '../../../webview/src/protocol';
import type { PanelPart, PartSurroundings } from '../panel/part';

export function editPart(_around: PartSurroundings): PanelPart<EditRequests> {
  return {
    handlers: { setEditing: () => undefined },
    present: () => undefined,
    dispose: () => undefined,
  };
}
