import type { ExportRequests } from '../../../webview/src/protocol';
import type { PanelPart, PartSurroundings } from '../panel/part';

export function exportPart(_around: PartSurroundings): PanelPart<ExportRequests> {
  return {
    handlers: { exportPicture: () => undefined },
    present: () => undefined,
    dispose: () => undefined,
  };
}
