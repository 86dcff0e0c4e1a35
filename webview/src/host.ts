import type { HostMessage, PanelRequest, ParametersOf, RequestName, ResultOf } from './protocol';

export type Ask = <Name extends RequestName>(
  name: Name,
  parameters: ParametersOf<Name>,
) => Promise<ResultOf<Name>>;

export type Reply = Extract<HostMessage, { type: 'reply' }>;
export type News = Exclude<HostMessage, Reply>;

/** Pairs the panel's requests with the host's replies. */
export class Host {
  private lastId = 0;
  private readonly waiting = new Map<number, (reply: Reply) => void>();

  constructor(private readonly post: (request: PanelRequest) => void) {}

  readonly ask: Ask = (name, parameters) =>
    new Promise((resolve, reject) => {
      const id = ++this.lastId;
      this.waiting.set(id, ({ result, error }) => {
        if (error === undefined) resolve(result as ResultOf<typeof name>);
        else reject(new Error(error));
      });
      this.post({ id, name, parameters });
    });

  settle(reply: Reply): void {
    this.waiting.get(reply.id)?.(reply);
    this.waiting.delete(reply.id);
  }
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
