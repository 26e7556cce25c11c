import { type ReactNode, use } from 'react';
import { type Fault, Refusal } from '../api/refusal.js';
import { DraftContext } from '../ui/drafts.js';

export type Values = Record<string, unknown>;

interface Entry<State = unknown> {
  /** What the fields need to be drawn again as they were left. */
  state: State;
  values: Values;
  /** The values before anything was typed. */
  initial: Values;
  /** The names that had a value, and are still asked for, but have been left empty. */
  emptied: string[];
  /** What is wrong that the service has no schema to catch. */
  faults?: Fault[];
}

/** Puts typed values into one field of the form around it. */
export function Entered({ name, ...entry }: Entry & { name: string }): ReactNode {
  return <input type="hidden" name={name} value={JSON.stringify(entry)} />;
}

/** What this field held when its form last left the screen unsent. */
export function useEarlierEntry<State>(name: string): Entry<State> | undefined {
  const field = use(DraftContext)?.fields[name];
  return field ? (JSON.parse(field) as Entry<State>) : undefined;
}

function entryIn(field: string | undefined): Entry {
  if (!field) throw new Error('The questions have not loaded yet.');
  const entry = JSON.parse(field) as Entry;
  if (entry.faults?.length) throw new Refusal('Some values cannot be read.', entry);
  return entry;
}

export function valuesIn(field: string | undefined): Values {
  return entryIn(field).values;
}

/** For a mutation that merges by top-level name, and so cannot take a value away. */
export function changesIn(field: string | undefined): Values {
  const { emptied } = entryIn(field);
  const faults = emptied.map((path) => ({ path, message: 'can be changed here, but not removed' }));
  if (faults.length > 0) throw new Refusal('Some values were removed.', { faults });
  return patchIn(field);
}

/** For a mutation that merges by top-level name, where null takes a value away. */
export function patchIn(field: string | undefined): Values {
  const { values, initial, emptied } = entryIn(field);
  const changes = Object.entries(values).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(initial[name]),
  );
  changes.push(...emptied.map((name): [string, null] => [name, null]));
  if (changes.length === 0) throw new Error('You have not changed anything yet.');
  return Object.fromEntries(changes);
}
