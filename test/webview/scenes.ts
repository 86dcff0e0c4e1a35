import { EMPTY_HISTORY } from '#core/game/history';

export const TWO_BOXES = ['#######', '#@ $ .#', '#  $ .#', '#######'];
export const SOLUTION = 'rrrlldrr';

export function playScene(picture = TWO_BOXES, { level = {}, ...rest } = {}) {
  return {
    kind: 'play',
    level: { id: 'a', fileName: 'pack.sok', number: 1, picture, ...level },
    history: EMPTY_HISTORY,
    ...rest,
  };
}

export function replayScene(moves = SOLUTION, rest = {}) {
  return { kind: 'replay', id: 'way', name: 'pack.way', level: playScene().level, moves, ...rest };
}
