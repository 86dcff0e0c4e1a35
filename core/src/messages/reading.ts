import { catalogue, digits } from './language';

const TILES = {
  ' ': ['floor', 'floor'],
  '#': ['wall', 'walls'],
  '.': ['goal', 'goals'],
  $: ['box', 'boxes'],
  '*': ['box on a goal', 'boxes on goals'],
  '@': ['you', 'you'],
  '+': ['you on a goal', 'you on a goal'],
} as const;

export type TileCharacter = keyof typeof TILES;

const en = {
  tiles: (tile: TileCharacter, times: number): string =>
    times === 1 ? TILES[tile][0] : `${digits(times)} ${TILES[tile][1]}`,
  row: (row: number, runs: readonly string[]) => `Row ${row}: ${runs.join(', ')}.`,
  towards: (direction: string, runs: readonly string[]) =>
    `Looking ${direction}: ${runs.join(', ')}.`,
};

const ZH_TILES: Record<TileCharacter, string> = {
  ' ': '空地',
  '#': '墙',
  '.': '目标',
  $: '箱子',
  '*': '目标上的箱子',
  '@': '你',
  '+': '站在目标上的你',
};

/** A board in words, for those who cannot see it. */
export const readingWords = catalogue<typeof en>(en, {
  tiles: (tile, times) => (times === 1 ? ZH_TILES[tile] : `${digits(times)} 格${ZH_TILES[tile]}`),
  row: (row, runs) => `第 ${row} 行：${runs.join('，')}。`,
  towards: (direction, runs) => `${direction}看：${runs.join('，')}。`,
});
