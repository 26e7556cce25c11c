import { choicesIn, type Choice } from '../models/schemas/choices.js';
import { outlineOf, type Outline } from '../models/schemas/outline.js';
import { count, day, dollars, listed, words } from '../values/formats.js';
import { isJsonObject, isSameJson, type Json, type JsonObject } from '../values/json.js';
import { CENTS_IN_UNIT, unitOf, type Unit } from './amounts.js';

// The console imports this file too, so that a page and a sentence never word a value differently.

export type Schema = Record<string, unknown>;

/** One value that differs, in words. A side is undefined where there was no value. */
export interface WordedChange {
  /** The names and indexes that lead to it. */
  path: string[];
  title: string;
  before: string | undefined;
  after: string | undefined;
}

/**
 * How people read one value, and the values within it: by the titles, choices, units and order of its schema.
 */
export class Wording {
  private constructor(
    private readonly outline: Outline | undefined,
    private readonly name = '',
    /** Set if a number here is an amount. */
    readonly unit?: Unit,
  ) {}

  /** Without a schema, names are put into words. */
  static of(schema?: Schema | null): Wording {
    return new Wording(schema ? outlineOf(schema as JsonObject) : undefined);
  }

  /** For an object whose parts each have a schema of their own. */
  static ofParts(parts: Record<string, Wording>, title = ''): Wording {
    const entries = Object.entries(parts).map(([name, part]): [string, Outline] => [
      name,
      part.outline ?? NOTHING_KNOWN,
    ]);
    return new Wording({ ...NOTHING_KNOWN, properties: new Map(entries) }).titled(title);
  }

  /** For an object whose names come from several schemas. Where two list a name, the later one words it. */
  static ofAll(wordings: Wording[]): Wording {
    const entries = wordings.flatMap(({ outline }) => [...(outline?.properties ?? [])]);
    return new Wording({ ...NOTHING_KNOWN, properties: new Map(entries) });
  }

  static ofList(item: Wording, title: string): Wording {
    return new Wording({ ...NOTHING_KNOWN, items: item.outline }).titled(title);
  }

  titled(title: string): Wording {
    const outline = this.outline ?? NOTHING_KNOWN;
    return new Wording({ ...outline, keywords: { ...outline.keywords, title } });
  }

  /** A name of an object, or an index of a list. */
  at(name: string): Wording {
    const { properties, otherProperties, items } = this.outline ?? NOTHING_KNOWN;
    const isItem = /^\d+$/.test(name) && !properties.has(name);
    const outline = isItem ? (items ?? otherProperties) : (properties.get(name) ?? otherProperties);
    // The items of a list of amounts are amounts.
    const unit = unitOf(name, outline?.keywords) ?? (isItem ? this.unit : undefined);
    const known = unit && Object.hasOwn(CENTS_IN_UNIT, unit) ? unit : undefined;
    if (!isItem) return new Wording(outline, name, known);
    const title = `${new Wording(outline).title || 'Item'} ${Number(name) + 1}`;
    return new Wording(new Wording(outline).titled(title).outline, name, known);
  }

  along(path: string[]): Wording {
    return path.reduce<Wording>((outer, name) => outer.at(name), this);
  }

  get title(): string {
    const { title } = this.keywords;
    // An outline takes the title of its first choice, if it has none of its own.
    const isOwn =
      typeof title === 'string' && !this.alternatives.some((one) => one.title === title);
    return isOwn ? title : labelOf(this.name);
  }

  /** Such as "Dependants › Item 2 › Date of birth". */
  titleAlong(path: string[]): string {
    return path
      .map((_, index) => this.along(path.slice(0, index + 1)).title)
      .filter(Boolean)
      .join(' › ');
  }

  /** The names that the schema lists, in the form's order. */
  get names(): string[] {
    return [...(this.outline?.properties.keys() ?? [])];
  }

  get isList(): boolean {
    return this.outline?.items !== undefined || this.keywords.type === 'array';
  }

  /** Each value that may be chosen, with its words. It is empty if the value is not a choice. */
  get choices(): [Json, string][] {
    const { enum: values, enumNames, 'ui:enumNames': names = enumNames } = this.keywords;
    const worded = (value: Json, title: Json | undefined): [Json, string] => [
      value,
      typeof title === 'string' ? title : this.textOfChoice(value),
    ];
    const { alternatives } = this;
    if (alternatives.length > 0)
      return alternatives.map(({ value, title }) => worded(value, title));
    if (!Array.isArray(values)) return [];
    return values.map((value, index) => worded(value, Array.isArray(names) ? names[index] : null));
  }

  /** In the form's order. Names that the schema does not list come last, as they are given. */
  inOrder(names: string[]): string[] {
    const given = new Set(names);
    return [...new Set([...this.names.filter((name) => given.has(name)), ...given])];
  }

