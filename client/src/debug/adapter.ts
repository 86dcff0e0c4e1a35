import {
  DebugSession,
  Handles,
  InitializedEvent,
  StoppedEvent,
  TerminatedEvent,
} from '@vscode/debugadapter';
import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import { Uri } from 'vscode';
import type { Spot } from '#core/format/text';
import { debugWords } from '#core/messages/debug';
import { gameWords } from '#core/messages/game';
import { fileNameOf, isSameUri } from '../documents';
import { asText } from '../notices';
import { reasonOf } from '../panel/requests';
import { language } from '../words';
import { Program, uriOf } from './program';
import type { IsBreakpoint, Stepper, Stop } from './stepper';
import { scopesOf, type Value } from './variables';

const THREAD = 1;
const words = debugWords[language];
const REASONS: Record<Stop, string> = {
  step: 'step',
  breakpoint: 'breakpoint',
  start: 'entry',
  end: 'step',
  illegal: 'exception',
};

/** Speaks the Debug Adapter Protocol for one record of a `.way`. It is always stopped between requests. */
export class WayAdapter extends DebugSession {
  private program?: Program;
  private breakpoints: Spot[] = [];
  private readonly values = new Handles<readonly Value[]>();

  /** `onStop` hears how many moves are made, each time the session stops. */
  constructor(
    private readonly uri: Uri,
    private readonly record: number,
    private readonly onStop: (at: number) => void,
  ) {
    super();
    this.setDebuggerLinesStartAt1(false);
    this.setDebuggerColumnsStartAt1(false);
  }

  /** The panel was stepped. */
  follow(at: number): void {
    if (!this.program || this.program.stepper.at === at) return;
    this.program.stepper.seek(at);
    this.sendStopped('step', true);
  }

  /** The text changed. While it cannot be run, the last good one stays. */
  async reload(): Promise<void> {
    const at = this.program?.stepper.at;
    if (at === undefined) return;
    this.program = await Program.load(this.uri, this.record, at).catch(() => this.program);
    this.sendStopped('step', true);
  }

  protected override initializeRequest(response: Dap.InitializeResponse): void {
    this.answer(response, {
      supportsConfigurationDoneRequest: true,
      supportsStepBack: true,
      supportsRestartRequest: true,
    });
  }

  protected override launchRequest(response: Dap.LaunchResponse): void {
    Program.load(this.uri, this.record).then(
      (program) => {
        this.program = program;
        this.sendResponse(response);
        this.sendEvent(new InitializedEvent());
      },
      (error: unknown) => {
        // The cause quotes the user's text, so it goes in as a value and not as the format.
        const variables = { _cause: asText(reasonOf(error)) };
        this.sendErrorResponse(response, { id: 1, format: '{_cause}', variables, showUser: true });
      },
    );
  }

  /** It stops at the start: running on would be over before anyone saw it. */
  protected override configurationDoneRequest(response: Dap.ConfigurationDoneResponse): void {
    this.go(response, () => 'start');
  }

  protected override setBreakPointsRequest(
    response: Dap.SetBreakpointsResponse,
    { source, breakpoints = [] }: Dap.SetBreakpointsArguments,
  ): void {
    const isOwn = source.path !== undefined && isSameUri(uriOf(source.path), this.uri);
    const spots = breakpoints.map(({ line, column }) => {
      const character = column === undefined ? 0 : this.convertClientColumnToDebugger(column);
      return isOwn
        ? this.program?.moveFrom({ line: this.convertClientLineToDebugger(line), character })
        : undefined;
    });
    if (isOwn) this.breakpoints = spots.filter((spot) => spot !== undefined);
    this.answer(response, {
      breakpoints: spots.map((spot, index) => {
        if (!spot) return { verified: false, message: words.noMoveHere };
        const { line, column } = this.toClient(spot);
        return { verified: true, line, column: breakpoints[index]?.column && column };
      }),
    });
  }

  protected override threadsRequest(response: Dap.ThreadsResponse): void {
    this.answer(response, { threads: [{ id: THREAD, name: fileNameOf(this.uri) }] });
  }

