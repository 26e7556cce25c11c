import { createContext, use, useEffect } from 'react';
import { erased } from '../api/shown.js';
import { signedOut } from '../session/session.js';
import { fieldWithoutSins, replaceSins } from '../session/sins.js';
import { Store } from '../store.js';

/** What was in a form when it left the screen unsent. */
export interface Draft {
  /** The page's path. */
  path: string;
  /** Tells the form from the others on its page. */
  place: string;
  title: string;
  idempotencyKey: string;
  /** By name, to fill the form in again. A field that nobody touched is left out. */
  fields: Partial<Record<string, string>>;
  /** By label, to be read if the form does not come back. */
  typed: [string, string][];
  /** It was sent, and no answer came. */
  isInDoubt: boolean;
  cause: 'put aside' | 'vanished' | 'expired';
  /** It was stored, and a SIN was left out of it for that. */
  hasLostSin?: boolean;
  /** Whose data its page had been given, so that it goes when one of them is erased. */
  about?: string[];
}

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const STORAGE_KEY = 'assessment-queue.drafts';

const touched = new WeakSet<EventTarget>();
addEventListener('input', ({ target }) => target && touched.add(target), { capture: true });

export const drafts = new Store<Draft[]>([]);

/** The draft that the form around was filled in from. */
export const DraftContext = createContext<Draft | undefined>(undefined);

export function findDraft(path: string, place: string): Draft | undefined {
  return drafts.get().find((draft) => draft.path === path && draft.place === place);
}

export function dropDraft(draft: Draft | undefined): void {
  if (draft) drafts.set(drafts.get().filter((other) => other !== draft));
}

export function isAboutErased({ about = [] }: Pick<Draft, 'about'>): boolean {
  return about.some((reference) => erased.has(reference));
}

export function keepDraft(draft: Draft): void {
  if (isAboutErased(draft)) return;
  dropDraft(findDraft(draft.path, draft.place));
  drafts.set([...drafts.get(), draft]);
}

/** The SIN's own field goes whatever it holds, since a mistyped SIN is most of one. */
function withoutSins(draft: Draft): Draft {
  const { sin, ...others } = draft.fields;
  const fields = Object.fromEntries(
    Object.entries(others).map(([name, field = '']) => [name, fieldWithoutSins(field)]),
  );
  const typed = draft.typed.map(([label, text]): [string, string] => [
    label,
    text === sin ? '(not kept)' : replaceSins(text, '(not kept)'),
  ]);
  const hasLostSin = Boolean(sin) || JSON.stringify(fields) !== JSON.stringify(others);
  return { ...draft, fields, typed, hasLostSin: hasLostSin || draft.hasLostSin };
}

/** Signing in again loads the page again. Drafts contain answers, so they are stored only for that. */
function storeWhileExpired(): void {
  if (signedOut.get()?.reason && drafts.get().length > 0)
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(drafts.get().map(withoutSins)));
}
drafts.subscribe(storeWhileExpired);
signedOut.subscribe(storeWhileExpired);

/** Call it only after `claimTab`, which removes another person's. */
export function takeStoredDrafts(): void {
  const stored = sessionStorage.getItem(STORAGE_KEY);
  sessionStorage.removeItem(STORAGE_KEY);
  if (stored) drafts.set(JSON.parse(stored) as Draft[]);
}

export function contentOf(form: HTMLFormElement): Pick<Draft, 'fields' | 'typed'> {
  const controls = [...form.querySelectorAll<Control>('input:not([type=file]), select, textarea')];
  // A hidden field keeps the state of several questions, and itself knows which of them were touched.
  const named = controls.filter(
    (control) => control.name && (touched.has(control) || control.type === 'hidden'),
  );
  return {
    fields: Object.fromEntries(named.map((control) => [control.name, valueOf(control)])),
    typed: controls.flatMap((control): Draft['typed'] => {
      const label = control.labels?.[0]?.textContent.trim();
      const text = 'options' in control ? control.selectedOptions[0]?.text : valueOf(control);
      return label && text ? [[label, text]] : [];
    }),
  };
}

function valueOf(control: Control): string {
  if (control.type !== 'checkbox') return control.value;
  return (control as HTMLInputElement).checked ? 'Yes' : '';
}

/** Enters the draft's value as a person would, so that a field's own `onChange` hears of it. */
export function useRefill(id: string, name: string | undefined): void {
  const draft = use(DraftContext);
  useEffect(() => {
    const value = name && draft?.fields[name];
    const control = document.getElementById(id) as Control | null;
    if (!name || value === undefined || !control) return;
    touched.add(control);
    if (value === valueOf(control)) return;
    if (control.type === 'checkbox') return control.click();
    // React ignores a value that is set through the element's own property.
    Reflect.set(Object.getPrototypeOf(control) as object, 'value', value, control);
    control.dispatchEvent(new Event('change', { bubbles: true }));
  }, []);
}

/** Until it is touched, a field follows what is stored, so that sending it undoes nobody's change. */
export function useStoredValue(id: string, stored: unknown): void {
  useEffect(() => {
    const control = document.getElementById(id) as HTMLInputElement | null;
    if (!control || touched.has(control)) return;
    if (typeof stored === 'boolean') control.checked = stored;
    if (typeof stored === 'string') control.value = stored;
  }, [stored]);
}
