import { type RefObject, use, useLayoutEffect, useRef, useState } from 'react';
import { shown } from '../api/shown.js';
import { ViewerContext } from '../api/viewer.js';
import { signedOut } from '../session/session.js';
import { pathInAddress } from './address.js';
import { contentOf, type Draft, dropDraft, findDraft, keepDraft } from './drafts.js';

/** What a form knows of its content, from the first keystroke to a success. */
export class Attempt {
  /** It lasts until a success, so that sending again after a lost answer does nothing twice. */
  idempotencyKey: string;
  isInDoubt: boolean;
  isEdited: boolean;
  isReceived = false;
  /** Settles when the request that is under way has. */
  sending?: Promise<void>;

  constructor(draft?: Draft) {
    this.idempotencyKey = draft?.idempotencyKey ?? newKey();
    this.isInDoubt = draft?.isInDoubt ?? false;
    this.isEdited = Boolean(draft?.typed.length);
  }

  markEdited(): void {
    this.isEdited = true;
    this.isReceived = false;
  }

  markReceived(): void {
    this.idempotencyKey = newKey();
    this.isInDoubt = this.isEdited = false;
    this.isReceived = true;
  }
}

interface Kept {
  attempt: Attempt;
  /** What the form was filled in from. */
  draft?: Draft;
  forgetDraft: () => void;
}

/** Keeps a form's content if it leaves the screen unsent, and hands it back when it returns. */
export function useDraft(
  form: RefObject<HTMLFormElement | null>,
  title: string,
  place: string,
): Kept {
  const isSignedIn = use(ViewerContext) !== undefined;
  const [path] = useState(pathInAddress);
  const [draft, setDraft] = useState(() => findDraft(path, place));
  const earlierFields = useRef(draft?.fields);
  const [attempt] = useState(() => new Attempt(draft));

  // A layout effect ends while the fields are still in the page.
  useLayoutEffect(() => {
    const element = form.current;
    if (!element || !isSignedIn) return;
    dropDraft(draft);
    const page = shown;
    for (const reference of draft?.about ?? []) page.add(reference);
    return () => {
      const { fields, typed } = contentOf(element);
      const dialog = element.closest('dialog');
      const isPutAside = dialog?.open === false || path !== pathInAddress();
      const cause = isPutAside ? 'put aside' : signedOut.get() ? 'expired' : 'vanished';
      void Promise.resolve(attempt.sending).then(() => {
        const { idempotencyKey, isInDoubt, isEdited, isReceived } = attempt;
        const isWorthKeeping = (isEdited && typed.length > 0) || (dialog && !isPutAside);
        if (isReceived || !isWorthKeeping) return;
        // Questions that had yet to load still have their answers in the earlier draft.
        const content = {
          fields: { ...earlierFields.current, ...fields },
          typed: isEdited ? typed : [],
        };
        const hasLostSin = draft?.hasLostSin && !fields.sin;
        const about = [...page.references];
        keepDraft({
          path,
          place,
          title,
          idempotencyKey,
          isInDoubt,
          cause,
          hasLostSin,
          about,
          ...content,
        });
      });
    };
  }, []);

  function forgetDraft(): void {
    earlierFields.current = undefined;
    setDraft(undefined);
  }

  return { attempt, draft, forgetDraft };
}

/** Not `randomUUID`, which browsers withhold from pages served over plain HTTP. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
