import { HeaderMap } from '@apollo/server';
import { invalid, Refusal } from '../errors/errors.js';
import { LIMITS } from '../input/limits.js';
import type { Apollo } from './apollo.js';
import type { OperationReport } from './operation-report.js';
import { Operation, type Arrival } from './operation.js';

/** The parameters of a GET, or the parsed body of a POST. */
export interface Sent {
  search?: string;
  body?: unknown;
}

export interface Answer {
  json: string;
  /** Apollo gives a status only if the operation did not run. */
  status?: number | undefined;
}

/** Runs one operation through Apollo. An error that `check` throws becomes the operation's result. */
export async function runOperation(
  apollo: Apollo,
  operation: Operation,
  { search = '', body }: Sent,
  check?: () => void,
): Promise<Answer> {
  const method = body === undefined ? 'GET' : 'POST';
  const answer = await apollo.executeHTTPGraphQLRequest({
    // Apollo gets no headers, since it would refuse an unknown Accept after running the operation.
    httpGraphQLRequest: { method, search, body, headers: new HeaderMap() },
    context: () => {
      check?.();
      return Promise.resolve({ operation });
    },
  });
  // The schema has no @defer or @stream, so an answer never comes in parts.
  const json = (answer.body as { string: string }).string;
  if (answer.status) operation.report.noteCode(codeOfRefusal(json));
  operation.end();
  return { json, status: answer.status };
}

/**
 * Answers a list of operations in order, each by itself, within one request's allowance. Apollo's
 * own batches run all at once, and fail as a whole if one entry is malformed.
 */
export async function runBatch(
  apollo: Apollo,
  arrival: Arrival,
  entries: unknown[],
  reportFor: (index: number) => OperationReport,
): Promise<string> {
  if (entries.length === 0) throw invalid('A batch needs at least one operation.');
  if (entries.length > LIMITS.operationsPerRequest) {
    const message = `The request has more than ${LIMITS.operationsPerRequest} operations.`;
    throw new Refusal('LIMIT_EXCEEDED', message);
  }
  const answers: string[] = [];
  for (const [index, body] of entries.entries()) {
    const operation = new Operation(arrival, reportFor(index));
    const { json } = await runOperation(apollo, operation, { body }, () => {
      // The request itself has been counted as the first.
      if (index > 0) arrival.api.rateLimit.countRequest(arrival.caller.subject);
      if (Array.isArray(body)) throw invalid('A batch cannot contain another batch.');
    });
    if (arrival.hasClientLeft()) break;
    answers.push(json);
    await arrival.allowance.keepAnswer(json.length);
  }
  return `[${answers.join()}]`;
}

/** The code is read back from the JSON, because no Apollo hook sees every refusal with its operation. */
function codeOfRefusal(json: string): string {
  const { errors } = JSON.parse(json) as { errors: [{ extensions: { code: string } }] };
  return errors[0].extensions.code;
}
