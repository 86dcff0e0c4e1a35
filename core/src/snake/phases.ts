export const PHASES = ['ready', 'running', 'paused', 'over'] as const;
export type Phase = (typeof PHASES)[number];

export type PhaseEvent = 'start' | 'tick' | 'pause' | 'resume' | 'life-lost' | 'end';

export interface PhaseEdge {
  readonly from: Phase;
  readonly by: PhaseEvent;
  readonly to: Phase;
}

/** The only ways that the phase changes. */
export const PHASE_EDGES: readonly PhaseEdge[] = [
  { from: 'ready', by: 'start', to: 'running' },
  { from: 'running', by: 'tick', to: 'running' },
  { from: 'running', by: 'pause', to: 'paused' },
  { from: 'paused', by: 'resume', to: 'running' },
  { from: 'running', by: 'life-lost', to: 'ready' },
  { from: 'running', by: 'end', to: 'over' },
];

export function edgeFrom(phase: Phase, event: PhaseEvent): PhaseEdge | undefined {
  return PHASE_EDGES.find(({ from, by }) => from === phase && by === event);
}
