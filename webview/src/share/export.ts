import type { MenuItem } from '../page/menu';
import type { Session } from '../session/session';

export function exportMenu(_session: Session): MenuItem[][] {
  return [];
}
