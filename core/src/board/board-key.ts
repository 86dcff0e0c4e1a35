import { columnOf, rowOf } from './cell';
import { type Level, pictureOf } from './level';
import { Zone } from './zones';

const keys = new WeakMap<Level, string>();

/** Equal for the same board, however it is indented, padded or spelled. */
export function boardKey(level: Level): string {
  let key = keys.get(level);
  if (key === undefined) keys.set(level, (key = croppedPicture(level).join('\n')));
  return key;
}

function croppedPicture(level: Level): string[] {
  let [top, bottom, left, right] = [level.height, 0, level.width, 0];
  const include = (cell: number): void => {
    top = Math.min(top, rowOf(level, cell));
    bottom = Math.max(bottom, rowOf(level, cell));
    left = Math.min(left, columnOf(level, cell));
    right = Math.max(right, columnOf(level, cell));
  };
  level.zones.forEach((zone, cell) => {
    if (zone !== Zone.Outside) include(cell);
  });
  level.decoration.forEach(include);
  return pictureOf(level)
    .slice(top, bottom + 1)
    .map((row) => row.slice(left, right + 1));
}
