import { Counter, Histogram, type Registry } from 'prom-client';
import type { Caller } from '../auth/caller.js';
import type { Log } from '../logging/log.js';
import type { OperationSpan, Tracer } from '../tracing/tracer.js';
import { codeFor, isOurFault } from './client-errors.js';
import { PREFIX } from './metrics.js';
import type { OperationName } from './operation-name.js';

const DURATION_BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30];
/** For a request that was refused before its query was understood. */
const UNKNOWN: OperationName = { name: 'unknown' };
const OK = 'OK';

type Transport = 'http' | 'socket';

export type StartReport = (transport: Transport, traceparent?: unknown) => OperationReport;

interface Outlets {
  log: Log;
  count: Counter;
  duration: Histogram;
}

export function operationReporter(log: Log, registry: Registry, tracer?: Tracer): StartReport {
  const count = new Counter({
    name: `${PREFIX}operations_total`,
    help: 'GraphQL operations that this node answered or refused.',
    labelNames: ['operation', 'code'],
    registers: [registry],
  });
  const duration = new Histogram({
    name: `${PREFIX}operation_duration_seconds`,
    help: 'Time from the arrival of a GraphQL operation to its answer.',
    labelNames: ['operation'],
    buckets: DURATION_BUCKETS,
    registers: [registry],
  });
  const outlets = { log, count, duration };
  return (transport, traceparent) =>
    new OperationReport(outlets, transport, tracer?.startOperation(traceparent));
}

/** Gathers what becomes known of one operation, and at its end tells the log, the metrics and the trace. */
export class OperationReport {
  caller: Caller | undefined;
  operation = UNKNOWN;
  code = OK;
  private readonly startedAt = performance.now();
  private hasEnded = false;

  constructor(
    private readonly outlets: Outlets,
    private readonly transport: Transport,
    private readonly span: OperationSpan | undefined,
  ) {}

  /** What to store with the work that the operation causes, if it is being traced. */
  get traceparent(): string | undefined {
    return this.span?.traceparent;
  }

  /** The first failure gives the code, unless a later one is the service's own fault. */
  noteCode(code: string): void {
    if (this.code === OK || isOurFault(code)) this.code = code;
  }

  noteErrors(errors: readonly unknown[]): void {
    for (const error of errors) this.noteCode(codeFor(error));
  }

  /** Reports the operation. Later calls do nothing. */
  end(errors: readonly unknown[] = []): void {
    if (this.hasEnded) return;
    this.noteErrors(errors);
    this.hasEnded = true;
    const { outlets, code, transport, span } = this;
    const { type, name: operation, fields } = this.operation;
    const tookMs = performance.now() - this.startedAt;
    const role = this.caller?.roles.join() || 'none';
    const ms = Math.round(tookMs * 10) / 10;
    const traceId = this.traceparent?.split('-')[1];
    outlets.count.inc({ operation, code });
    outlets.duration.observe({ operation }, tookMs / 1000);
    outlets.log.info({ operation, fields, type, role, transport, code, ms, traceId }, 'operation');
    span?.end(
      type ? `${type} ${operation}` : 'GraphQL operation',
      {
        ...(type && { 'graphql.operation.type': type }),
        'assessment_queue.operation': fields?.join() ?? operation,
        'assessment_queue.role': role,
        'assessment_queue.transport': transport,
        'assessment_queue.code': code,
      },
      isOurFault(code) ? code : undefined,
    );
  }
}
