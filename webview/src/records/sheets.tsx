import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../page/button';
import type { Session } from '../session/session';
import { Fame } from './fame';
import { Gallery } from './gallery';
import type { Sheet } from './protocol';

/** The gallery or the hall of fame, over the page. */
export function Sheets({ session }: { readonly session: Session }): VNode | null {
  const { sheet } = session.records;
  return sheet ? <Dialog key={sheet} session={session} sheet={sheet} /> : null;
}

function Dialog({ session, sheet }: { readonly session: Session; readonly sheet: Sheet }): VNode {
  const { records, levels } = session;
  const { words, news } = records;
  const dialog = useRef<HTMLDialogElement>(null);
  // It is taken out of the page and never closed, so the keys go to the game and to no button.
  useLayoutEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog
      ref={dialog}
      class="sheet"
      data-test={sheet}
      aria-labelledby="sheet-title"
      onCancel={(event) => {
        event.preventDefault();
        records.close();
      }}
      onClose={() => records.close()}
      onPointerDown={({ target }) => target === dialog.current && records.close()}
    >
      <div class="sheet-body">
        <div class="sheet-head">
          <h2 id="sheet-title">{words[sheet]}</h2>
          <span data-test="solved">{news && words.solvedOf(news.solved, levels.length)}</span>
          <Button
            words={session.words}
            icon="close"
            label={words.close}
            keys="Esc"
            onClick={() => records.close()}
          />
        </div>
        {sheet === 'gallery' ? <Gallery session={session} /> : <Fame session={session} />}
      </div>
    </dialog>
  );
}
