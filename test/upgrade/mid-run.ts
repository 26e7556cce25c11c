import { day } from '../support/days.js';
import { eventually } from '../support/eventually.js';
import {
  bpmn,
  catchEvent,
  chain,
  end,
  message,
  scriptTask,
  start,
  timer,
} from '../support/models.js';
import { CancelApplicationDocument, ReassessDocument } from '../support/operations.generated.js';
import { API_ONLY, firstIs, without } from '../support/stages.js';
import { callersOf, startSystem } from '../support/system.js';

const SETS_RESULT = scriptTask('award', '={totalCents: data.incomeCents}', 'result');
const POLICIES = {
  'awaits-message': catchEvent('checked', message('checked', '=offering.programYear')),
  'awaits-timer': catchEvent('cooled-off', timer('P3650D')),
};

/** Leaves a database with assessments in every status, and workflows at every kind of wait. */
export async function leaveMidRun() {
  const { node, addNode, databaseUrl, ...first } = await startSystem();
  const { id: enrolled, number } = await first.enrol();
  await first.student.request(
    `mutation { requestAppeal(applicationId: ${enrolled}, data: { incomeCents: 1 }, reason: "Lost my job") { id } }`,
  );
  await first.school.request(
    `mutation { reportScholasticStanding(applicationId: ${enrolled}, kind: WITHDREW, endDate: "${day('10-30')}") { id } }`,
  );
  await first.finished(enrolled);
  const stuck = await first.submit(await first.withoutIncome());
  await first.waitFor(stuck.id, ({ problem }) => problem);
  await first.ministry.request(ReassessDocument, { id: stuck.id });
  const cancelled = await first.submit(await first.withoutIncome());
  await first.student.request(CancelApplicationDocument, { id: cancelled.id });
  await first.finished(cancelled.id);
  for (const [processId, wait] of Object.entries(POLICIES)) {
    const policy = bpmn(processId, chain(start(), wait, SETS_RESULT, end()));
    await first.submit({ offeringId: await first.offeringUnder(policy) });
  }
  await eventually(async () => {
    const [{ count }] = await first.sql(
      `select (select count(*) from aq.message_subscriptions)
              + (select count(*) from aq.jobs where queue = 'engine:timers') as count`,
    );
    return Number(count) === 2;
  });
  await node.stop();

  /** Submits on a node where work goes only as far as `reached`, and then cancels a second one. */
  async function stopAt(environment, reached, cancelledTo?) {
    const stage = await addNode(environment);
    const { submit, waitFor, student, ministry } = await callersOf(stage.url);
    await waitFor((await submit()).id, firstIs(reached));
    if (cancelledTo) {
      const { id } = await submit();
      await student.request(CancelApplicationDocument, { id });
      await waitFor(id, firstIs(cancelledTo));
    }
    if (environment === API_ONLY) {
      await ministry.request(
        `mutation { reassessApplications(numbers: ["${number}"], note: "Audit") { id } }`,
      );
    }
    await stage.stop();
  }
  await stopAt(without('workflow-wrap-up'), 'IN_PROGRESS');
  await stopAt({ ROLES: 'api,scheduler' }, 'QUEUED', 'CANCELLATION_QUEUED');
  await stopAt(API_ONLY, 'CREATED', 'CANCELLATION_REQUESTED');
  return databaseUrl;
}
