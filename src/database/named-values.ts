import type { SqlValue } from './round-trip.js';

/** Values for a statement that writes its parameters as `$name`. */
export type NamedValues = Record<string, SqlValue>;

/** A statement's values: by name, or in the order of `$1`, `$2` and so on. */
export type SqlValues = NamedValues | SqlValue[];

const numbered = new Map<string, { text: string; names: string[] }>();

/** The statement as PostgreSQL takes it, with numbered parameters. */
export function withNumbers(text: string, values: SqlValues): [string, SqlValue[]] {
  if (Array.isArray(values)) return [text, values];
  let known = numbered.get(text);
  if (!known) {
    const names = [...new Set(text.match(/(?<=\$)[a-z]\w*/g))];
    const numberOf = (_: string, name: string): string => `$${names.indexOf(name) + 1}`;
    numbered.set(text, (known = { text: text.replace(/\$([a-z]\w*)/g, numberOf), names }));
  }
  // A missing value is left out, so that PostgreSQL refuses the statement and the transaction cannot commit.
  const inOrder = known.names.map((name) => values[name]).filter((value) => value !== undefined);
  return [known.text, inOrder];
}
