/** As many as `erasedAmong` takes at once. A list that stays open for hours keeps the latest. */
export const MOST_REFERENCES = 500;

const APPLICATION_NUMBER = /^\d{10}$/;
/** A policy names the values within these fields, so a number there may be anything. */
const POLICY_VALUES = new Set([
  'data',
  'answer',
  'variables',
  'inputs',
  'facts',
  'result',
  'award',
]);

/** The references that this tab has learnt to be erased. */
export const erased = new Set<string>();

/** Whose data a page has been given, as application numbers and students' handles. */
export class Shown {
  readonly references = new Set<string>();

  add(reference: string): void {
    if (erased.has(reference)) return;
    this.references.delete(reference);
    this.references.add(reference);
    const [oldest = ''] = this.references;
    if (this.references.size > MOST_REFERENCES) this.references.delete(oldest);
  }

  /** An application is known by its number, and a student by their id beside their `subjects`. */
  addAllIn(answer: unknown): void {
    if (typeof answer !== 'object' || answer === null) return;
    const fields = answer as Record<string, unknown>;
    if (fields.subjects && typeof fields.id === 'string') this.add(`person-by-id:${fields.id}`);
    const number = (fields.id ?? fields.studentName) ? fields.number : fields.applicationNumber;
    if (typeof number === 'string' && APPLICATION_NUMBER.test(number) && !fields.erasedOn)
      this.add(number);
    for (const [name, part] of Object.entries(fields))
      if (!POLICY_VALUES.has(name)) this.addAllIn(part);
  }
}

/** That of the page which is open. */
export let shown = new Shown();

export function startShownAfresh(): void {
  shown = new Shown();
}
