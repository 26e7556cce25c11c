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

function layersOf(application: Application): Layers {
  const { facts, person } = application;
  const shared = person && { YEAR: person.factsByYear[yearOf(application)], STUDENT: person.facts };
  return { APPLICATION: facts, ...shared };
}

/** The facts that a policy is given, in which the narrowest wins. */
export function factsOf(application: Application): Figures {
  return Object.assign({}, ...Object.values(layersOf(application)).reverse());
}

const setAt = new WeakMap<Figures, Record<string, number>>();
let clock = 0;

function put(facts: Figures, name: string, value: number | null) {
  if (value === null) delete facts[name];
  else facts[name] = value;
  setAt.set(facts, { ...setAt.get(facts), [name]: ++clock });
}

/** Adds another student's facts. Where both have one, that which was set last wins. */
export function joinFacts(own: Figures, other: Figures) {
  for (const [name, value] of Object.entries(other)) {
    const time = setAt.get(other)![name];
    if (name in own && setAt.get(own)![name] > time) continue;
    own[name] = value;
    setAt.set(own, { ...setAt.get(own), [name]: time });
  }
}

/** A null with no scope removes the value that a policy would read. */
export function setFacts(application: Application, given: GivenFacts, scope?: Scope) {
  const layers = layersOf(application);
  for (const [name, value] of Object.entries(given)) {
    const inForce = (Object.keys(layers) as Scope[]).find((each) => name in layers[each]!);
    const declared = DECLARED_SCOPES[yearOf(application)][name];
    const usual = declared ?? (inForce === 'APPLICATION' ? inForce : 'YEAR');
    put(layers[scope ?? (value === null ? inForce : usual) ?? usual]!, name, value);
  }
}

/** With no year they hold in every year. */
export function setStudentFacts(person: Person, year: string | undefined, given: GivenFacts) {
  for (const [name, value] of Object.entries(given)) {
    const isOfYear = year && DECLARED_SCOPES[year][name] !== 'STUDENT';
    put(isOfYear ? person.factsByYear[year] : person.facts, name, value);
  }
}
