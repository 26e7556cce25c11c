import { type ReactNode, type SubmitEvent, useRef, useState } from 'react';
import { mutationCount } from '../api/changes.js';
import { announce } from './announcements.js';

export type Fields = Partial<Record<string, string>>;

export interface FormProps {
  /** The button's words. */
  submit: string;
  /** What it throws is shown in the form. */
  onSubmit: (fields: Fields, idempotencyKey: string) => unknown;
  /** Announced after a success. */
  done?: string;
  tone?: 'primary' | 'danger' | 'plain';
  onClose?: () => void;
  children?: ReactNode;
}

export function Form({
  submit,
  onSubmit,
  done,
  tone = 'primary',
  onClose,
  children,
}: FormProps): ReactNode {
  // The key lasts until a success, so that sending again after a lost answer does nothing twice.
  const key = useRef(newKey());
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<string>();

  async function send(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    const fields = Object.fromEntries(new FormData(event.currentTarget)) as Fields;
    setBusy(true);
    setError(undefined);
    try {
      await onSubmit(fields, key.current);
      key.current = newKey();
      mutationCount.set(mutationCount.get() + 1);
      onClose?.();
      if (done) announce(done);
    } catch (failure) {
      setError((failure as Error).message);
    }
    setBusy(false);
  }

  return (
    <form onSubmit={(event) => void send(event)}>
      {children}
      {error && (
        <p className="notice bad" role="alert">
          {error}
        </p>
      )}
      <div className="buttons">
        <button className={tone} aria-disabled={isBusy}>
          {submit}
        </button>
        {onClose && (
          <button type="button" onClick={onClose}>
            Go back
          </button>
        )}
      </div>
    </form>
  );
}

/** Not `randomUUID`, which browsers withhold from pages served over plain HTTP. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
