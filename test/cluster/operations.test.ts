import { expect, test } from '@jest/globals';
import {
  ASSOCIATE_JOB,
  EXECUTION_SCHEDULER,
  LOAD_DATA_JOB,
  RETRY_SCHEDULER,
  START_QUEUE,
  WRAP_UP_JOB,
} from '../../src/workflow-contract/names.js';
import { faultOn, holdLocks } from '../support/barrier.js';
import { eventually } from '../support/eventually.js';
import {
  AuditDocument,
  CancelApplicationDocument,
  CancelAssessmentDocument,
  CancelMatchingDocument,
  ClusterDocument,
  PauseDocument,
  ReassessDocument,
  ReassessManyDocument,
  ResumeDocument,
  RetryAssessmentDocument,
  RetryMatchingDocument,
  RunSchedulerDocument,
  SchedulersDocument,
  WaitingDocument,
} from '../support/operations.generated.js';
import {
  API_ONLY,
  firstIs,
  mutateMany,
  startEmbedded as start,
  statusesOf,
  submitMany,
  submitThree,
  type System,
  without,
} from '../support/stages.js';

const MORE_THAN_A_BATCH = 260;

async function lineOf({ ministry }: System, id: string) {
  return (await ministry.request(WaitingDocument, { id })).application!.assessments;
}

async function schedulerOf({ ministry }: System, name: string) {
  const { schedulers } = await ministry.request(SchedulersDocument);
  return schedulers.find((scheduler) => scheduler.name === name)!;
}

test('each step runs on the node that serves it, none on the api node, and the history names them', async () => {
  const system = await start(API_ONLY);
  const nodeFor = async (settings) => (await system.addNode(settings)).node;
  const steps = [ASSOCIATE_JOB, LOAD_DATA_JOB, WRAP_UP_JOB];
  const scheduler = await nodeFor({ ROLES: 'scheduler' });
  const associator = await nodeFor({
    ROLES: 'worker',
    JOB_TYPES: `${START_QUEUE},${ASSOCIATE_JOB}`,
  });
  const loader = await nodeFor({ ROLES: 'worker', JOB_TYPES: LOAD_DATA_JOB });
  const wrapper = await nodeFor({ ROLES: 'worker', JOB_TYPES: WRAP_UP_JOB });

  const { id } = await system.submit();

  const [{ history }] = (await system.finished(id)).assessments;
  expect(history.map(({ node, actor }) => [node, actor])).toEqual([
    [system.node.node, 'student-1'],
    [scheduler, EXECUTION_SCHEDULER],
    [associator, ASSOCIATE_JOB],
    [wrapper, WRAP_UP_JOB],
  ]);
  expect((await lineOf(system, id))[0].workflow?.activities).toEqual(
    [associator, loader, wrapper].map((node, index) => ({ node, elementId: steps[index] })),
  );
  const { nodes } = await system.ministry.request(ClusterDocument);
  expect(nodes).toMatchObject([
    { id: system.node.node, roles: ['api'], jobTypes: [], alive: true },
    { id: scheduler, roles: ['scheduler'], jobTypes: [] },
    { id: associator },
    { id: loader, jobTypes: expect.arrayContaining([LOAD_DATA_JOB]) },
    { id: wrapper },
  ]);
});

test('an assessment says why it waits, behind what, and since when', async () => {
  const system = await start(API_ONLY);
  const id = await submitThree(system, await system.withoutIncome());
  const firstReason = async () => (await lineOf(system, id))[0].waiting?.reason;
  const line = await lineOf(system, id);
  expect(line.map(({ waiting }) => waiting)).toEqual([
    { reason: 'SCHEDULER', placeInLine: 1, blockedBy: null, since: line[0].statusUpdatedOn },
    ...[1, 2].map((index) => ({
      reason: 'EARLIER_ASSESSMENT',
      placeInLine: index + 1,
      blockedBy: { sequence: 1 },
      since: line[index].statusUpdatedOn,
    })),
  ]);

  await system.node.schedulers.execution.tick();
  expect(await firstReason()).toBe('WORKER');

  await system.addNode(without(LOAD_DATA_JOB));
  await system.waitFor(id, firstIs('IN_PROGRESS'));
  expect((await lineOf(system, id))[0]).toMatchObject({
    waiting: { reason: 'WORKFLOW' },
    workflow: { steps: [{ elementId: LOAD_DATA_JOB, hasIncident: false }] },
  });

  await system.addNode();
  await system.waitFor(id, ({ problem }) => problem);
  expect(await firstReason()).toBe('PROBLEM');
  expect((await lineOf(system, id))[0].workflow?.steps.at(-1)?.hasIncident).toBe(true);
});

