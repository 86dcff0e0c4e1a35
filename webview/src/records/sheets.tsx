import type { VNode } from 'preact';
import type { Session } from '../session/session';

export function Sheets(_props: { readonly session: Session }): VNode | null {
  return null;
}
