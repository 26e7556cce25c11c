import { expect, jest, test } from '@jest/globals';
import {
  ASSOCIATE_JOB,
  CANCEL_QUEUE,
  LOAD_DATA_JOB,
  START_QUEUE,
  WRAP_UP_JOB,
} from '../../src/workflow-contract/names.js';
import { afterTest } from '../support/after-test.js';
import { faultOn } from '../support/barrier.js';
import { eventually } from '../support/eventually.js';
import {
  businessRuleTask,
  dmn,
  receiveTask,
  scriptTask,
  serviceTask,
  straight,
} from '../support/models.js';
import {
  CancelApplicationDocument,
  CancelAssessmentDocument,
  CancelMatchingDocument,
  DeployDocument,
  ProblemsDocument,
  ReassessDocument,
  RetryAssessmentDocument,
  RetryMatchingDocument,
} from '../support/operations.generated.js';
import {
  API_ONLY,
  endedInstances,
  firstIs,
  FULL_RUN,
  instancesStarted,
  movesOf,
  queuesDrained,
  startEmbedded as start,
  statusesOf,
  submitThree,
  type System,
  without,
} from '../support/stages.js';

const IMPATIENT = { RETRY_AFTER_SECONDS: '0' };
const RESTARTED = ['CREATED', 'QUEUED', 'IN_PROGRESS', 'QUEUED', 'IN_PROGRESS', 'COMPLETED'];
const BROKEN = scriptTask('rates', '=assert(null, false, "No rates yet.")', 'result');
const MENDED = scriptTask('rates', '={ totalCents: 7 }', 'result');
const becomes = (status: string) => `new.student_assessment_status = '${status}'`;

const stuck = (system: System, id: string) => system.waitFor(id, ({ problem }) => problem);

async function problems({ ministry }: System) {
  return (await ministry.request(ProblemsDocument)).problems.nodes;
}

/** Deploys the next version of a year's policy, and returns what a submission for that year needs. */
async function usePolicy(system: System, ...steps: Parameters<typeof straight>[1][]) {
  return { offeringId: await system.offeringUnder(straight('policy', ...steps)) };
}

test('the first of three fails for good, the others wait, and once it is cancelled they run in order', async () => {
  const system = await start();
  const id = await submitThree(system, await usePolicy(system, BROKEN));
  const [first] = (await stuck(system, id)).assessments;
  await usePolicy(system, MENDED);
  await system.node.schedulers.execution.tick();
  await system.node.schedulers.retry.tick();
  expect(statusesOf(await system.read(id))).toEqual(['IN_PROGRESS', 'CREATED', 'CREATED']);
  expect(await problems(system)).toEqual([
    { assessment: { id: first.id }, step: 'rates', message: expect.stringContaining('No rates') },
  ]);

  await system.ministry.request(CancelAssessmentDocument, { id: first.id });

  const application = await system.finished(id);
  expect(statusesOf(application)).toEqual(['CANCELLED', 'COMPLETED', 'COMPLETED']);
  expect(application).toMatchObject({ status: 'ASSESSMENT', award: { totalCents: 7 } });
  const ends = application.assessments.map(({ history }) => history.at(-1)!.at);
  const starts = application.assessments.map(({ history }) => history[1].at);
  expect([ends[0] <= starts[1], ends[1] <= starts[2]]).toEqual([true, true]);
  expect(await problems(system)).toEqual([]);
});

test('one bad job in a batch fails alone, and a retry resumes it in the same instance', async () => {
  const system = await start(without(WRAP_UP_JOB));
  const applications = await Promise.all(Array.from({ length: 9 }, () => system.submit()));
  const [bad] = applications.splice(4, 1);
  const when = `${becomes('Completed')} and new.application_id = ${bad.id}`;
  const fault = await faultOn(system.databaseUrl, 'student_assessments', when, 'Bad row');
  const waiting = () => system.sql('select from aq.jobs where queue = $1', [WRAP_UP_JOB]);
  await eventually(async () => (await waiting()).length === 9);

  await system.addNode();

  const [before] = (await stuck(system, bad.id)).assessments;
  expect(before.problem).toEqual({ step: WRAP_UP_JOB, message: 'Bad row' });
  for (const { id } of applications) expect((await system.finished(id)).status).toBe('ASSESSMENT');
  await fault.mend();
  await system.ministry.request(RetryAssessmentDocument, { id: before.id });
  const [after] = (await system.finished(bad.id)).assessments;
  expect(movesOf(after)).toEqual(FULL_RUN);
  expect(after).toMatchObject({ workflowInstanceKey: before.workflowInstanceKey, problem: null });
});

