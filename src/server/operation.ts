import { OperationTypeNode } from 'graphql';
import type { Caller } from '../auth/caller.js';
import { Refusal } from '../errors/errors.js';
import type { AnswerMeter } from '../resolvers/response-size.js';
import type { Admitted, OperationRequest } from './admission.js';
import type { Allowance } from './allowance.js';
import type { Api } from './api.js';
import type { OperationReport } from './operation-report.js';

/** The HTTP request or the socket's message that an operation came in. */
export interface Arrival {
  api: Api;
  caller: Caller;
  allowance: Allowance;
  hasClientLeft: () => boolean;
}

/** The steps around one operation. HTTP and sockets share them, so their rules cannot differ. */
export class Operation {
  admitted!: Admitted;
  private meter: AnswerMeter | undefined;
  private correctCharge: ((producedBytes: number) => void) | undefined;

  constructor(
    readonly arrival: Arrival,
    readonly report: OperationReport,
  ) {
    report.caller = arrival.caller;
  }

  get isSubscription(): boolean {
    return this.admitted.operation.operation === OperationTypeNode.SUBSCRIPTION;
  }

  /** Checks the query and its variables, and finds the cost. */
  async admit(request: OperationRequest): Promise<void> {
    const { api, caller } = this.arrival;
    const admit = (): Admitted => api.admission.admit(request, this.report);
    this.admitted = await api.capacity.turns.runWhole(caller.subject, admit);
  }

  /** Charges the cost, waits for memory and a turn, and returns the context for the resolvers. */
  async start(): Promise<object> {
    const { api, caller, allowance, hasClientLeft } = this.arrival;
    const { cost, queryBytes } = this.admitted;
    const correctCharge = api.rateLimit.charge(caller.subject, cost);
    // A subscription's events are not charged, so its estimate stands.
    if (!this.isSubscription) this.correctCharge = correctCharge;
    await allowance.receive(queryBytes);
    this.meter = await allowance.startAnswer(this.isSubscription ? 0 : cost);
    if (hasClientLeft()) {
      this.report.noteCode('ABANDONED');
      throw new Refusal('INVALID_STATE', 'The client has hung up.');
    }
    return api.createContext(caller, this.meter, this.report.traceparent);
  }

  end(errors?: readonly unknown[]): void {
    this.correctCharge?.(this.meter?.producedBytes ?? 0);
    this.report.end(errors);
  }
}
