import DataLoader from 'dataloader';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import type { Log } from '../logging/log.js';
import type { Traced, Tracer } from '../tracing/tracer.js';

interface Step<Result> {
  name: string;
  /** The ids of its assessments, or how to find those in its result. */
  ids: number[] | ((result: Result) => number[]);
  run: () => Promise<Result>;
  /** For a step that can fail for some of its assessments without throwing. */
  failedIds?: (result: Result) => number[];
}

/**
 * Adds a span for each step of an assessment to the trace that is stored with that assessment. It reads the
 * traces after the step's transaction has ended, so that tracing never delays the work.
 */
export class StepTracer {
  private readonly traces: DataLoader<number, Traced | undefined>;
  private readonly recording = new Set<Promise<void>>();

  constructor(
    sql: Sql,
    private readonly tracer: Tracer,
    private readonly log: Log,
  ) {
    this.traces = new DataLoader((ids) => readTraces(sql, ids), { cache: false });
  }

  /** Runs a step. Its spans end when it does, and also say whether its transaction went on to commit. */
  async trace<Result>(tx: Transaction, step: Step<Result>): Promise<Result> {
    const startedAt = performance.now();
    let endedAt: number | undefined;
    let ids = Array.isArray(step.ids) ? step.ids : [];
    // If the step throws, it counts as having failed for every assessment.
    let failed = new Set(ids);
    const record = async (some: number[], failure?: string): Promise<void> => {
      const found = await Promise.all(some.map((id) => this.traces.load(id)));
      const traced = found.filter((trace) => trace !== undefined);
      const work = {
        name: step.name,
        kind: 'internal',
        size: ids.length,
        traced,
        startedAt,
      } as const;
      this.tracer.startWork(work).end(failure, endedAt);
    };
    tx.onEnd((committed) => {
      const succeeded = ids.filter((id) => !failed.has(id));
      this.keep(record(succeeded, committed ? undefined : 'ROLLED_BACK'));
      this.keep(record([...failed], 'FAILED'));
    });
    try {
      const result = await step.run();
      if (!Array.isArray(step.ids)) ids = step.ids(result);
      failed = new Set(step.failedIds?.(result));
      return result;
    } finally {
      endedAt = performance.now();
    }
  }

  /** Waits until the steps that have ended have their spans. */
  async stop(): Promise<void> {
    await Promise.all(this.recording);
  }

  private keep(recording: Promise<void>): void {
    const kept: Promise<void> = recording
      .catch((err: unknown) => this.log.debug({ err }, 'a step was not traced'))
      .finally(() => this.recording.delete(kept));
    this.recording.add(kept);
  }
}

async function readTraces(sql: Sql, ids: readonly number[]): Promise<(Traced | undefined)[]> {
  const rows = await sql.query<{ id: number; applicationId: number; traceparent: string }>(
    `select id, application_id, traceparent from aq.student_assessments
     where id = any($1) and traceparent is not null`,
    [[...new Set(ids)]],
  );
  const traces = new Map(
    rows.map(({ id, applicationId, traceparent }): [number, Traced] => {
      const attributes = {
        'assessment_queue.assessment_id': id,
        'assessment_queue.application_id': applicationId,
      };
      return [id, { traceparent, attributes }];
    }),
  );
  return ids.map((id) => traces.get(id));
}
