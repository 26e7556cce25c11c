import { type Application, type Figures, yearOf } from './application.js';
import type { Person } from './people.js';

export type Scope = 'APPLICATION' | 'YEAR' | 'STUDENT';
export type GivenFacts = Record<string, number | null>;

/** The facts of each scope, from the narrowest to the widest. */
type Layers = Partial<Record<Scope, Figures>>;

/** Each year's `x-scope`s. The first year has no schema of facts. */
export const DECLARED_SCOPES: Record<string, Record<string, Scope>> = {
  first: {},
  second: { income: 'STUDENT' },
};

export function layersOfYear(person: Person, year: string): Layers {
  return { YEAR: person.factsByYear[year], STUDENT: person.facts };
}

export function layersOf(application: Application): Layers {
  const { facts, person } = application;
  return { APPLICATION: facts, ...(person && layersOfYear(person, yearOf(application))) };
}

/** The facts that a policy is given, in which the narrowest wins. */
export function factsOf(application: Application): Figures {
  return Object.assign({}, ...Object.values(layersOf(application)).reverse());
}

/** What the ministry's facts do. A null with no scope removes the value that a policy would read. */
export function setFacts(layers: Layers, year: string, given: GivenFacts, scope?: Scope) {
  for (const [name, value] of Object.entries(given)) {
    const inForce = (Object.keys(layers) as Scope[]).find((each) => name in layers[each]!);
    const usual = DECLARED_SCOPES[year][name] ?? (inForce === 'APPLICATION' ? inForce : 'YEAR');
    if (value === null) delete layers[scope ?? inForce ?? usual]![name];
    else layers[scope ?? usual]![name] = value;
  }
}
