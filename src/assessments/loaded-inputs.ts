import type { ScopedFacts } from '../entities/facts.js';
import type { LoadedInputs } from '../entities/student-assessment.js';
import { isSameJson } from '../values/json.js';
import { sharedScopes } from './facts/scopes.js';

/** Adds the scope of each fact that is not the application's own, which an explanation shows. */
export function withScopes(loaded: LoadedInputs, stored: ScopedFacts | undefined): LoadedInputs {
  const factScopes = stored ? sharedScopes(stored) : {};
  return isSameJson(factScopes, {}) ? loaded : { ...loaded, factScopes };
}

/** Most assessments load nothing, and store a null. */
export function loadedInputsJsonOf(loaded: LoadedInputs): string {
  const isEmpty = Object.keys(loaded.facts).length + loaded.earlierAwards.length === 0;
  return JSON.stringify(isEmpty ? null : loaded);
}
