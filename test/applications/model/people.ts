import type { Figures } from './application.js';
import { SIGN_INS } from './cast.js';

export interface Person {
  /** Someone of whom the ministry has only facts has none. */
  subjects: string[];
  sin?: string;
  /** The name that the ministry gave with those facts. */
  expectedName?: string;
  isHeld: boolean;
  /** Those that hold in every year. */
  facts: Figures;
  factsByYear: Record<string, Figures>;
}

/** Who is who. */
export class People {
  /** Oldest first. */
  all: Person[] = [];

  add(known: Partial<Person>) {
    const factsByYear = { first: {}, second: {} };
    const person: Person = { subjects: [], isHeld: false, facts: {}, factsByYear, ...known };
    this.all.push(person);
    return person;
  }

  remove(person: Person) {
    this.all = this.all.filter((each) => each !== person);
  }

  find(subject: string) {
    return this.all.find(({ subjects }) => subjects.includes(subject));
  }

  findOrAdd(subject: string) {
    return this.find(subject) ?? this.add({ subjects: [subject] });
  }

  /** Those who have the SIN and are not held for it. A release can make them several. */
  ownersOf(sin: string | undefined) {
    return this.all.filter((each) => sin && each.sin === sin && !each.isHeld);
  }

  /** The facts that wait for the SIN, if no sign-in has claimed it. */
  expectedWith(sin: string | undefined) {
    const [only, another] = this.ownersOf(sin);
    return only?.subjects.length === 0 && !another ? only : undefined;
  }
}

export function answersToName(subject: string, { expectedName }: Person) {
  const words = SIGN_INS[subject].name!.split(' ');
  return expectedName!.split(' ').every((word) => words.includes(word));
}
