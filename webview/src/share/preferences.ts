import type { MenuItem } from '../page/menu';
import type { Frame } from '../session/frame';
import type { PreferenceNews } from './protocol';

export class Preferences {
  constructor(readonly frame: Pick<Frame, 'words' | 'tell' | 'redraw'>) {}
  receive(_news: PreferenceNews): void {}
  play(_sound: 'walk' | 'push' | 'goal' | 'bump' | 'undo' | 'stuck' | 'win'): void {}
  get menu(): MenuItem[][] {
    return [];
  }
}