test('a pause starts nothing on any node, lets cancellations run, and ends with a resume', async () => {
  const system = await start(API_ONLY);
  const queued = await system.submit();
  await system.node.schedulers.execution.tick();
  await system.ministry.request(PauseDocument);
  const other = await system.addNode();
  const [created, cancelled] = [await system.submit(), await system.submit()];

  await system.student.request(CancelApplicationDocument, { id: cancelled.id });

  expect(statusesOf(await system.finished(cancelled.id))).toEqual(['CANCELLED']);
  await other.schedulers.execution.tick();
  // The start job has been taken and handed back.
  await eventually(async () => (await system.sql('select from aq.jobs where fence > 1')).length);
  expect(await system.instances()).toEqual([]);
  expect(statusesOf(await system.read(created.id))).toEqual(['CREATED']);
  for (const { id } of [queued, created]) {
    expect((await lineOf(system, id))[0].waiting?.reason).toBe('PAUSED');
  }
  await system.ministry.request(ResumeDocument);
  for (const { id } of [queued, created]) {
    expect(await system.finished(id)).toMatchObject({ status: 'ASSESSMENT', problem: null });
  }
});

test('a scheduler runs on request, on another node, without shifting its schedule', async () => {
  const system = await start({ ...API_ONLY, WAKE_UPS: 'false' });
  const runner = await system.addNode({ WAKE_UPS: 'false' });
  const { id } = await system.submit();
  const before = await schedulerOf(system, EXECUTION_SCHEDULER);
  expect(statusesOf(await system.read(id))).toEqual(['CREATED']);

  await system.ministry.request(RunSchedulerDocument, { name: EXECUTION_SCHEDULER });

  await system.finished(id);
  await eventually(async () => (await schedulerOf(system, EXECUTION_SCHEDULER)).runs.length);
  expect(await schedulerOf(system, EXECUTION_SCHEDULER)).toEqual({
    ...before,
    runs: [{ cause: 'request', node: runner.node, handled: 1, error: null }],
  });
  await expect(
    system.ministry.request(RunSchedulerDocument, { name: 'other' }),
  ).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
});

test('a failed run is shown with its error, and the next run does its work', async () => {
  const system = await start({ ...API_ONLY, LOG_LEVEL: 'silent' });
  const { id } = await system.submit();
  const fault = await faultOn(system.databaseUrl, 'jobs', 'true', 'No room');

  await system.node.schedulers.execution.tick();
  expect(statusesOf(await system.read(id))).toEqual(['CREATED']);
  await fault.mend();
  await system.node.schedulers.execution.tick();

  expect((await schedulerOf(system, EXECUTION_SCHEDULER)).runs).toMatchObject([
    { cause: 'tick', handled: 1, error: null },
    { cause: 'tick', handled: 0, error: 'No room' },
  ]);
});

test('a scheduler that has not ticked is overdue, and many requests do not make it seem so', async () => {
  const system = await start({ ...API_ONLY, RETRY_SCHEDULE: '0 0 0 1 1 *' });
  await system.sql(`update aq.nodes set started_at = now() - interval '3 years'`);
  expect((await schedulerOf(system, RETRY_SCHEDULER)).overdueSeconds).toBeGreaterThan(86_400);
  await system.node.schedulers.retry.tick();
  await system.sql(
    `insert into aq.scheduler_runs (scheduler, cause, node, started_at, duration_ms, handled)
     select $1, 'request', 'earlier', now(), 0, 0 from generate_series(1, 30)`,
    [RETRY_SCHEDULER],
  );
  const { node } = await system.addNode();

  await system.ministry.request(RunSchedulerDocument, { name: RETRY_SCHEDULER });

  await eventually(async () => (await schedulerOf(system, RETRY_SCHEDULER)).runs[0].node === node);
  const { overdueSeconds, runs } = await schedulerOf(system, RETRY_SCHEDULER);
  expect([overdueSeconds, runs.length]).toEqual([0, 20]);
});