test('a retry that fails again shows the problem again, and one afresh runs the latest policy', async () => {
  const system = await start();
  const { id, currentAssessment } = await system.submit(await usePolicy(system, BROKEN));
  await stuck(system, id);
  await usePolicy(system, MENDED);
  // The second request then arrives while the scheduler is still carrying out the first.
  const { engine } = system.node;
  const resolveIncidents = engine.resolveIncidents.bind(engine);
  const spy = jest.spyOn(engine, 'resolveIncidents').mockImplementationOnce(async (keys) => {
    const failures = await resolveIncidents(keys);
    await stuck(system, id);
    await system.ministry.request(RetryAssessmentDocument, {
      id: currentAssessment.id,
      afresh: true,
    });
    return failures;
  });
  afterTest(() => spy.mockRestore());

  await system.ministry.request(RetryAssessmentDocument, { id: currentAssessment.id });

  const [assessment] = (await system.finished(id)).assessments;
  expect(movesOf(assessment)).toEqual(RESTARTED);
  expect(assessment).toMatchObject({ result: { totalCents: 7 }, policyVersion: 2 });
  expect(await endedInstances(system)).toMatchObject([
    { status: 'cancelled' },
    { status: 'completed' },
  ]);
});

test('a long wait is no problem; an instance ended from outside is, and a retry starts a new one', async () => {
  const system = await start(IMPATIENT);
  const waits = await usePolicy(system, receiveTask('wait', 'go', '="never"'), MENDED);
  const { id } = await system.submit(waits);
  const [assessment] = (await system.waitFor(id, firstIs('IN_PROGRESS'))).assessments;
  await system.node.schedulers.retry.tick();
  expect(await problems(system)).toEqual([]);

  await system.node.engine.cancel([assessment.workflowInstanceKey!]);
  await system.node.schedulers.retry.tick();

  expect(await problems(system)).toMatchObject([
    { message: expect.stringContaining('ended outside') },
  ]);
  await usePolicy(system, MENDED);
  await system.ministry.request(RetryAssessmentDocument, { id: assessment.id });
  expect((await system.finished(id)).assessments.map(movesOf)).toEqual([RESTARTED]);
});

test.each([
  [START_QUEUE, 'workflow_instances', 'true'],
  [ASSOCIATE_JOB, 'assessment_events', `new.to_status = 'In progress'`],
])('a failed %s is a problem that only a retry takes up', async (step, table, when) => {
  const system = await start(IMPATIENT);
  const fault = await faultOn(system.databaseUrl, table, when, 'Out of order');
  const { id } = await system.submit();
  const [assessment] = (await stuck(system, id)).assessments;
  await fault.mend();
  await system.node.schedulers.retry.tick();
  expect((await system.read(id)).assessments).toMatchObject([
    { status: 'QUEUED', problem: { step, message: 'Out of order' } },
  ]);

  await system.ministry.request(RetryAssessmentDocument, { id: assessment.id });

  expect((await system.finished(id)).assessments.map(movesOf)).toEqual([FULL_RUN]);
  await endedInstances(system);
});

test('a failed cancellation is a problem, and a retry completes it', async () => {
  const system = await start(without(WRAP_UP_JOB));
  const fault = await faultOn(
    system.databaseUrl,
    'workflow_instances',
    `new.status = 'cancelled'`,
    'Refused',
  );
  const { id, currentAssessment } = await system.submit();
  await system.waitFor(id, firstIs('IN_PROGRESS'));
  await system.student.request(CancelApplicationDocument, { id });
  await system.waitFor(id, ({ assessments }) => assessments[0].problem);
  expect(await problems(system)).toMatchObject([{ step: CANCEL_QUEUE, message: 'Refused' }]);
  await fault.mend();

  await system.ministry.request(RetryAssessmentDocument, { id: currentAssessment.id });

  expect(statusesOf(await system.finished(id))).toEqual(['CANCELLED']);
  expect(await system.instances()).toMatchObject([{ status: 'cancelled' }]);
  expect(await problems(system)).toEqual([]);
});