  /** For sorting paths into the form's order. */
  compare([a = '', ...restOfA]: string[], [b = '', ...restOfB]: string[]): number {
    if (a === b) return a ? this.at(a).compare(restOfA, restOfB) : 0;
    const { names } = this;
    const rankOf = (name: string): number => (names.indexOf(name) + 1 || names.length + 1) - 1;
    return rankOf(a) - rankOf(b) || a.localeCompare(b, 'en', { numeric: true });
  }

  /**
   * A value in words. Undefined for an object, or a list that contains one, whose values
   * are worded one by one.
   */
  text(value: unknown): string | undefined {
    const choice = this.choices.find(([each]) => isSameJson(each, value));
    if (choice) return choice[1];
    if (!Array.isArray(value)) return isJsonObject(value) ? undefined : this.textOfPlain(value);
    if (value.some((item) => typeof item === 'object' && item !== null)) return undefined;
    const item = this.at('0');
    return listed(value.map((each) => item.text(each) ?? '')) || 'None';
  }

  /**
   * The innermost values that differ, in the form's order. A text or a choice is in quotes,
   * as a sentence needs.
   */
  changes(before: Json = null, after: Json = null, path: string[] = []): WordedChange[] {
    if (isSameJson(before, after)) return [];
    const here = this.along(path);
    const [was, is] = [before, after].map((value) => here.quoted(value));
    const [inBefore, inAfter] = [partsOf(before, was), partsOf(after, is)];
    const inner = here
      .inOrder([...inBefore.keys(), ...inAfter.keys()])
      .flatMap((name) => this.changes(inBefore.get(name), inAfter.get(name), [...path, name]));
    const own = { path, title: this.titleAlong(path), before: was, after: is };
    return was === undefined && is === undefined ? inner : [own, ...inner];
  }

  /** As `text`, for use within a sentence. It is undefined where there is no value. */
  quoted(value: Json): string | undefined {
    const text = value === null || isSameJson(value, []) ? undefined : this.text(value);
    const isFigure = this.choices.length === 0 && (typeof value === 'number' || this.isDay(value));
    return text === undefined || isFigure ? text : `“${text}”`;
  }

  private get keywords(): JsonObject {
    return this.outline?.keywords ?? {};
  }

  /** The choices that are written as `oneOf` or `anyOf`. */
  private get alternatives(): Choice[] {
    const { oneOf, anyOf } = this.keywords;
    return [oneOf ?? [], anyOf ?? []].flat().flatMap((one) => choicesIn([one]) ?? []);
  }

  private isDay(value: unknown): value is string {
    if (this.keywords.format !== 'date' || typeof value !== 'string') return false;
    // An older answer may not meet the schema, and February 30 must not become a day in March.
    return /^\d{4}-/.test(value) && new Date(value).toJSON()?.slice(0, 10) === value;
  }

  private textOfChoice(value: Json): string {
    if (typeof value === 'object' && value !== null) return JSON.stringify(value);
    // Only what looks like a program's name is reworded: "BC" stays as it is.
    const isName = typeof value === 'string' && /^[a-z]\w*$|^[A-Z]+(_[A-Z]+)+$/.test(value);
    return isName ? words(value) : this.textOfPlain(value);
  }

  private textOfPlain(value: unknown): string {
    if (typeof value === 'boolean') return value ? 'Yes' : 'No';
    if (this.isDay(value)) return day(value);
    if (typeof value === 'string') return value;
    if (typeof value !== 'number') return 'None';
    // A small number may be a year, which takes no separator.
    return this.unit || Math.abs(value) >= 10_000 ? amount(value, this.unit) : String(value);
  }
}

const NOTHING_KNOWN: Outline = {
  keywords: {},
  properties: new Map(),
  otherProperties: undefined,
  items: undefined,
};

export const isMoney = (name: string): boolean => /.Cents$/.test(name);

/** A name in words. `incomeCents` is "Income", since people read it in dollars, and `BCSL` stays as it is. */
export function labelOf(name: string): string {
  if (/^[A-Z]+(_[A-Z]+)+$/.test(name)) return words(name);
  const spaced = (isMoney(name) ? name.slice(0, -5) : name)
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')
    .replaceAll('_', ' ')
    .replace(/\b[A-Z](?=[a-z])/g, (letter) => letter.toLowerCase());
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

/** Dollars if it has a unit, and otherwise a plain number. */
export function amount(value: number, unit: string | undefined): string {
  const cents = CENTS_IN_UNIT[unit as Unit] as number | undefined;
  return cents ? dollars(value * cents) : count(value);
}

/** The parts of an object or a list that has no text of its own. */
function partsOf(value: Json, text: string | undefined): Map<string, Json> {
  return new Map(text === undefined && value !== null ? Object.entries(value as JsonObject) : []);
}