test("the ministry's actions are recorded with who and why, and a refused one is not", async () => {
  const system = await start();
  const { ministry } = system;
  const { id, number, currentAssessment } = await system.submit(await system.withoutIncome());
  const assessment = { id: currentAssessment.id };
  await system.waitFor(id, ({ problem }) => problem);

  await ministry.request(RetryAssessmentDocument, assessment);
  await ministry.request(PauseDocument);
  await ministry.request(RetryMatchingDocument, { filter: { problemStep: 'none' } });
  await ministry.request(CancelAssessmentDocument, { ...assessment, note: 'No income given' });
  await ministry.request(ReassessDocument, { id, note: 'Once more' });
  await ministry.request(CancelMatchingDocument, { filter: { status: 'CREATED' } });
  await ministry.request(RunSchedulerDocument, { name: RETRY_SCHEDULER });
  await ministry.request(ResumeDocument);
  await expect(ministry.request(RetryAssessmentDocument, assessment)).rejects.toThrow(
    'nothing to retry',
  );

  const entries = (await ministry.request(AuditDocument)).auditEntries.nodes.reverse();
  expect(entries.every(({ actor }) => actor === 'ministry-1')).toBe(true);
  expect(
    entries
      .filter(({ action }) => !['createOffering', 'setPolicy'].includes(action))
      .map(({ action, target, note }) => [action, target, note]),
  ).toEqual([
    ['retryAssessment', `assessment ${assessment.id}`, null],
    ['pauseAssessments', null, 'New rates'],
    ['retryAssessments', '{"problemStep":"none"}', 'Mended'],
    ['cancelAssessment', `assessment ${assessment.id}`, 'No income given'],
    ['reassessApplication', `application ${number}`, 'Once more'],
    ['cancelAssessments', '{"status":"Created"}', 'Hopeless'],
    ['runScheduler', RETRY_SCHEDULER, 'Impatience'],
    ['resumeAssessments', null, null],
  ]);
  expect((await system.read(id)).assessments[0].history).toContainEqual(
    expect.objectContaining({
      to: 'CANCELLATION_REQUESTED',
      actor: 'ministry-1',
      note: 'No income given',
    }),
  );
});

test('more blocked applications than a batch holds do not delay a healthy one', async () => {
  const system = await start();
  await system.uncheckedOffering();
  const blocked = await submitMany(system, MORE_THAN_A_BATCH, -1, 'unchecked');
  await mutateMany(
    system.ministry,
    blocked.map(({ id }) => `reassessApplication(applicationId: ${id}, note: "Again") { id }`),
  );
  await eventually(async () => {
    const { overview } = await system.ministry.request(ClusterDocument);
    return overview.problemCount === MORE_THAN_A_BATCH;
  });

  const { id } = await system.submit();

  expect((await system.finished(id)).status).toBe('ASSESSMENT');
});

test('more locked applications than a batch holds, even in bulk work, do not delay a healthy one', async () => {
  const system = await start(API_ONLY);
  const locked = await submitMany(system, MORE_THAN_A_BATCH);
  await system.ministry.request(ReassessManyDocument, { numbers: [locked[0].number] });
  const locks = await holdLocks(system.databaseUrl, 'select from aq.applications for update');
  await system.addNode();

  const { id } = await system.submit();

  expect((await system.finished(id)).status).toBe('ASSESSMENT');
  expect(statusesOf(await system.read(locked[0].id))).toEqual(['CREATED']);
  // Nothing announces the release, and no tick comes.
  await locks.release();
  await eventually(
    async () => (await system.ministry.request(ClusterDocument)).overview.backlog === 0,
  );
  expect(statusesOf(await system.read(locked[0].id))).toEqual(['COMPLETED', 'COMPLETED']);
});
