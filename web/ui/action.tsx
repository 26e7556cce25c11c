import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { Form, type FormProps } from './form.js';

interface ActionProps extends Omit<FormProps, 'submit' | 'onClose'> {
  /** The words on the button, on the dialog, and on the dialog's own button. */
  label: string;
}

/** A button that asks before it acts. */
export function Action({ tone, ...props }: ActionProps): ReactNode {
  // A dialog tells of its closing a moment later. A press in between must get a new one.
  const [presses, setPresses] = useState(0);
  return (
    <>
      <button
        className={tone === 'primary' ? tone : undefined}
        onClick={() => setPresses(presses + 1)}
      >
        {props.label}
      </button>
      {presses > 0 && (
        <Dialog key={presses} {...props} tone={tone} onClosed={() => setPresses(0)} />
      )}
    </>
  );
}

function Dialog({ label, onClosed, ...form }: ActionProps & { onClosed: () => void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClosed}>
      <h2 id={titleId}>{label}</h2>
      <Form {...form} submit={label} onClose={() => dialog.current?.close()} />
    </dialog>
  );
}
