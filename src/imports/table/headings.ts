import type { Column, Layout } from './table.js';

// A letter with an accent is optional, since it may not have survived the file's encoding.
export const SIN_COLUMN: Column = {
  title: 'SIN',
  otherHeadings:
    /^(?:(?:students?)?(?:sin|socialinsurance)(?:number|num|no)?|nas|(?:nume?ro|no?)dassurancesociale)$/,
  isIdentifier: true,
};

export const NUMBER_COLUMN: Column = {
  title: 'Application number',
  otherHeadings:
    /^(?:(?:application|app)(?:number|num|nbr|no)?s?|(?:(?:nume?ro|no?)(?:de)?(?:la)?)?demande)$/,
  isIdentifier: true,
};

const MAX_HEADING_LENGTH = 500;

/** Reduces a heading to its letters and digits, and drops a hint in brackets such as "(YYYY-MM-DD)". */
export function plainHeading(text: string): string {
  return lettersAndDigits(text.trim().replace(/(?<=.)(?:\([^()]*\)|\[[^[\]]*\])/gs, ''));
}

function lettersAndDigits(text: string): string {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{Nd}]|º/gu, '');
}

/** Says which of a layout's columns a heading names. */
export class Headings<Key extends string> {
  readonly columns: [Key, Column][];
  readonly required: Key[];
  readonly withImpliedValue: Key[];
  private readonly byTitle = new Map<string, Key>();
  private readonly byPlainTitle = new Map<string, Key[]>();
  private readonly withOtherHeadings: [Key, Column][];

  constructor(readonly layout: Layout<Key>) {
    this.columns = Object.entries(layout.columns) as [Key, Column][];
    this.required = this.columns.flatMap(([key, { isOptional }]) => (isOptional ? [] : [key]));
    this.withImpliedValue = this.columns.flatMap(([key, { impliedValue }]) =>
      impliedValue ? [key] : [],
    );
    this.withOtherHeadings = this.columns.filter(([, column]) => column.otherHeadings);
    for (const [key, { title }] of this.columns) {
      if (this.byTitle.has(lettersAndDigits(title))) continue;
      this.byTitle.set(lettersAndDigits(title), key);
      const plain = plainHeading(title);
      this.byPlainTitle.set(plain, [...(this.byPlainTitle.get(plain) ?? []), key]);
    }
  }

  keyOf(heading: string): Key | undefined {
    if (heading.length > MAX_HEADING_LENGTH) return undefined;
    // A bilingual heading gives the same name twice.
    const [first, ...others] = heading.split(/[/|\n]| [-–—] /);
    const whole = this.keyOfName(heading);
    if (whole !== undefined || others.length !== 1) return whole;
    const key = this.keyOfName(first ?? '');
    return key === this.keyOfName(others.join()) ? key : undefined;
  }

  /** For a bilingual heading of which only one half is known, such as "Tuition / Droits". */
  keyOfHalf(heading: string): Key | undefined {
    const halves = heading.length > MAX_HEADING_LENGTH ? [] : heading.split('/');
    const keys = halves.length === 2 ? halves.flatMap((half) => this.keyOfName(half) ?? []) : [];
    return keys.length === 1 ? keys[0] : undefined;
  }

  private keyOfName(name: string): Key | undefined {
    const plain = plainHeading(name);
    if (plain === '') return undefined;
    // Only their hints tell "Income (student)" from "Income (spouse)".
    const titled = this.byPlainTitle.get(plain);
    const key =
      this.byTitle.get(lettersAndDigits(name)) ??
      this.byTitle.get(plain) ??
      (titled?.length === 1 ? titled[0] : undefined);
    if (key !== undefined || !/\p{L}/u.test(plain)) return key;
    return this.withOtherHeadings.find(([, column]) => column.otherHeadings?.test(plain))?.[0];
  }
}
