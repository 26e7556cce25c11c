import { invalid, Refusal } from '../errors/errors.js';
import { LIMITS } from '../input/limits.js';
import { responseTooLarge, type AnswerMeter } from '../resolvers/response-size.js';
import type { Allowance } from './allowance.js';
import type { HttpOperations } from './http-operations.js';
import type { OperationReport } from './operation-report.js';
import { operationIn } from './operation-request.js';

/**
 * Answers a list of operations with a list of results, as JSON. They run one after another, and
 * each is refused or answered by itself. Each counts towards the rate, and together they have the
 * cost, the response size and the memory of one request.
 */
export async function runBatch(
  entries: unknown[],
  operations: HttpOperations,
  reportFor: (index: number) => OperationReport,
): Promise<string> {
  checkLength(entries.length);
  const { api, caller, allowance } = operations;
  const answers: string[] = [];
  let cost = 0;
  let bytes = 0;

  for (const [index, entry] of entries.entries()) {
    const report = reportFor(index);
    const meter = new EntryMeter(allowance, bytes);
    let answer: string;
    try {
      // The request itself has been counted as the first.
      if (index > 0) api.rateLimit.countRequest(caller.subject);
      if (bytes > LIMITS.responseBytes) throw responseTooLarge();
      const asked = operationIn(entry, api.persisted);
      const admitted = await operations.admit(asked, report);
      if (cost + admitted.cost > LIMITS.queryCost) throw tooCostly();
      cost += admitted.cost;
      const executed = await operations.execute(asked, admitted, report, meter);
      if (!executed) break;
      answer = JSON.stringify(executed.result);
    } catch (error) {
      report.noteErrors([error]);
      answer = JSON.stringify({ errors: [api.formatError(error)] });
    } finally {
      meter.end();
      report.end();
    }
    answers.push(answer);
    bytes += Math.max(answer.length, meter.producedBytes);
    await allowance.receive(answer.length);
  }
  return `[${answers.join()}]`;
}

/** Measures one answer of a batch, on top of those before it. */
class EntryMeter implements AnswerMeter {
  producedBytes = 0;
  private hasEnded = false;

  constructor(
    private readonly allowance: Allowance,
    readonly earlierBytes: number,
  ) {}

  proceed(answerBytes: number, values: number): Promise<void> | undefined {
    // An error can end an operation while other fields are under way. Nobody wants those now.
    if (this.hasEnded) return new Promise(() => undefined);
    // The allowance already holds the earlier answers.
    return this.allowance.proceed(answerBytes - this.earlierBytes, values);
  }

  end(): void {
    this.hasEnded = true;
  }
}

function checkLength(length: number): void {
  if (length === 0) throw invalid('A batch needs at least one operation.');
  if (length <= LIMITS.operationsPerRequest) return;
  const message = `The request has more than ${LIMITS.operationsPerRequest} operations.`;
  throw new Refusal('LIMIT_EXCEEDED', message);
}

function tooCostly(): Refusal {
  const message = `The request's operations have more than ${LIMITS.queryCost} points of cost together; send this one by itself.`;
  return new Refusal('LIMIT_EXCEEDED', message);
}
