import type { Sql } from '../database/connection.js';
import { AwardChangeKind } from '../entities/award-change.js';
import type { Traced, Tracer } from '../tracing/tracer.js';

/**
 * An event that an API operation wrote has its own trace. One that a workflow wrote uses its assessment's.
 */
const TRACES = {
  award_changes: tracesIn('award_changes', `after_id and kind = '${AwardChangeKind.CHANGED}'`),
  notifications: tracesIn('notifications', 'assessment_id'),
};

function tracesIn(table: string, assessment: string): string {
  return `select * from (
    select id, application_id, coalesce(
      traceparent, (select traceparent from aq.student_assessments where id = ${assessment})
    ) as traceparent
    from aq.${table} where id = any($1) offset 0
  ) as event where traceparent is not null`;
}

/** Runs `send` in a span of each event's trace, and gives it the header to pass on. */
export async function traceDelivery(
  { database, tracer }: { database: Sql; tracer?: Tracer | undefined },
  name: string,
  events: { stream: keyof typeof TRACES; ids: number[] },
  send: (traceparent?: string) => Promise<unknown>,
): Promise<void> {
  if (!tracer) return void (await send());
  const rows = await database.query<{ applicationId: number; traceparent: string }>(
    TRACES[events.stream],
    [events.ids],
  );
  const traced = rows.map(({ applicationId, traceparent }): Traced => ({
    traceparent,
    attributes: { 'assessment_queue.application_id': applicationId },
  }));
  const spans = tracer.startWork({ name, kind: 'client', size: events.ids.length, traced });
  try {
    await send(spans.traceparent);
    spans.end();
  } catch (error) {
    spans.end('NOT_DELIVERED');
    throw error;
  }
}
