import type { MenuItem } from '../page/menu';
import type { Session } from '../session/session';
import type { RecordNews } from './protocol';

export type Sheet = 'gallery' | 'fame';

export class Records {
  sheet?: Sheet;
  constructor(readonly session: Session) {}
  open(_sheet: Sheet): void {}
  receive(_news: RecordNews): void {}
  get menu(): MenuItem[][] {
    return [];
  }
}
