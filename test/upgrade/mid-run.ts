import { join } from 'node:path';
import type { TestClient } from '../support/client.js';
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
  userTask,
} from '../support/models.js';
import {
  CancelApplicationDocument,
  FeedCursorDocument,
  ReassessDocument,
} from '../support/operations.generated.js';
import { createDatabase, queryOnce } from '../support/postgres.js';
import { spawnNode } from '../support/process.js';
import { API_ONLY, firstIs, without } from '../support/stages.js';
import { callersOf, clientOf, startNode } from '../support/system.js';

const SETS_RESULT = scriptTask('award', '={totalCents: data.incomeCents}', 'result');
const POLICIES = {
  'awaits-message': catchEvent('checked', message('checked', '=offering.programYear')),
  'awaits-timer': catchEvent('cooled-off', timer('P3650D')),
};

/** One for a finished application, and one for an application that has yet to be assessed. */
export const SINS = ['046454286', '130692544'];

/** What callers knew when the dump was made, and may come back with. */
export interface Remembered {
  cursor: string;
  /** How many statuses each assessment had been through at the cursor. */
  movesAtCursor: Record<string, number>;
  keyedRequests: { request: string; id: string }[];
  /** Applications of one student for one offering, if that version accepted them. */
  duplicates: string[];
}

/**
 * Leaves a database with assessments in every status, and workflows at every kind of wait. It uses
 * the API alone, so `build` may be the folder of a built checkout of any version.
 */
export async function leaveMidRun(build?: string) {
  const databaseUrl = await createDatabase();
  function addNode(more = {}) {
    const environment = { ...more, DATABASE_URL: databaseUrl };
    return build ? spawnNode(environment, join(build, 'dist/main.js')) : startNode(environment);
  }
  const node = await addNode();
  const first = await callersOf(node.url);
  const { id: enrolled, number } = await first.enrol({ sin: SINS[0] });
  const movesAtCursor = Object.fromEntries(
    (await first.read(enrolled)).assessments.map(({ id, history }) => [id, history.length]),
  );
  const { feedCursor: cursor } = await first.ministry.request(FeedCursorDocument);
  const remembered: Remembered = { cursor, movesAtCursor, keyedRequests: [], duplicates: [] };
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
  const hasTasks = (await first.ministry.request('{ task: __type(name: "Task") { name } }')).task;
  const waits = { ...POLICIES, ...(hasTasks && { 'awaits-officer': userTask('reviewed') }) };
  for (const [processId, wait] of Object.entries(waits)) {
    const policy = bpmn(processId, chain(start(), wait, SETS_RESULT, end()));
    await first.submit({ offeringId: await first.offeringUnder(policy) });
  }
  await eventually(async () => {
    const [{ count }] = await queryOnce(
      databaseUrl,
      `select (select count(*) from aq.message_subscriptions)
              + (select count(*) from aq.jobs where queue = 'engine:timers')
              + ${hasTasks ? '(select count(*) from aq.tasks)' : 0} as count`,
    );
    return Number(count) === Object.keys(waits).length;
  });
  await node.stop();

  /** Submits on a node where work goes only as far as `reached`, and then cancels a second one. */
  async function stopAt(environment, reached, cancelledTo?) {
    const stage = await addNode(environment);
    const { submit, waitFor, student, ministry, createOffering } = await callersOf(stage.url);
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
      await applyTwice(student, await createOffering(), remembered);
      await submit(
        { sin: SINS[1] },
        await clientOf(stage.url, 'student', { subject: 'unassessed' }),
      );
    }
    await stage.stop();
  }
  await stopAt(without('workflow-wrap-up'), 'IN_PROGRESS');
  await stopAt({ ROLES: 'api,scheduler' }, 'QUEUED', 'CANCELLATION_QUEUED');
  await stopAt(API_ONLY, 'CREATED', 'CANCELLATION_REQUESTED');
  return { databaseUrl, remembered };
}

async function applyTwice(student: TestClient, offeringId: string, remembered: Remembered) {
  const { keyedRequests } = remembered;
  for (const key of ['first', 'second']) {
    const input = `{ offeringId: ${offeringId}, sin: "${SINS[0]}", data: { incomeCents: 1200000 } }`;
    const request = `mutation { submitApplication(input: ${input}, idempotencyKey: "${key}") { id } }`;
    const { data, errors } = await student.send(request);
    if (errors?.[0].extensions.code === 'CONFLICT') return;
    keyedRequests.push({ request, id: data.submitApplication.id });
  }
  remembered.duplicates = keyedRequests.map(({ id }) => id);
}
