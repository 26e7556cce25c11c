import type { GraphQLSchema } from 'graphql';
import type { Authenticator } from '../auth/authenticator.js';
import type { Caller } from '../auth/caller.js';
import type { Log } from '../log.js';
import type { Admission } from './admission.js';
import type { ErrorFormatter } from './client-errors.js';
import type { RateLimit } from './rate-limit.js';

/** What the two transports of /graphql share. */
export interface Api {
  schema: GraphQLSchema;
  log: Log;
  authenticator: Authenticator;
  createContext: (caller: Caller) => object;
  admission: Admission;
  countRequest: RateLimit;
  formatError: ErrorFormatter;
}
