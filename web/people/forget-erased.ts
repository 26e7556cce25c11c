import { erasureCount } from '../api/changes.js';
import { ErasedAmongDocument, StudentErasedDocument } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { erased, MOST_REFERENCES, shown, startShownAfresh } from '../api/shown.js';
import { subscribe } from '../api/socket.js';
import type { Viewer } from '../api/viewer.js';
import { pathInAddress } from '../ui/address.js';
import { announce } from '../ui/announcements.js';
import { drafts, isAboutErased } from '../ui/drafts.js';

const RETRY_MS = 3000;

async function learnWhoIsErased(): Promise<boolean> {
  const unchecked = [
    ...new Set([...shown.references, ...drafts.get().flatMap(({ about = [] }) => about)]),
  ];
  const knownBefore = erased.size;
  while (unchecked.length > 0) {
    const references = unchecked.splice(0, MOST_REFERENCES);
    const { erasedAmong } = await request(ErasedAmongDocument, { references });
    for (const reference of erasedAmong) erased.add(reference);
  }
  return erased.size > knownBefore;
}

/**
 * After an erasure every query is asked again. A page that was given the student's data may hold more of
 * it, such as a revealed SIN or an open form, so it starts afresh and its drafts go. Returns the way to stop.
 */
export function forgetErased({ roles }: Viewer, restartPage: () => void): () => void {
  const isStudentsOwnTab = roles.every((role) => role === 'student');
  const listening = new AbortController();
  let hasListened = false;

  async function forget(isNew: boolean): Promise<void> {
    // A tab that has only just opened may list someone who was erased long ago.
    const wasOpen = hasListened;
    hasListened = true;
    const hasFoundAny = await learnWhoIsErased();
    if (hasFoundAny || (isNew && !isStudentsOwnTab)) erasureCount.set(erasureCount.get() + 1);
    if (!hasFoundAny) return;
    drafts.set(isStudentsOwnTab ? [] : drafts.get().filter((draft) => !isAboutErased(draft)));
    if (!isStudentsOwnTab && !isAboutErased({ about: [...shown.references] })) return;
    // The address holds the page's filters, and a search may be for the student's name.
    if (wasOpen) history.replaceState(null, '', pathInAddress() || '#/');
    startShownAfresh();
    restartPage();
    if (wasOpen) announce('Personal data on this page was erased, so the page has started afresh.');
  }

  let stop: () => void;
  function listen(): void {
    if (listening.signal.aborted) return;
    // The service speaks first on each new connection, so nothing is missed while there was none.
    stop = subscribe(
      StudentErasedDocument,
      {},
      ({ studentErased }) => void forget(studentErased).catch(listenAgain),
      listenAgain,
    );
  }
  let retry: number | undefined;
  function listenAgain(): void {
    stop();
    clearTimeout(retry);
    retry = window.setTimeout(listen, RETRY_MS);
  }

  listen();
  // All of a student's own pages are about them, so what one was given counts for the next.
  // `capture` puts this before the listener that draws the next page.
  if (!isStudentsOwnTab)
    addEventListener('hashchange', startShownAfresh, { capture: true, signal: listening.signal });
  return () => {
    listening.abort();
    stop();
  };
}
