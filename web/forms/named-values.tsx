import { type ReactNode, useId, useState } from 'react';
import { isMoney, Wording } from '../../src/policies/wording.js';
import type { Fault } from '../api/refusal.js';
import { Facts } from '../ui/facts.js';
import { useFault } from '../ui/faults.js';
import { Choice, Field } from '../ui/field.js';
import { Entered, useEarlierEntry, type Values } from './entered.js';
import { DOLLARS, PLAIN } from './typed-numbers.js';

type Kind = 'number' | 'text' | 'yes' | 'no' | 'null';

const KINDS: [Kind, string][] = [
  ['number', 'A number'],
  ['text', 'Text'],
  ['yes', 'Yes'],
  ['no', 'No'],
  ['null', 'Not known'],
];

interface Row {
  key: number;
  name: string;
  kind: Kind;
  text: string;
  /** Kept until the row's value is changed, so that showing a value never alters it. */
  stored?: unknown;
}

const notationOf = (name: string): typeof PLAIN => (isMoney(name.trim()) ? DOLLARS : PLAIN);
const isNested = (value: unknown): boolean => typeof value === 'object' && value !== null;

function rowOf([name, stored]: [string, unknown], key: number): Row {
  const row = { key, name, stored, text: '' };
  if (typeof stored === 'string') return { ...row, kind: 'text', text: stored };
  if (typeof stored === 'number')
    return { ...row, kind: 'number', text: notationOf(name).show(stored) };
  return { ...row, kind: stored === null ? 'null' : stored ? 'yes' : 'no' };
}

/** The rows after the latest keystroke, and the names that were stored then. */
interface Typing {
  known: string[];
  rows: Row[];
}

/** A row that was not touched follows what is stored, and a name that was stored meanwhile gets a row. */
function rowsOver(stored: Values, { known, rows }: Typing): Row[] {
  const plain = new Map(Object.entries(stored).filter(([, value]) => !isNested(value)));
  const kept = rows.flatMap((row) => {
    if (row.stored === undefined) return [row];
    return plain.has(row.name) ? [rowOf([row.name, plain.get(row.name)], row.key)] : [];
  });
  const firstKey = (rows.at(-1)?.key ?? 0) + 1;
  const added = [...plain]
    .filter(([name]) => !known.includes(name) && !rows.some((row) => row.name.trim() === name))
    .map((entry, index) => rowOf(entry, firstKey + index));
  return [...kept, ...added];
}

function valueOf({ name, kind, text, stored }: Row): unknown {
  if (stored !== undefined) return stored;
  return { number: notationOf(name).read(text), text, yes: true, no: false, null: null }[kind];
}

function faultsOf(row: Row, names: string[]): Fault[] {
  const name = row.name.trim();
  const faults = {
    name: !name
      ? 'is required'
      : names.indexOf(name) !== names.lastIndexOf(name) && 'is used twice',
    value: valueOf(row) === undefined && notationOf(name).advice,
  };
  return Object.entries(faults).flatMap(([part, message]) =>
    message ? [{ path: `${row.key}.${part}`, message }] : [],
  );
}

interface NamedValuesProps {
  /** The form's field that holds what was entered. Read it with `valuesIn` or `changesIn`. */
  name: string;
  /** What one value is called, such as "Fact". */
  noun: string;
  given?: Values | null;
  /** Its names are offered while one is typed, and each then shows its title and its choices. */
  wording?: Wording;
}

/** Values that are added one at a time, each by its name and kind. Lists and groups are kept as they are. */
export function NamedValues(props: NamedValuesProps): ReactNode {
  const { name, noun, given, wording = Wording.of() } = props;
  const listId = useId();
  const initial = given ?? {};
  const earlier = useEarlierEntry<Typing>(name, 'rows');
  const [typing, setTyping] = useState(earlier ?? { known: [], rows: [] });
  const rows = rowsOver(initial, typing);
  const setRows = (next: Row[]): void => setTyping({ known: Object.keys(initial), rows: next });
  const nested = Object.entries(initial).filter(([, value]) => isNested(value));
  const entries = [...nested, ...rows.map((row) => [row.name.trim(), valueOf(row)] as const)];
  const names = entries.map(([each]) => each);
  const add = (): void =>
    setRows([...rows, { key: (rows.at(-1)?.key ?? 0) + 1, name: '', kind: 'number', text: '' }]);
  return (
    <div className="questions">
      {nested.length > 0 && <Facts of={Object.fromEntries(nested)} wording={wording} />}
      {rows.map((row, index) => (
        <NamedValue
          key={row.key}
          title={`${noun} ${index + 1}`}
          row={row}
          listId={listId}
          wording={wording}
          change={(part) => setRows(rows.with(index, { ...row, stored: undefined, ...part }))}
          remove={() => setRows(rows.toSpliced(index, 1))}
        />
      ))}
      <div className="buttons">
        <button type="button" onClick={add}>
          Add {noun.toLowerCase()}
        </button>
      </div>
      <datalist id={listId}>
        {wording.names.map((each) => (
          <option key={each} value={each} label={wording.at(each).title} />
        ))}
      </datalist>
      <Entered
        name={name}
        state={typing}
        values={Object.fromEntries(entries)}
        initial={initial}
        emptied={Object.keys(initial).filter((each) => !names.includes(each))}
        faults={rows.flatMap((row) => faultsOf(row, names))}
      />
    </div>
  );
}

interface NamedValueProps {
  title: string;
  row: Row;
  listId: string;
  wording: Wording;
  change: (part: Partial<Row>) => void;
  remove: () => void;
}

function NamedValue({ title, row, listId, wording, change, remove }: NamedValueProps): ReactNode {
  const nameFault = useFault(`${row.key}.name`, row.name);
  const valueFault = useFault(`${row.key}.value`, [row.kind, row.text]);
  const isCents = row.kind === 'number' && notationOf(row.name) === DOLLARS;
  const own = wording.names.includes(row.name.trim()) ? wording.at(row.name.trim()) : undefined;
  const choices = (own?.choices ?? []).filter(
    (choice): choice is [string, string] => typeof choice[0] === 'string',
  );
  // A stored value that is no longer a choice stays in view.
  const other: [string, string][] = choices.some(([value]) => value === row.text)
    ? []
    : [[row.text, row.text]];
  return (
    <div className="list-item">
      <fieldset>
        <legend>{title}</legend>
        <Field
          label="Name"
          hint={own?.title}
          fault={nameFault}
          list={listId}
          autoCapitalize="off"
          spellCheck={false}
          value={row.name}
          onChange={({ target }) => change({ name: target.value })}
        />
        {choices.length > 0 ? (
          <Choice
            label="Value"
            required
            options={[...other, ...choices]}
            value={row.text}
            onChange={(text) => change({ kind: 'text', text })}
          />
        ) : (
          <div className="pair">
            <Choice
              label="It is"
              options={KINDS}
              value={row.kind}
              onChange={(kind) => change({ kind })}
            />
            {(row.kind === 'number' || row.kind === 'text') && (
              <Field
                label={isCents ? 'Value in dollars' : 'Value'}
                fault={valueFault}
                value={row.text}
                onChange={({ target }) => change({ text: target.value })}
              />
            )}
          </div>
        )}
      </fieldset>
      <button type="button" aria-label={`Remove ${title}`} onClick={remove}>
        Remove
      </button>
    </div>
  );
}