test.each([
  [START_QUEUE, 'workflow_instances', 'true', 'COMPLETED'],
  [WRAP_UP_JOB, 'student_assessments', becomes('Completed'), 'COMPLETED'],
  [CANCEL_QUEUE, 'student_assessments', becomes('Cancelled'), 'CANCELLED'],
])('a parked %s job becomes a problem, and a retry revives it', async (step, table, when, end) => {
  const system = await start({ ...IMPATIENT, ...(step === CANCEL_QUEUE && without(WRAP_UP_JOB)) });
  const { databaseUrl, sql } = system;
  const faults = [
    await faultOn(databaseUrl, table, when, 'Out of order'),
    await faultOn(databaseUrl, 'student_assessments', 'new.problem_step is not null', 'Mute'),
  ];
  const { id, currentAssessment } = await system.submit();
  if (step === CANCEL_QUEUE) await system.student.request(CancelApplicationDocument, { id });
  await eventually(
    async () => (await sql('select from aq.jobs where available_at is null')).length,
  );
  for (const fault of faults) await fault.mend();

  await system.node.schedulers.retry.tick();

  expect(await problems(system)).toMatchObject([{ step, message: 'Out of order' }]);
  await system.ministry.request(RetryAssessmentDocument, { id: currentAssessment.id });
  expect(statusesOf(await system.finished(id))).toEqual([end]);
  await eventually(async () => (await sql('select from aq.jobs')).length === 0);
});

test('an assessment with no problem cannot be retried', async () => {
  const { submit, ministry } = await start(API_ONLY);
  const { id } = (await submit()).currentAssessment;

  await expect(ministry.request(RetryAssessmentDocument, { id })).rejects.toMatchObject({
    code: 'INVALID_STATE',
  });
  await expect(ministry.request(RetryAssessmentDocument, { id: '99' })).rejects.toMatchObject({
    code: 'NOT_FOUND',
  });
});

test('retrying and cancelling by filter reach the matches and nothing else', async () => {
  const system = await start();
  const { ministry, submit } = system;
  const year = await usePolicy(system, BROKEN);
  const noRates = [await submit(year), await submit(year, await system.newStudent())];
  const unchecked = await system.withoutIncome();
  const noIncome = await submit(unchecked);
  const healthy = await submit({ offeringId: unchecked.offeringId }, await system.newStudent());
  for (const { id } of [...noRates, noIncome]) await stuck(system, id);
  await usePolicy(system, MENDED);

  const retry = { filter: { problemStep: 'rates' }, afresh: true };
  expect(await ministry.request(RetryMatchingDocument, retry)).toEqual({ retryAssessments: 2 });
  for (const { id } of [...noRates, healthy])
    expect((await system.finished(id)).status).toBe('ASSESSMENT');
  expect(await problems(system)).toMatchObject([
    { assessment: { id: noIncome.currentAssessment.id } },
  ]);

  await expect(ministry.request(CancelMatchingDocument, { filter: {} })).rejects.toMatchObject({
    code: 'BAD_USER_INPUT',
  });
  const cancel = { filter: { offeringId: unchecked.offeringId } };
  expect(await ministry.request(CancelMatchingDocument, cancel)).toEqual({
    cancelAssessments: 1,
  });
  expect(statusesOf(await system.finished(noIncome.id))).toEqual(['CANCELLED']);
  expect((await system.read(healthy.id)).award).not.toBeNull();
});

test.each([false, true])(
  'of many retries (afresh: %s), one that the engine refuses fails alone',
  async (afresh) => {
    const system = await start();
    const rates = businessRuleTask('rates', 'rate', 'result');
    const year = await usePolicy(system, rates);
    const applications = await Promise.all(
      Array.from({ length: 5 }, async () => system.submit(year, await system.newStudent())),
    );
    for (const { id } of applications) await stuck(system, id);
    await system.ministry.request(DeployDocument, {
      resources: [dmn('rate', '{ totalCents: 7 }')],
    });
    const [bad] = applications.splice(2, 1);
    const when = `new.business_id = ${bad.currentAssessment.id}`;
    await faultOn(system.databaseUrl, 'workflow_instances', when, 'Refused');

    await system.ministry.request(RetryMatchingDocument, { filter: {}, afresh });

    for (const { id } of applications)
      expect((await system.finished(id)).award).toEqual({ totalCents: 7 });
    expect((await stuck(system, bad.id)).problem?.message).toBe('The retry failed: Refused');
  },
);

