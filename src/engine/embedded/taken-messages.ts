import type { Sql } from '../../database/connection.js';
import type { Sent } from '../../models/bpmn/correlation.js';
import type { MessageWait } from '../../models/bpmn/protocol.js';
import { isMessageFor, type Answer } from '../../models/runs/answers.js';
import { loadInstances, type Instance } from './instances.js';

const REPLACED_INSTANCES = `
  select id from aq.replaced_runs, lateral (
    select id, started_at from aq.workflow_instances where id = instance_key::bigint >> 32 offset 0
  ) as instance
  where business_id = $1 and started_at > since
  order by replaced_id desc`;

/**
 * Finds the next message for this wait among those that the assessments which this one replaces had received.
 * An instance receives those messages before any new one, so the count in its own journal says which is next.
 */
export async function findTakenMessage(
  sql: Sql,
  { businessId, journal }: Instance,
  wait: MessageWait,
): Promise<Sent | undefined> {
  // A full journal records no more messages, so the same one would be replayed for ever.
  if (businessId === null || !journal || journal.lacksAnswers) return undefined;
  const isAtAddress = (answer: Answer): boolean => isMessageFor(answer, wait);
  const isInProcess = (answer: Answer): boolean =>
    isAtAddress(answer) && answer.processId === wait.process.id;
  for (const { id } of await sql.query<{ id: number }>(REPLACED_INSTANCES, [businessId])) {
    const earlier = (await loadInstances(sql, [id])).get(id)?.journal?.answers ?? [];
    // One message may have reached several processes, so messages are counted for each process
    // where possible.
    const counts = earlier.some(isInProcess) ? isInProcess : isAtAddress;
    const next = earlier.filter(counts)[journal.answers.filter(counts).length];
    if (next) return { name: wait.name, variables: next.variables };
  }
  return undefined;
}
