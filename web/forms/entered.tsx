import { type ReactNode, use } from 'react';
import { type Fault, Refusal } from '../api/refusal.js';
import { DraftContext } from '../ui/drafts.js';

export type Values = Record<string, unknown>;

interface Entry {
  /** What the fields need to be drawn again as they were left. */
  state: object;
  values: Values;
  /** The values as they would be if nothing had been typed. */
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

/** The state that this field had when its form last left the screen unsent, if it was one with this part. */
export function useEarlierEntry<State>(name: string, part: keyof State): State | undefined {
  const field = use(DraftContext)?.fields[name];
  const state = field ? (JSON.parse(field) as Entry).state : {};
  return part in state ? (state as State) : undefined;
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

/** For a task, whose workflow would go on using a prefilled value that the answer left out. */
export function answerIn(field: string | undefined): Values {
  const { values, emptied } = entryIn(field);
  return { ...values, ...Object.fromEntries(emptied.map((name) => [name, null])) };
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
