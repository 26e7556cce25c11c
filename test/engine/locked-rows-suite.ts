import { expect, test } from '@jest/globals';
import { CANCEL_QUEUE, WRAP_UP_JOB } from '../../src/workflow-contract/names.js';
import { holdLocks } from '../support/barrier.js';
import { eventually } from '../support/eventually.js';
import { CancelApplicationDocument } from '../support/operations.generated.js';
import { type Starter, statusesOf, submitMany, type System, without } from '../support/stages.js';

export const HOLD_APPLICATIONS = 'update aq.applications set facts = facts where id = any($1)';
const HOLD_ASSESSMENTS =
  'update aq.student_assessments set bulk = bulk where application_id = any($1)';

export function untilStatus({ sql }: System, status: string, count: number) {
  const having = 'select from aq.student_assessments where student_assessment_status = $1';
  return eventually(async () => (await sql(having, [status])).length === count);
}

/** Applications whose wrap-ups wait for a node, and will then share batches. */
export async function beforeWrapUp(start: Starter, count: number) {
  const system = await start(without(WRAP_UP_JOB));
  const ids: string[] = (await submitMany(system, count)).map(({ id }) => id);
  await untilStatus(system, 'In progress', count);
  return { system, ids };
}

export function heldRowsSuite(start: Starter) {
  test.each([
    ['one application', HOLD_APPLICATIONS, 1],
    ['one assessment', HOLD_ASSESSMENTS, 1],
    ['hundreds of applications', HOLD_APPLICATIONS, 260],
  ])('holding %s holds up no other, and raises no problem', async (_, hold, heldCount) => {
    const { system, ids } = await beforeWrapUp(start, heldCount + 6);
    const held = await holdLocks(system.databaseUrl, hold, [ids.slice(3, -3)]);

    await system.addNode();

    await untilStatus(system, 'Completed', 6);
    await system.finished((await system.submit()).id);
    await held.release();
    await untilStatus(system, 'Completed', heldCount + 7);
    expect(
      await system.sql(`select from aq.application_events where change like 'Problem%'`),
    ).toEqual([]);
  });

  test('a cancellation whose application is held holds up no other', async () => {
    const { system, ids } = await beforeWrapUp(
      (more) => start({ ...more, ...without(WRAP_UP_JOB, CANCEL_QUEUE) }),
      3,
    );
    for (const id of ids) await system.student.request(CancelApplicationDocument, { id });
    await untilStatus(system, 'Cancellation queued', 3);
    const held = await holdLocks(system.databaseUrl, HOLD_APPLICATIONS, [[ids[1]]]);

    await system.addNode(without(WRAP_UP_JOB));

    await untilStatus(system, 'Cancelled', 2);
    await held.release();
    expect(statusesOf(await system.finished(ids[1]))).toEqual(['CANCELLED']);
  });
}
