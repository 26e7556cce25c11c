import { propertiesOf } from '../models/schemas/properties.js';
import { unitOf } from '../policies/amounts.js';
import { groupBy } from '../values/group-by.js';
import { isJsonObject, type Json, type JsonObject } from '../values/json.js';
import { readJson, type Take } from './read-entries.js';
import { isBlank, readCents, readDecimal, readText, readYesNo } from './table/cells.js';
import type { dateReaderFor } from './table/dates.js';
import { plainHeading } from './table/headings.js';
import type { Column, Row } from './table/table.js';

type ReadDate = ReturnType<typeof dateReaderFor>;

/** A column for one field of a schema, headed either by the field's title or by its name. */
interface FieldColumn extends Column {
  name: string;
  keywords: JsonObject;
  /** An amount under the field's title is in dollars. Under the field's name, it is in the stored unit. */
  isTitle: boolean;
}

/**
 * The columns for the fields of a schema, beside a kind's own. A field is found by its title or by its name.
 */
export class SchemaColumns {
  readonly columns: Record<string, FieldColumn> = {};

  constructor(schema: JsonObject | null | undefined, beside: Record<string, Column>) {
    const fields = [...propertiesOf(schema)];
    const titleOf = ({ title }: JsonObject): string => (typeof title === 'string' ? title : '');
    const own = new Set(Object.values(beside).map(({ title }) => plainHeading(title)));
    const names = new Set(fields.map(([name]) => plainHeading(name)));
    const sharing = groupBy(fields, ([, keywords]) => titleOf(keywords).toLowerCase());
    for (const [name, keywords] of fields) {
      const title = titleOf(keywords);
      const plain = plainHeading(title);
      const isTitleFree =
        plain !== '' &&
        !own.has(plain) &&
        !names.has(plain) &&
        sharing.get(title.toLowerCase())?.length === 1;
      const field = { name, keywords, isOptional: true } as const;
      if (isTitleFree) this.columns[`title ${name}`] = { ...field, title, isTitle: true };
      this.columns[`name ${name}`] = {
        ...field,
        title: own.has(plainHeading(name)) ? `data.${name}` : name,
        isTitle: false,
        ...(isTitleFree && { isAlternative: true }),
      };
    }
  }

  /** The columns that these rows have. A schema may have thousands that they do not. */
  private usedIn(rows: Row[]): [string, FieldColumn][] {
    const keys = new Set(rows.flatMap(({ cells }) => Object.keys(cells)));
    return Object.entries(this.columns).filter(([key]) => keys.has(key));
  }

  dateKeysIn(rows: Row[]): string[] {
    return this.usedIn(rows).flatMap(([key, { keywords }]) =>
      keywords.format === 'date' ? key : [],
    );
  }

  /** A blank cell gives its field no value. */
  readerFor(rows: Row[], readDate: ReadDate): (cells: Row['cells'], take: Take) => JsonObject {
    const readers = this.usedIn(rows).map(([key, column]) => ({
      key,
      column,
      read: valueReader(column, readDate),
    }));
    return (cells, take) => {
      const values = new Map<string, Json>();
      for (const { key, column, read } of readers) {
        const written = cells[key] ?? '';
        if (isBlank(written)) continue;
        if (values.has(column.name))
          take({ fault: `Two columns give "${column.name}". Keep one.` });
        values.set(column.name, read(written, take));
      }
      return Object.fromEntries(values);
    };
  }
}

function valueReader(
  column: FieldColumn,
  readDate: ReadDate,
): (written: string, take: Take) => Json {
  const { name, keywords, isTitle } = column;
  const noun = `"${column.title}"`;
  const choices = choicesOf(keywords);
  const types = [keywords.type ?? []].flat();
  const unit = unitOf(name, keywords);
  return (written, take) => {
    const chosen = choices.get(written.trim()) ?? choices.get(written.trim().toLowerCase());
    if (chosen !== undefined) return chosen;
    if (types.includes('object') || types.includes('array'))
      return take(readJson(noun, written)).value;
    if (types.includes('boolean')) return take(readYesNo(noun, written));
    if (unit === 'dollars') return take(readCents(noun, written)) / 100;
    if (unit && isTitle) return take(readCents(noun, written));
    if (unit && written.includes('$'))
      take({ fault: `The ${noun} is in cents, but has a dollar sign.` });
    if (unit || types.includes('integer') || types.includes('number'))
      return take(readDecimal(noun, written));
    return take(keywords.format === 'date' ? readDate(noun, written) : readText(noun, written));
  };
}

/** Each choice by its value and by its title, as they are spelt and in lower case. */
function choicesOf({ enum: values, oneOf, anyOf }: JsonObject): Map<string, Json> {
  const listed = [oneOf ?? [], anyOf ?? []].flat().filter(isJsonObject);
  const all = [...[values ?? []].flat().map((value): JsonObject => ({ const: value })), ...listed];
  const spellings = (key: 'title' | 'const'): [string, Json][] =>
    all.flatMap((choice) => {
      const [spelling, value] = [choice[key], choice.const];
      const isPlain = typeof spelling === 'string' || typeof spelling === 'number';
      return isPlain && value !== undefined ? [[String(spelling), value]] : [];
    });
  const exact = [...spellings('title'), ...spellings('const')];
  return new Map([
    ...exact.map(([text, value]): [string, Json] => [text.toLowerCase(), value]),
    ...exact,
  ]);
}
