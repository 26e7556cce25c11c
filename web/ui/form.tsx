import { type ReactNode, type SubmitEvent, useEffect, useMemo, useRef, useState } from 'react';
import { mutationCount } from '../api/changes.js';
import { type Fault, Refusal } from '../api/refusal.js';
import { Unreachable } from '../api/request.js';
import { pathInAddress } from './address.js';
import { announce } from './announcements.js';
import { DraftContext } from './drafts.js';
import { Failure, FaultsContext, faultsOf } from './faults.js';
import { useKeepFocus } from './keep-focus.js';
import { fateOf } from './unsent.js';
import { useDraft } from './use-draft.js';

export type Fields = Partial<Record<string, string>>;

export interface FormProps {
  /** The button's words. */
  submit: string;
  /** What it throws is shown in the form. */
  onSubmit: (fields: Fields, idempotencyKey: string) => unknown;
  /** Announced after a success. */
  done?: string;
  /** The address of what the form makes, if that is not shown on the form's own page. */
  receivedAt?: (id: string) => string;
  /** Tells it from the page's other forms, if its button's words do not. */
  place?: string;
  tone?: 'primary' | 'danger' | 'plain';
  /** It can no longer be sent, and stays only for what was typed in it. */
  isClosed?: boolean;
  onClose?: () => void;
  children?: ReactNode;
}

/** Spaces alone are no answer, though the browser takes them for one. */
function fieldsIn(form: HTMLFormElement): Fields {
  const fields = Object.fromEntries(new FormData(form)) as Fields;
  const blank = Object.keys(fields).filter((name) => /^\s+$/.test(String(fields[name])));
  const faults = blank
    .filter((name) => form.querySelector(`[name="${CSS.escape(name)}"]:required`))
    .map((path) => ({ path, message: 'is required, and must not be blank' }));
  if (faults.length > 0) throw new Refusal('Some answers are blank.', { faults });
  return { ...fields, ...Object.fromEntries(blank.map((name) => [name, ''])) };
}

export function Form(props: FormProps): ReactNode {
  const { submit, onSubmit, done, receivedAt, tone = 'primary', onClose, children } = props;
  const form = useRef<HTMLFormElement>(null);
  const { attempt, draft, forgetDraft } = useDraft(form, submit, props.place ?? submit);
  useKeepFocus(form);
  const [wasSent, setWasSent] = useState(false);
  const [freshStarts, setFreshStarts] = useState(0);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ error: Error; unmarked: Fault[] }>();
  const [receipt, setReceipt] = useState<string>();
  const [paths] = useState(() => new Set<string>());
  const faults = useMemo(() => faultsOf(failure?.error), [failure]);
  useEffect(() => {
    form.current?.querySelector<HTMLElement>('[aria-invalid], [data-faulty]')?.focus();
  }, [failure]);

  function markReceived(): void {
    attempt.markReceived();
    forgetDraft();
    mutationCount.set(mutationCount.get() + 1);
  }

  async function send(element: HTMLFormElement): Promise<void> {
    setBusy(true);
    setFailure(undefined);
    setReceipt(undefined);
    setWasSent(true);
    try {
      await onSubmit(fieldsIn(element), attempt.idempotencyKey);
      markReceived();
      onClose?.();
      if (done) announce(done);
    } catch (thrown) {
      const error = thrown as Error;
      const existingId = error instanceof Refusal && error.details.existingId;
      if (error instanceof Unreachable) attempt.isInDoubt = true;
      if (existingId) {
        markReceived();
        setReceipt(receivedAt?.(existingId) ?? pathInAddress());
      } else {
        setFailure({ error, unmarked: faultsOf(error).filter(({ path }) => !paths.has(path)) });
      }
    }
    setBusy(false);
  }

  function start(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (isBusy || props.isClosed) return;
    attempt.sending = send(event.currentTarget);
  }

  function startAgain(): void {
    attempt.isEdited = false;
    forgetDraft();
    setFreshStarts(freshStarts + 1);
  }

  return (
    <form ref={form} onSubmit={start} onChange={() => attempt.markEdited()}>
      {draft && !wasSent && (
        <p className="notice" role="status">
          {fateOf(draft)} {draft.typed.length > 0 && 'What you typed is still here.'}{' '}
          {draft.hasLostSin && (
            <strong>
              A social insurance number, or a number like one, is never kept: type it again.
            </strong>
          )}
        </p>
      )}
      <FaultsContext value={{ faults, paths, dismiss: () => setFailure(undefined) }}>
        <DraftContext key={freshStarts} value={draft}>
          {children}
        </DraftContext>
      </FaultsContext>
      {failure && <Failure {...failure} />}
      {receipt !== undefined && (
        <p className="notice" role="alert">
          It was received the first time, without what you have changed since. To send it again
          would be a new request.{' '}
          <a href={receipt || '#/'} onClick={onClose}>
            See what was received
          </a>
        </p>
      )}
      <div className="buttons">
        {!props.isClosed && (
          <button className={tone} aria-disabled={isBusy}>
            {submit}
          </button>
        )}
        {onClose && (
          <button type="button" onClick={onClose}>
            Go back
          </button>
        )}
        {draft && !wasSent && draft.typed.length > 0 && (
          <button type="button" onClick={startAgain}>
            Discard typing
          </button>
        )}
      </div>
    </form>
  );
}
