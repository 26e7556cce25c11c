import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from 'react';
import { mutationCount } from '../api/changes.js';
import type { Fault } from '../api/refusal.js';
import { announce } from './announcements.js';
import { Failure, FaultsContext, faultsOf } from './faults.js';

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
  const [failure, setFailure] = useState<{ error: Error; unmarked: Fault[] }>();
  const [paths] = useState(() => new Set<string>());
  const form = useRef<HTMLFormElement>(null);
  const faults = faultsOf(failure?.error);
  useEffect(() => {
    form.current?.querySelector<HTMLElement>('[aria-invalid], [data-faulty]')?.focus();
  }, [failure]);

  async function send(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    const fields = Object.fromEntries(new FormData(event.currentTarget)) as Fields;
    setBusy(true);
    setFailure(undefined);
    try {
      await onSubmit(fields, key.current);
      key.current = newKey();
      mutationCount.set(mutationCount.get() + 1);
      onClose?.();
      if (done) announce(done);
    } catch (thrown) {
      const error = thrown as Error;
      setFailure({ error, unmarked: faultsOf(error).filter(({ path }) => !paths.has(path)) });
    }
    setBusy(false);
  }

  return (
    <form ref={form} onSubmit={(event) => void send(event)}>
      <FaultsContext value={{ faults, paths, dismiss: () => setFailure(undefined) }}>
        {children}
      </FaultsContext>
      {failure && <Failure {...failure} />}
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
