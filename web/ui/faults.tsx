import { createContext, type ReactNode, use, useEffect, useMemo } from 'react';
import { isMoney, labelOf } from '../../src/policies/wording.js';
import { type Fault, Refusal, type RefusedArgument } from '../api/refusal.js';
import { dollars } from './format.js';

interface FormFaults {
  faults: Fault[];
  /** The paths that have a field on the page. */
  paths: Set<string>;
  dismiss: () => void;
}

export const FaultsContext = createContext<FormFaults>({
  faults: [],
  paths: new Set(),
  dismiss: () => undefined,
});

/** What the form's last refusal said of the field at this path, until its value changes. */
export function useFault(path: string | undefined, value?: unknown): string | undefined {
  const { faults, paths } = use(FaultsContext);
  useEffect(() => {
    if (path === undefined) return;
    paths.add(path);
    return () => void paths.delete(path);
  }, [paths, path]);
  const refusedValue = useMemo(() => JSON.stringify(value), [faults]);
  if (JSON.stringify(value) !== refusedValue) return undefined;
  const own = faults.filter((fault) => fault.path === path);
  return own.map(({ message }) => message).join(', and ') || undefined;
}

export function faultsOf(error: Error | undefined): Fault[] {
  if (!(error instanceof Refusal)) return [];
  return [error.details, ...(error.details.alsoRefused ?? [])].flatMap(faultsOfArgument);
}

/** A refused argument, such as `input.tuitionCents`, is a fault of the field `tuition`. */
function faultsOfArgument({ faults, argument, fault: message }: RefusedArgument): Fault[] {
  if (faults || !argument || !message) return faults ?? [];
  const name = argument.split(/\W+/).findLast((step) => /^\D/.test(step)) ?? argument;
  if (name === 'input') return [{ path: '', message }];
  if (!isMoney(name)) return [{ path: name, message }];
  const inDollars = message.replace(/-?\d(,?\d)*/g, (cents) =>
    dollars(Number(cents.replaceAll(',', ''))),
  );
  return [{ path: name.replace(/Cents$/, ''), message: inDollars }];
}

/** Why a form was not accepted. A fault that has no field to mark is spelt out here. */
export function Failure({ error, unmarked }: { error: Error; unmarked: Fault[] }): ReactNode {
  const faults = faultsOf(error);
  const marked = new Set(faults.map(({ path }) => path));
  for (const { path } of unmarked) marked.delete(path);
  const link = error instanceof Refusal && error.details.link;
  return (
    <div className="notice bad" role="alert">
      <p>
        {faults.length > 0 ? 'Nothing was saved.' : error.message}{' '}
        {marked.size > 0 &&
          `Correct the ${marked.size > 1 ? `${marked.size} marked fields` : 'marked field'}.`}
        {link && <a href={link.href}>{link.text}</a>}
      </p>
      {unmarked.map(sentenceOf).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </div>
  );
}

/** An error's message, with words in place of the API's names for what was refused. */
export function inWords(error: Error): string {
  return faultsOf(error).map(sentenceOf).join(' ') || error.message;
}

function sentenceOf({ path, message }: Fault): string {
  return `${path ? path.split('.').map(nameOfStep).join(', ') : 'The form'} ${message}.`;
}

function nameOfStep(step: string): string {
  return /^\d+$/.test(step) ? `item ${Number(step) + 1}` : labelOf(step);
}