test('an application whose current assessment was cancelled is a problem until it is reassessed or cancelled', async () => {
  const system = await start(API_ONLY);
  const [mended, dropped] = [await system.submit(), await system.submit()];
  for (const { currentAssessment } of [mended, dropped]) {
    await system.ministry.request(CancelAssessmentDocument, { id: currentAssessment.id });
  }
  await system.addNode();
  for (const { id } of [mended, dropped]) await stuck(system, id);
  expect(await problems(system)).toHaveLength(2);

  await system.ministry.request(ReassessDocument, { id: mended.id });
  await system.student.request(CancelApplicationDocument, { id: dropped.id });

  expect(await problems(system)).toEqual([]);
  expect(await system.finished(mended.id)).toMatchObject({ status: 'ASSESSMENT', problem: null });
});

test.each([
  [START_QUEUE, 'QUEUED'],
  [ASSOCIATE_JOB, 'QUEUED'],
  [LOAD_DATA_JOB, 'IN_PROGRESS'],
])('an unserved %s is a problem, which ends when a worker arrives', async (jobType, status) => {
  const system = await start({ ...without(jobType), ...IMPATIENT });
  const { id } = await system.submit();
  await system.waitFor(id, firstIs(status));
  if (jobType !== START_QUEUE) await instancesStarted(system, 1);

  await system.node.schedulers.retry.tick();

  expect(await problems(system)).toMatchObject([
    { step: jobType, message: `No worker serves the job type "${jobType}".` },
  ]);
  await system.addNode();
  expect(await system.finished(id)).toMatchObject({ status: 'ASSESSMENT', problem: null });
});

test("a policy's service task that nobody serves is a problem", async () => {
  const system = await start(IMPATIENT);
  const { id } = await system.submit(await usePolicy(system, serviceTask('check-income'), MENDED));

  await eventually(() =>
    system.node.schedulers.retry.tick().then(async () => (await system.read(id)).problem),
  );

  expect(await problems(system)).toMatchObject([
    { step: 'check-income', message: 'No worker serves the job type "check-income".' },
  ]);
});

test('a start that never associates becomes a problem after four tries, and still completes once', async () => {
  const system = await start({ ...without(ASSOCIATE_JOB), ...IMPATIENT });
  await system.sql(
    `insert into aq.nodes (id, roles, job_types, expires_at) values ('deaf', '{worker}', $1, 'infinity')`,
    [[ASSOCIATE_JOB]],
  );
  const { id } = await system.submit();

  for (const tries of [1, 2, 3, 4]) {
    await instancesStarted(system, tries);
    await queuesDrained(system);
    expect(await problems(system)).toEqual([]);
    await system.node.schedulers.retry.tick();
  }

  expect(await problems(system)).toMatchObject([{ message: expect.stringContaining('4 times') }]);
  await system.addNode();
  expect((await system.finished(id)).assessments.map(movesOf)).toEqual([FULL_RUN]);
  const statuses = (await endedInstances(system)).map(({ status }) => status);
  expect(statuses.sort()).toEqual(['cancelled', 'cancelled', 'cancelled', 'completed']);
});

test('a problem with a long message is raised once, and later ticks leave it alone', async () => {
  const system = await start(IMPATIENT);
  const long = scriptTask('rates', '={}', 'result', {
    inputs: { ['x'.repeat(3000)]: '=assert(null, false, "No.")' },
  });
  await stuck(system, (await system.submit(await usePolicy(system, long))).id);

  await system.node.schedulers.retry.tick();

  expect(await system.sql('select handled from aq.scheduler_runs')).toEqual([{ handled: 0 }]);
});

test('a result that cannot be stored is a problem that says why', async () => {
  const system = await start();
  const withText = (text: string) =>
    usePolicy(system, scriptTask('rates', `={ text: "${text}" }`, 'result'));
  const bad = await system.submit(await withText('\\u0000'));
  expect((await stuck(system, bad.id)).problem?.message).toContain('contains a NUL');

  const good = await system.submit(await withText('\\\\u0000'));

  expect((await system.finished(good.id)).award).toEqual({ text: '\\u0000' });
});
