import { expect, test } from '@jest/globals';
import { afterTest } from '../support/after-test.js';
import { built } from '../support/built.js';
import { DATA_KEY } from '../support/postgres.js';
import { holdLocks } from '../support/barrier.js';
import { API_ONLY, startEmbedded, submitThree } from '../support/stages.js';
import { underSharedLimit } from './awards.js';

const { findLockedAssessments } = await built('assessments/statuses/find-locked-assessments.js');
const { lockApplications } = await built('assessments/statuses/lock-applications.js');
const { moveApplications } = await built('assessments/statuses/move-applications.js');
const { moveAssessments } = await built('assessments/statuses/move-assessments.js');
const { APPLICATION_MOVES, ASSESSMENT_MOVES } = await built('assessments/statuses/moves.js');
const { openStorage } = await built('service/storage.js');
const { Teardown } = await built('service/teardown.js');
const { ApplicationStatus } = await built('entities/application.js');
const { AssessmentStatus } = await built('entities/student-assessment.js');
const { createLog } = await built('logging/log.js');
const { readSettings } = await built('settings/settings.js');

const OUTCOME = { resultJson: '{}', policyProcessId: 'policy', policyVersion: 1 };
const CAUSE = { actor: 'test' };

/** One application, and the writers' own way into its database. */
async function start() {
  const system = await startEmbedded(API_ONLY);
  const log = createLog('error');
  const teardown = new Teardown(log);
  afterTest(() => teardown.run());
  const settings = readSettings({ DATABASE_URL: system.databaseUrl, DATA_KEY });
  const { database } = await openStorage(settings, 'test', log, teardown);
  const application = await system.submit();
  const setAssessment = (status: string) =>
    system.sql(
      `update aq.student_assessments
       set student_assessment_status = $1, ready = false, workflow_instance_key = 'owner', result = $2`,
      [status, status === 'Completed' ? {} : null],
    );
  return {
    system,
    database,
    setAssessment,
    id: Number(application.id),
    assessmentId: Number(application.currentAssessment.id),
  };
}

test('an assessment makes these moves and no other, and each is logged', async () => {
  const { system, database, setAssessment, assessmentId: id } = await start();

  for (const from of Object.values(AssessmentStatus)) {
    for (const move of Object.keys(ASSESSMENT_MOVES)) {
      await setAssessment(from);
      const target = {
        id,
        instanceKey: 'owner',
        outcome: move === 'complete' ? OUTCOME : undefined,
      };
      const moved = await database.transaction((tx) => moveAssessments(tx, move, [target], CAUSE));
      const [row] = await system.sql(
        'select student_assessment_status as status from aq.student_assessments',
      );
      expect(row.status).toBe(moved.length > 0 ? ASSESSMENT_MOVES[move].to : from);
    }
  }

  const events = await system.sql(
    `select * from aq.assessment_events where actor = 'test' order by id`,
  );
  expect(events.map((event) => `${event.from_status} > ${event.to_status}`)).toEqual([
    'Created > Queued',
    'Created > Cancellation requested',
    'Queued > In progress',
    'Queued > Cancellation requested',
    'In progress > Completed',
    'In progress > Queued',
    'In progress > Cancellation requested',
    'Cancellation requested > Cancellation queued',
    'Cancellation queued > Cancelled',
  ]);
});

test('only the instance that owns an assessment completes it', async () => {
  const { database, setAssessment, assessmentId: id } = await start();
  await setAssessment('In progress');
  const complete = (instanceKey: string) =>
    database.transaction((tx) =>
      moveAssessments(tx, 'complete', [{ id, instanceKey, outcome: OUTCOME }], CAUSE),
    );

  expect(await complete('another')).toEqual([]);
  expect(await complete('owner')).toHaveLength(1);
});

test('a statement that lacks a named value fails, and nothing before it is committed', async () => {
  const { system, database } = await start();

  const writing = database.transaction((tx) => {
    tx.send('update aq.applications set student_number = $number', { number: '1' });
    tx.send('select $given::int + $missing::int', { given: 1 });
  });

  await expect(writing).rejects.toThrow('supplies 1 parameters');
  expect(await system.sql('select student_number from aq.applications')).toEqual([
    { student_number: null },
  ]);
});

test('an application makes these moves and no other', async () => {
  const { system, database, id } = await start();
  const made = [];

  for (const from of Object.values(ApplicationStatus)) {
    for (const move of Object.keys(APPLICATION_MOVES)) {
      await system.sql('update aq.applications set application_status = $1', [from]);
      await database.transaction(async (tx) =>
        moveApplications(tx, move, await lockApplications(tx, [id]), 'test'),
      );
      const [{ to }] = await system.sql('select application_status as "to" from aq.applications');
      if (to !== from) made.push(`${from} > ${to}`);
    }
  }

  expect(made).toEqual([
    'Submitted > In progress',
    'Submitted > Cancelled',
    'Submitted > Assessment',
    'Submitted > Enrolment',
    'Submitted > Completed',
    'In progress > Assessment',
    'In progress > Enrolment',
    'In progress > Cancelled',
    'Assessment > Enrolment',
    'Assessment > In progress',
    'Assessment > Cancelled',
    'Enrolment > Completed',
    'Enrolment > In progress',
    'Enrolment > Cancelled',
    'Completed > Cancelled',
  ]);
});

test('the database itself refuses two running assessments of one application', async () => {
  const system = await startEmbedded(API_ONLY);
  await submitThree(system);

  await expect(
    system.sql(
      `update aq.student_assessments set student_assessment_status = 'Queued', ready = false`,
    ),
  ).rejects.toMatchObject({ constraint: 'one_running_assessment' });
});

test('an assessment counts as held while its student is, or an application behind its own', async () => {
  const { system, database } = await start();
  await system.addNode();
  const { awarded } = await underSharedLimit(system);
  const terms = [
    await awarded({ wanted: 1 }),
    await awarded({ wanted: 1 }),
    await awarded({ wanted: 1 }),
  ];
  const another = await awarded({ wanted: 1 }, await system.newStudent());
  const ids = [...terms, another].map(({ currentAssessment }) => Number(currentAssessment.id));
  async function heldWith(rows: string) {
    const locks = await holdLocks(system.databaseUrl, `select from ${rows} for no key update`);
    const held = await database.transaction((tx) => findLockedAssessments(tx, ids));
    await locks.release();
    return ids.map((id) => held.has(id));
  }

  expect(
    await heldWith(
      "aq.students where id = (select student_id from aq.sign_ins where subject = 'student-1')",
    ),
  ).toEqual([true, true, true, false]);
  expect(await heldWith(`aq.applications where id = ${terms[1].id}`)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