  protected override stackTraceRequest(response: Dap.StackTraceResponse): void {
    if (!this.program) {
      this.answer(response, { stackFrames: [] });
      return;
    }
    const { cursor, stepper } = this.program;
    const { at, written, next, isFinished } = stepper;
    const name = isFinished
      ? words.atEnd(written)
      : words.before(at + 1, written, next ? gameWords[language].direction[next.input] : '?');
    const end = this.toClient(cursor.end);
    const frame = {
      id: 1,
      name,
      source: this.source,
      ...this.toClient(cursor.start),
      endLine: end.line,
      endColumn: end.column,
    };
    this.answer(response, { stackFrames: [frame], totalFrames: 1 });
  }

  protected override scopesRequest(response: Dap.ScopesResponse): void {
    const scopes = this.program ? scopesOf(this.program.stepper, language) : [];
    this.answer(response, {
      scopes: scopes.map((scope) => ({ ...this.toVariable(scope), expensive: false })),
    });
  }

  protected override variablesRequest(
    response: Dap.VariablesResponse,
    { variablesReference }: Dap.VariablesArguments,
  ): void {
    this.answer(response, {
      variables: this.values.get(variablesReference, []).map((value) => this.toVariable(value)),
    });
  }

  protected override nextRequest(response: Dap.NextResponse): void {
    this.go(response, (stepper, breaks) => stepper.forward('move', breaks));
  }

  protected override stepInRequest(response: Dap.StepInResponse): void {
    this.nextRequest(response);
  }

  protected override stepOutRequest(response: Dap.StepOutResponse): void {
    this.go(response, (stepper, breaks) => stepper.forward('push', breaks));
  }

  /** It stops after the last move, so that one can still step back. Only the next Continue ends it. */
  protected override continueRequest(response: Dap.ContinueResponse): void {
    if (!this.program?.stepper.isFinished) {
      this.go(response, (stepper, breaks) => stepper.forward('end', breaks));
      return;
    }
    this.sendResponse(response);
    this.sendEvent(new TerminatedEvent());
  }

  protected override stepBackRequest(response: Dap.StepBackResponse): void {
    this.go(response, (stepper, breaks) => stepper.backward('move', breaks));
  }

  protected override reverseContinueRequest(response: Dap.ReverseContinueResponse): void {
    this.go(response, (stepper, breaks) => stepper.backward('start', breaks));
  }

  protected override restartRequest(response: Dap.RestartResponse): void {
    this.go(response, (stepper) => stepper.backward('start', () => false));
  }

  /** The library's own would end the process, which is the extension host. */
  override shutdown(): void {
    this.program = undefined;
  }

  private go(
    response: Dap.Response,
    travel: (stepper: Stepper, breaks: IsBreakpoint) => Stop,
  ): void {
    this.sendResponse(response);
    if (!this.program) return;
    const { stepper } = this.program;
    this.sendStopped(travel(stepper, this.program.breaksAt(this.breakpoints)), false);
    this.onStop(stepper.at);
  }

  private sendStopped(stop: Stop, preserveFocusHint: boolean): void {
    this.values.reset();
    const { fault } = this.program ?? {};
    const event: Dap.StoppedEvent = new StoppedEvent(REASONS[stop], THREAD);
    const description =
      stop === 'illegal'
        ? words.illegal
        : stop === 'end'
          ? fault
            ? words.unsolved
            : words.solved
          : undefined;
    event.body = {
      ...event.body,
      description,
      text: stop === 'illegal' ? fault : undefined,
      preserveFocusHint,
    };
    this.sendEvent(event);
  }

  private get source(): Dap.Source {
    return {
      name: fileNameOf(this.uri),
      path: this.uri.scheme === 'file' ? this.uri.fsPath : this.uri.toString(),
    };
  }

  private toClient({ line, character }: Spot): { line: number; column: number } {
    return {
      line: this.convertDebuggerLineToClient(line),
      column: this.convertDebuggerColumnToClient(character),
    };
  }

  private toVariable({
    name,
    value,
    parts,
  }: Value): Pick<Dap.Variable, 'name' | 'value' | 'variablesReference'> {
    return { name, value, variablesReference: parts ? this.values.create(parts) : 0 };
  }

  private answer<Response extends Dap.Response>(response: Response, body: Response['body']): void {
    this.sendResponse(Object.assign(response, { body }));
  }
}
