import type { RecordRequests } from '../../../webview/src/protocol';
import type { PanelPart, PartSurroundings } from '../panel/part';

export function recordsPart(_around: PartSurroundings): PanelPart<RecordRequests> {
  return {
    handlers: { loadPosition: () => undefined },
    present: () => undefined,
    dispose: () => undefined,
  };
}
