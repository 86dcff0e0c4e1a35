/** How one attempt of the feature search goes about it. No style suits every level. */
export interface Style {
  readonly pulls: boolean;
  /** The plan's order: fixed, free where that seems safe, or no plan at all. */
  readonly order: 'fixed' | 'layered' | 'none';
  /** Where the plan gets its boxes: one from each start while that works, or all from the basin. */
  readonly supply: 'starts' | 'basin';
  /** Whether the plan parks boxes readily, or only when it must. */
  readonly parksReadily: boolean;
  /** Whether a position worse than its parent stays in the parent's cell. */
  readonly staysInBestCell: boolean;
  /** Whether a move that is new costs no weight, so that the search goes deep at once. */
  readonly dives: boolean;
  readonly seeksKnots: boolean;
}

const USUAL: Style = {
  pulls: false,
  order: 'fixed',
  supply: 'basin',
  parksReadily: true,
  staysInBestCell: true,
  dives: true,
  seeksKnots: false,
};

/** Three series, which run side by side. Each begins with the style that does most on its own. */
export const FORWARD: readonly Style[] = [
  USUAL,
  { ...USUAL, order: 'layered', parksReadily: false, staysInBestCell: false, seeksKnots: true },
  { ...USUAL, supply: 'starts', parksReadily: false, dives: false, staysInBestCell: false },
  { ...USUAL, order: 'layered', seeksKnots: true },
];

export const FORWARD_TOO: readonly Style[] = [
  { ...USUAL, order: 'layered', supply: 'starts', staysInBestCell: false },
  { ...USUAL, dives: false, seeksKnots: true },
  { ...USUAL, order: 'layered', staysInBestCell: false },
  { ...USUAL, order: 'none' },
];

export const BACKWARD: readonly Style[] = [
  { ...USUAL, pulls: true, supply: 'starts', staysInBestCell: false },
  { ...USUAL, pulls: true, order: 'layered' },
  { ...USUAL, pulls: true, order: 'none', dives: false },
];
