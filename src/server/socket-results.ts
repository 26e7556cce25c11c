import {
  createSourceEventStream,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
} from 'graphql';
import { Allowance } from './allowance.js';
import type { Operation } from './operation.js';

/** Answers a query or a mutation that came on a socket. */
export async function resultOf(
  operation: Operation,
  args: ExecutionArgs,
): Promise<ExecutionResult> {
  const result = await execute(args);
  operation.arrival.allowance.answered();
  operation.end(result.errors);
  return result;
}

/** Opens a subscription. Each event waits for room and for a turn, as a query does. */
export async function eventsOf(
  operation: Operation,
  args: ExecutionArgs,
): Promise<AsyncIterableIterator<ExecutionResult> | ExecutionResult> {
  const source = await createSourceEventStream(args);
  operation.end('errors' in source ? source.errors : []);
  if (!(Symbol.asyncIterator in source)) return source;
  const { api, caller } = operation.arrival;
  const events = source[Symbol.asyncIterator]();
  let unsent: Allowance | undefined;
  let ending: Promise<unknown> | undefined;

  // graphql-ws neither ends an iterator that threw, nor catches a failure to end one.
  async function end(): Promise<IteratorReturnResult<undefined>> {
    unsent?.release();
    await (ending ??= events.return?.().catch(api.formatError));
    return { done: true, value: undefined };
  }

  async function next(): Promise<IteratorResult<ExecutionResult>> {
    // By now the previous event has been sent.
    unsent?.release();
    const event = await events.next();
    if (event.done) return end();
    const allowance = new Allowance(api.capacity, caller.subject);
    const meter = await allowance.startAnswer(operation.admitted.cost);
    // Each event has a copy of the context, so that nothing cached for one event reaches the next.
    const contextValue = { ...(args.contextValue as object), meter };
    const value = !ending && (await execute({ ...args, contextValue, rootValue: event.value }));
    allowance.answered();
    unsent = allowance;
    if (!value) return end();
    if (value.errors) reportFailure(operation, value.errors);
    return { value };
  }

  const results: AsyncIterableIterator<ExecutionResult> = {
    next: () =>
      next().catch((error: unknown) => {
        void end();
        reportFailure(operation, [error]);
        throw error;
      }),
    return: end,
    [Symbol.asyncIterator]: () => results,
  };
  return results;
}

/** A subscription is reported when it opens, and again for each event that fails. */
function reportFailure({ arrival, report }: Operation, errors: readonly unknown[]): void {
  const failure = arrival.api.startReport('socket');
  failure.caller = report.caller;
  failure.operation = report.operation;
  failure.end(errors);
}
