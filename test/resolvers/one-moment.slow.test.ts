import { expect, test } from '@jest/globals';
import { WRAP_UP_JOB } from '../../src/workflow-contract/names.js';
import { holdLocks } from '../support/barrier.js';
import { FeedCursorDocument, ReassessDocument } from '../support/operations.generated.js';
import { firstIs, without } from '../support/stages.js';
import { startSystem } from '../support/system.js';

const STATE = 'status award currentAssessment { status history { to } } assessments { status }';

/** Whether an application that the student has not accepted agrees with itself. */
function agrees({ status, currentAssessment, assessments, award }) {
  return (
    (status === 'ASSESSMENT') === (currentAssessment.status === 'COMPLETED') &&
    currentAssessment.status === assessments.at(-1).status &&
    currentAssessment.status === currentAssessment.history.at(-1).to &&
    (award !== null) === assessments.some((each) => each.status === 'COMPLETED')
  );
}

test.each([
  ['by id', `{ found: application(id: 1) { ${STATE} } }`, ({ found }) => found],
  ['in a list', `{ found: applications { nodes { ${STATE} } } }`, ({ found }) => found.nodes[0]],
])(
  'an application read %s agrees with an assessment that completes meanwhile',
  async (_, query, pick) => {
    const system = await startSystem(without(WRAP_UP_JOB));
    await system.waitFor((await system.submit()).id, firstIs('IN_PROGRESS'));
    await system.node.schedulers.execution.stop();
    const completion = await holdLocks(
      system.databaseUrl,
      `lock aq.student_assessments;
     update aq.student_assessments set student_assessment_status = 'Completed', result = '{}';
     update aq.applications set application_status = 'Assessment';
     insert into aq.assessment_events (id, application_id, assessment_id, to_status, actor, node)
     values (1::bigint << 50, 1, 1, 'Completed', 'test', 'test')`,
    );

    const answer = system.ministry.request(query);
    await completion.waiting();
    await completion.release();

    expect(pick(await answer)).toMatchObject({
      status: 'ASSESSMENT',
      award: {},
      currentAssessment: { status: 'COMPLETED' },
    });
  },
);

test('every answer and event agrees with itself while an application is reassessed', async () => {
  const { ministry, submit, finished } = await startSystem();
  const { id } = await finished((await submit()).id);
  const { feedCursor } = await ministry.request(FeedCursorDocument);
  const events = ministry.subscribe(
    `subscription { update: assessmentStatusChanged(after: "${feedCursor}") {
       event { to } assessment { sequence status application { ${STATE} } } } }`,
  );
  const seen = [];
  let isOver = false;
  const polling = (async () => {
    while (!isOver)
      seen.push(
        await ministry.request(
          `{ assessment(id: 1) { sequence status application { ${STATE} } } }`,
        ),
      );
  })();

  for (let round = 0; round < 25; round++) {
    await ministry.request(ReassessDocument, { id });
    const updates = await events.until(({ update }) => update.event.to === 'COMPLETED');
    seen.push(...updates.map(({ update }) => update));
  }
  isOver = true;
  await polling;

  const disagreeing = seen.filter(
    ({ assessment: { sequence, status, application } }) =>
      !agrees(application) || application.assessments[sequence - 1].status !== status,
  );
  expect(disagreeing).toEqual([]);
});

test('each mutation of a request sees its own writes', async () => {
  const { ministry, submit } = await startSystem({ ROLES: 'api' });
  const { id } = await submit();
  const reassess = `reassessApplication(applicationId: ${id}, note: "Again") { application { assessments { sequence } } }`;

  const { first, second } = await ministry.request(
    `mutation { first: ${reassess} second: ${reassess} }`,
  );

  expect(first.application.assessments).toHaveLength(2);
  expect(second.application.assessments).toHaveLength(3);
});
