import { OperationTypeNode, type FormattedExecutionResult } from 'graphql';
import type { Caller } from '../auth/caller.js';
import { invalid } from '../errors/errors.js';
import type { AnswerMeter } from '../resolvers/response-size.js';
import type { Admitted } from './admission.js';
import type { Allowance } from './allowance.js';
import type { Api } from './api.js';
import type { Apollo } from './apollo.js';
import type { OperationReport } from './operation-report.js';
import type { OperationRequest } from './operation-request.js';
import type { PersistedQueries } from './persisted-queries.js';

export interface HttpApi extends Api {
  apollo: Apollo;
  persisted: PersistedQueries;
}

export interface Answer {
  status: number;
  result: FormattedExecutionResult;
}

/** Runs the operation of one HTTP request, or those of its batch, within that request's allowance. */
export class HttpOperations {
  constructor(
    readonly api: HttpApi,
    readonly caller: Caller,
    readonly allowance: Allowance,
    readonly hasClientLeft: () => boolean,
  ) {}

  async admit(asked: OperationRequest, report: OperationReport): Promise<Admitted> {
    const { admission, capacity, persisted } = this.api;
    const admitted = await capacity.turns.runWhole(this.caller.subject, () =>
      admission.admit(asked, report),
    );
    if (admitted.operation.operation === OperationTypeNode.SUBSCRIPTION) {
      throw invalid('Subscribe over a WebSocket, with graphql-ws.');
    }
    if (asked.hash) persisted.remember(asked.hash, asked.query);
    return admitted;
  }

  /** Waits until the node has room. If the client has hung up by then, nothing is run. */
  async execute(
    { query, operationName, variables }: OperationRequest,
    { document, cost, queryBytes }: Admitted,
    report: OperationReport,
    meter: AnswerMeter = this.allowance,
  ): Promise<Answer | undefined> {
    const { api, caller, allowance } = this;
    const correctCharge = api.rateLimit.charge(caller.subject, cost);
    await allowance.receive(queryBytes);
    await allowance.start(cost);
    if (this.hasClientLeft()) {
      correctCharge(0);
      report.noteAbandoned();
      return undefined;
    }
    const context = api.createContext(caller, meter, report.traceparent);
    const { http, body } = await api.apollo.executeOperation(
      { query, operationName: operationName ?? undefined, variables: variables ?? undefined },
      { contextValue: { ...context, document, report } },
    );
    correctCharge(meter.producedBytes);
    // The schema has no @defer or @stream, so a result never comes in parts.
    const { errors, data } = body.kind === 'single' ? body.singleResult : body.initialResult;
    return { status: http.status ?? 200, result: { errors, data } };
  }
}
