import { setTimeout as delay } from 'node:timers/promises';

const POLL_MS = 50;
const PATIENCE_MS = 60_000;
// Whatever the fault caught on its way in, or was begun before the fault could be felt.
const CAUGHT_MS = 100;

const ALL_ENDED = `not exists (
  select from aq.student_assessments where created_on < $1 and student_assessment_status in
    ('Created', 'Queued', 'In progress', 'Cancellation requested', 'Cancellation queued'))`;
const NEW_ONE_COMPLETED = `exists (
  select from (select * from aq.student_assessments order by id desc limit 2000) as newest
  where created_on > $1 and student_assessment_status = 'Completed')`;

/** Returns false if the condition is still unmet after a minute. */
export async function eventually(condition) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await delay(POLL_MS)) {
    if (await condition()) return true;
  }
  return false;
}

function becomesTrue(postgres, condition, since) {
  const ask = () => postgres.query(`select where ${condition}`, [new Date(since)]);
  return eventually(async () => (await ask().catch(() => [])).length > 0);
}

/** The milliseconds until all that was under way has ended and new work completes; or undefined. */
export async function timeRecovery(postgres) {
  const struckAt = Date.now();
  const isBack = await becomesTrue(
    postgres,
    `${ALL_ENDED} and ${NEW_ONE_COMPLETED}`,
    struckAt + CAUGHT_MS,
  );
  return isBack ? Date.now() - struckAt : undefined;
}

/** It also waits for assessments that are yet to be created, as those of a cascade are. */
export function settle(postgres) {
  return becomesTrue(postgres, ALL_ENDED, Date.now() + PATIENCE_MS);
}
