import { FactScope, type ScopedFacts } from '../../entities/facts.js';
import type { Fault } from '../../errors/errors.js';
import { faultsUnder } from '../../models/schemas/checkers.js';
import { propertiesOf } from '../../models/schemas/properties.js';
import { groupBy } from '../../values/group-by.js';
import { isSameJson, type Json, type JsonObject } from '../../values/json.js';

const { APPLICATION, YEAR, STUDENT } = FactScope;

type FactsSchema = JsonObject | null | undefined;

export function noFacts(): ScopedFacts {
  return { APPLICATION: {}, YEAR: {}, STUDENT: {} };
}

/** The one object that a policy reads, in which the narrowest scope wins. */
export function asOne(facts: ScopedFacts): JsonObject {
  return { ...facts.STUDENT, ...facts.YEAR, ...facts.APPLICATION };
}

/** Null if that scope has no such fact. */
export function factIn(facts: ScopedFacts, scope: FactScope, name: string): Json {
  return Object.hasOwn(facts[scope], name) ? (facts[scope][name] ?? null) : null;
}

/** The same names with new values. A name whose new value is undefined is left out. */
export function mapFacts(
  facts: ScopedFacts,
  valueOf: (scope: FactScope, name: string) => Json | undefined,
): ScopedFacts {
  const within = (scope: FactScope): JsonObject =>
    Object.fromEntries(
      Object.keys(facts[scope]).flatMap((name) => {
        const value = valueOf(scope, name);
        return value === undefined ? [] : [[name, value]];
      }),
    );
  return { APPLICATION: within(APPLICATION), YEAR: within(YEAR), STUDENT: within(STUDENT) };
}

/** The scope whose value a policy reads under this name. */
export function scopeInForce(facts: ScopedFacts, name: string): FactScope | undefined {
  return [APPLICATION, YEAR, STUDENT].find((scope) => Object.hasOwn(facts[scope], name));
}

/** The `x-scope` of each name that has one. */
export function declaredScopes(schema: FactsSchema): Map<string, FactScope> {
  const declared = new Map<string, FactScope>();
  for (const [name, property] of propertiesOf(schema)) {
    const scope = Object.values(FactScope).find(
      (each) => each.toLowerCase() === property['x-scope'],
    );
    if (scope) declared.set(name, scope);
  }
  return declared;
}

/**
 * Decides the scope of each fact that the ministry sets. A null is kept among the changes, where it removes
 * the fact from that scope.
 */
export function placeMinistryFacts(
  schema: FactsSchema,
  stored: ScopedFacts,
  given: JsonObject,
  scope?: FactScope | null,
): ScopedFacts {
  const declared = declaredScopes(schema);
  const changes = place(given, (name, value) => {
    const inForce = scopeInForce(stored, name);
    if (value === null) return scope ?? inForce;
    return scope ?? declared.get(name) ?? (inForce === APPLICATION ? APPLICATION : YEAR);
  });
  if (scope) return changes;
  // The ministry means the new value to apply to this application, so an older value in the application's
  // own scope is removed.
  const hidden = Object.keys({ ...changes.STUDENT, ...changes.YEAR }).filter((name) =>
    Object.hasOwn(stored.APPLICATION, name),
  );
  return {
    ...changes,
    APPLICATION: {
      ...changes.APPLICATION,
      ...Object.fromEntries(hidden.map((name) => [name, null])),
    },
  };
}

/**
 * Decides the scope of each fact that is set for a student's year. A fact goes to the year unless the schema
 * gives it the student's scope.
 */
export function placeYearFacts(schema: FactsSchema, given: JsonObject): ScopedFacts {
  const declared = declaredScopes(schema);
  return place(given, (name) => (declared.get(name) === STUDENT ? STUDENT : YEAR));
}

/**
 * Decides the scope of each fact that a policy changed from `given` to `after`. A policy may add a
 * missing fact of the year or the student, but never change one, or two applications could reassess
 * each other without end.
 */
export function placePolicyFacts(
  schema: FactsSchema,
  stored: ScopedFacts,
  given: JsonObject,
  after: JsonObject,
): ScopedFacts {
  const declared = declaredScopes(schema);
  return place(after, (name, value) => {
    if (isSameJson(value, given[name] ?? null)) return undefined;
    const inForce = scopeInForce(stored, name);
    if (inForce === undefined)
      return value === null ? undefined : (declared.get(name) ?? APPLICATION);
    return inForce === APPLICATION ? APPLICATION : undefined;
  });
}

function place(
  facts: JsonObject,
  scopeOf: (name: string, value: Json) => FactScope | undefined,
): ScopedFacts {
  const entries = groupBy(Object.entries(facts), ([name, value]) => scopeOf(name, value));
  const within = (scope: FactScope): JsonObject => Object.fromEntries(entries.get(scope) ?? []);
  return { APPLICATION: within(APPLICATION), YEAR: within(YEAR), STUDENT: within(STUDENT) };
}

/** Merges by top-level name. A null removes its name. */
export function withChanges(facts: JsonObject, changes: JsonObject): JsonObject {
  const merged = Object.entries({ ...facts, ...changes });
  return Object.fromEntries(merged.filter(([name]) => changes[name] !== null));
}

/** Facts arrive a few at a time, so none is required. */
export function faultsInFacts(schema: FactsSchema, facts: JsonObject): Fault[] {
  const faults = faultsUnder(schema, withChanges({}, facts));
  return faults.filter(({ path }) => Object.hasOwn(facts, path) || path.includes('.'));
}

/** For an explanation: the scope of each fact that is not the application's own. */
export function sharedScopes(facts: ScopedFacts): Record<string, FactScope> {
  const shared = Object.keys({ ...facts.STUDENT, ...facts.YEAR }).filter(
    (name) => !Object.hasOwn(facts.APPLICATION, name),
  );
  return Object.fromEntries(
    shared.map((name) => [name, Object.hasOwn(facts.YEAR, name) ? YEAR : STUDENT]),
  );
}
