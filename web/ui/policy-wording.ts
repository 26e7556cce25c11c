import { createContext, use } from 'react';
import { type PolicySchemas, wordingOfRun } from '../../src/policies/run-wording.js';
import type { Wording } from '../../src/policies/wording.js';

/** The schemas of the year, on a page about one application. */
export const SchemasContext = createContext<PolicySchemas>({});

/** Of the policy's variables, such as `data`, `facts` and `result`. */
export function useWording(): Wording {
  return wordingOfRun(use(SchemasContext));
}
