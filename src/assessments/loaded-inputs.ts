import type { ScopedFacts } from '../entities/facts.js';
import type { LoadedInputs } from '../entities/student-assessment.js';
import { isSameJson, type JsonObject } from '../values/json.js';
import { sharedScopes } from './facts/scopes.js';

/** Adds the scope of each fact that is not the application's own, which an explanation shows. */
export function withScopes(loaded: LoadedInputs, stored: ScopedFacts | undefined): LoadedInputs {
  const factScopes = stored ? sharedScopes(stored) : {};
  return isSameJson(factScopes, {}) ? loaded : { ...loaded, factScopes };
}

/**
 * Adds what the policy wrote to its facts, such as an officer's review, so that an
 * explanation can tell of it.
 */
export function withFactsSet(loaded: LoadedInputs, factsAfter: JsonObject): LoadedInputs {
  const written = Object.entries(factsAfter).filter(
    ([name, value]) => !isSameJson(value, loaded.facts[name] ?? null),
  );
  return written.length === 0 ? loaded : { ...loaded, factsSet: Object.fromEntries(written) };
}

/** Most assessments load nothing, and store a null. */
export function loadedInputsJsonOf(loaded: LoadedInputs): string {
  const isEmpty = Object.keys(loaded.facts).length + loaded.earlierAwards.length === 0;
  return JSON.stringify(isEmpty && !loaded.factsSet ? null : loaded);
}
