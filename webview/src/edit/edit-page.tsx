import type { VNode } from 'preact';
import type { Session } from '../session/session';

export function EditPage(_props: { readonly session: Session }): VNode {
  return <main />;
}
