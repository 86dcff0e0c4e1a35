import type { Disposable, Webview } from 'vscode';
import type {
  HostMessage,
  PanelRequest,
  ParametersOf,
  RequestName,
  ResultOf,
} from '../../../webview/src/protocol';

export type Handlers = {
  [Name in RequestName]: (
    parameters: ParametersOf<Name>,
  ) => ResultOf<Name> | Promise<ResultOf<Name>>;
};

/** Gives each request of the page one reply: its result, or the error that it ran into. */
export function answerRequests(webview: Webview, handlers: Handlers): Disposable {
  const handle = async <Name extends RequestName>(request: PanelRequest<Name>): Promise<unknown> =>
    handlers[request.name](request.parameters);
  return webview.onDidReceiveMessage(async (request: PanelRequest) => {
    const outcome = await handle(request).then(
      (result) => ({ result }),
      (error: unknown) => ({ error: error instanceof Error ? error.message : String(error) }),
    );
    await webview.postMessage({ type: 'reply', id: request.id, ...outcome } satisfies HostMessage);
  });
}
