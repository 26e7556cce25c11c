import type { GraphQLSchema } from 'graphql';
import type { Authenticator } from '../auth/authenticator.js';
import type { Caller } from '../auth/caller.js';
import type { Log } from '../logging/log.js';
import type { AnswerMeter } from '../resolvers/response-size.js';
import type { Admission } from './admission.js';
import type { Capacity } from './capacity.js';
import type { ErrorFormatter } from './client-errors.js';
import type { StartReport } from './operation-report.js';
import type { RateLimit } from './rate-limit.js';

/** What the two transports of /graphql share. */
export interface Api {
  schema: GraphQLSchema;
  log: Log;
  authenticator: Authenticator;
  createContext: (caller: Caller, meter: AnswerMeter, traceparent?: string) => object;
  admission: Admission;
  rateLimit: RateLimit;
  capacity: Capacity;
  formatError: ErrorFormatter;
  startReport: StartReport;
}
