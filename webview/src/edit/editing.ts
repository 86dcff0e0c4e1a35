import type { Session } from '../session/session';
import type { EditNews } from './protocol';

export class Editing {
  isOn = false;
  constructor(readonly session: Session) {}
  toggle(): void {}
  receive(_news: EditNews): void {}
  onKey(_event: KeyboardEvent): void {}
}
