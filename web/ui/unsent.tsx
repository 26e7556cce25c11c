import type { ReactNode } from 'react';
import { useStore } from '../store.js';
import { pathInAddress } from './address.js';
import { type Draft, drafts, dropDraft } from './drafts.js';

export function fateOf({ cause, isInDoubt }: Draft): string {
  const fate = isInDoubt
    ? 'No answer came when this was sent, so it may have been received.'
    : 'Nothing was sent.';
  return cause === 'expired' ? `Your sign-in expired. ${fate}` : fate;
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** Says which of this page's forms went away unasked, and shows what was typed in them. */
export function Unsent(): ReactNode {
  return useStore(drafts)
    .filter(({ path, cause }) => path === pathInAddress() && cause !== 'put aside')
    .map((draft) => (
      <section key={draft.place} className="card" aria-label="Unfinished" ref={bringIntoView}>
        <p className="notice" role="alert">
          “{draft.title}” was closed
          {draft.cause === 'vanished' && ', because this page changed while it was open'}.{' '}
          {fateOf(draft)}
        </p>
        <dl className="facts">
          {draft.typed.map(([label, text], index) => (
            <div key={index}>
              <dt>{label}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
        <div className="buttons">
          <button onClick={() => dropDraft(draft)}>Discard</button>
        </div>
      </section>
    ));
}
