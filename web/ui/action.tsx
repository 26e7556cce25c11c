import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { pathInAddress } from './address.js';
import { findDraft } from './drafts.js';
import { Form, type FormProps } from './form.js';
import { useKeepFocus } from './keep-focus.js';

interface ActionProps extends Omit<FormProps, 'submit' | 'onClose' | 'place'> {
  /** The words on the button, on the dialog, and on the dialog's own button. */
  label: string;
}

/** A button that asks before it acts. */
export function Action({ tone, ...props }: ActionProps): ReactNode {
  // A dialog tells of its closing a moment later. A press in between must get a new one.
  const [presses, setPresses] = useState(0);
  const button = useRef<HTMLButtonElement>(null);
  useKeepFocus(button);
  const [row, setRow] = useState('');
  // Each row of a list has the same buttons, and what was typed for one must not turn up in another.
  useEffect(() => {
    const item = button.current?.closest<HTMLElement>('li, tr');
    const text = item?.dataset.key ?? item?.textContent ?? '';
    setRow(text);
    if (findDraft(pathInAddress(), props.label + text)?.cause === 'expired') setPresses(1);
  }, []);

  function close(): void {
    setPresses(0);
    // Safari gives a clicked button no focus, and so has none to give back.
    const focused = document.activeElement;
    if (focused === document.body || focused?.closest('dialog')) button.current?.focus();
  }

  return (
    <>
      <button
        ref={button}
        className={tone === 'primary' ? tone : undefined}
        onClick={() => setPresses(presses + 1)}
      >
        {props.label}
      </button>
      {presses > 0 && (
        <Dialog key={presses} {...props} tone={tone} place={props.label + row} onClosed={close} />
      )}
    </>
  );
}

interface DialogProps extends ActionProps {
  place: string;
  onClosed: () => void;
}

function Dialog({ label, onClosed, ...form }: DialogProps): ReactNode {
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
