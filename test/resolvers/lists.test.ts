import { expect, test } from '@jest/globals';
import { LIMITS } from '../../src/input/limits.js';
import {
  CancelApplicationDocument,
  NotificationsDocument,
} from '../support/operations.generated.js';
import { startWithSteps } from '../support/steps.js';
import { OPERATION_RULES } from './access-rules.js';
import { ask, operationNamed, operations } from './documents.js';
import { startWorld } from './world.js';

const PAGE = '{ edges { cursor } pageInfo { hasNextPage hasPreviousPage startCursor endCursor } }';

const query = (client, name: string, variables: object, selection: string) =>
  ask(client, 'http', operationNamed(name), variables, selection);

test('every list gives each item once, in order, a page at a time', async () => {
  const world = await startWorld();
  for (const name of ['approveAppeal', 'retryAssessment']) await world.argumentsFor(name);
  await world.idle();
  const lists = operations.filter(({ field }) => field.args.some(({ name }) => name === 'first'));

  for (const { name } of lists) {
    const client = OPERATION_RULES[name].answered.includes('ministry')
      ? world.ministry
      : world.student;
    const given = await world.argumentsFor(name);
    const page = (more: object) => query(client, name, { ...given, ...more }, PAGE);
    const whole = (await page({ first: LIMITS.pageSize })).answer.edges.map(({ cursor }) => cursor);
    expect([name, whole.length > 1]).toEqual([name, true]);

    for (const [index, cursor] of whole.entries()) {
      expect((await page({ first: 1, after: whole[index - 1] })).answer).toEqual({
        edges: [{ cursor }],
        pageInfo: {
          hasNextPage: index < whole.length - 1,
          hasPreviousPage: index > 0,
          startCursor: cursor,
          endCursor: cursor,
        },
      });
    }
    expect((await page({ after: whole.at(-1) })).answer).toMatchObject({
      edges: [],
      pageInfo: { hasNextPage: false, endCursor: null },
    });
    expect((await page({ first: LIMITS.pageSize + 1 })).refused).toBe('LIMIT_EXCEEDED');
  }
});

test('each filter narrows its list, and never beyond what the caller may see', async () => {
  const system = await startWithSteps();
  const { ministry, school, submit, finished } = system;
  const offeringId = await system.uncheckedOffering();
  const code = `W?'"\\?? Z`;
  const elsewhere = await system.createOffering({ locationCode: code });
  const nextYear = await system.createHeldOffering();
  const notOpen = await system.createOffering({ programYear: 'next' });
  const other = await system.as('student', { subject: code });
  const theirSchool = await system.as('institution', { locations: [code] });
  const done = await system.enrol({ offeringId });
  const theirs = await finished((await submit({ offeringId: elsewhere }, other)).id);
  const stuck = await system.waitFor(
    (await submit({ offeringId, data: {} }, await system.newStudent())).id,
    ({ problem }) => problem,
  );
  const batch = await system.reassessMany([done.number]);
  await system.batchFinished(batch.id);
  const approved = await system.approve((await system.appeal(done.id, { incomeCents: 1 })).id);
  const pending = await system.appeal(done.id, { incomeCents: 2 });
  const [first, inBatch, appealed] = (await finished(done.id)).assessments;
  const made = await system.requestChange(nextYear);
  await system.approveChange(made.id);
  const asked = await system.requestChange(offeringId);
  const [ofTheirs, ofStuck] = [theirs.assessments[0], stuck.assessments[0]];

  for (const [client, name, variables, expected] of [
    [ministry, 'applications', { filter: {} }, [stuck, theirs, done]],
    [ministry, 'applications', { filter: { status: 'COMPLETED', offeringId: null } }, [done]],
    [ministry, 'applications', { filter: { offeringId } }, [stuck, done]],
    [ministry, 'applications', { filter: { locationCode: code } }, [theirs]],
    [ministry, 'applications', { filter: { locationCode: code, status: 'COMPLETED' } }, []],
    [ministry, 'applications', { filter: { student: code } }, [theirs]],
    [theirSchool, 'assessments', {}, [ofTheirs]],
    [school, 'applications', { filter: { locationCode: code } }, []],
    [other, 'applications', { filter: { offeringId } }, []],
    [ministry, 'assessments', { filter: { applicationId: done.id } }, [appealed, inBatch, first]],
    [ministry, 'assessments', { filter: { offeringId: elsewhere } }, [ofTheirs]],
    [ministry, 'assessments', { filter: { status: 'IN_PROGRESS' } }, [ofStuck]],
    [ministry, 'assessments', { filter: { batchId: batch.id } }, [inBatch]],
    [ministry, 'assessments', { filter: { hasProblem: true } }, [ofStuck]],
    [
      ministry,
      'assessments',
      { filter: { hasProblem: false } },
      [appealed, inBatch, ofTheirs, first],
    ],
    [ministry, 'assessments', { filter: { problemContains: 'incomeCents' } }, [ofStuck]],
    [ministry, 'assessments', { filter: { problemContains: '%' } }, []],
    [ministry, 'assessments', { filter: { problemStep: ofStuck.problem!.step } }, [ofStuck]],
    [ministry, 'assessments', { filter: { problemStep: 'another' } }, []],
    [other, 'assessments', {}, [ofTheirs]],
    [other, 'assessments', { filter: { applicationId: done.id } }, []],
    [other, 'assessments', { filter: { batchId: batch.id } }, []],
    [school, 'assessments', { filter: { offeringId: elsewhere } }, []],
    [ministry, 'appeals', { status: 'APPROVED' }, [approved]],
    [system.student, 'appeals', { status: 'PENDING' }, [pending]],
    [other, 'offerings', { locationCode: code }, [{ id: elsewhere }]],
    [other, 'offerings', { programYear: 'held' }, [{ id: nextYear }]],
    [other, 'offerings', { programYear: 'next' }, []],
    [school, 'offerings', { programYear: 'next' }, [{ id: notOpen }]],
    [school, 'offerings', { locationCode: code }, []],
    [school, 'offeringChanges', { status: 'PENDING' }, [asked]],
    [school, 'offeringChanges', { offeringId: nextYear }, [made]],
  ] as const) {
    const result = await query(client, name, variables, '{ nodes { id } }');
    const nodes = expected.map(({ id }) => ({ id }));
    expect([name, variables, result]).toEqual([name, variables, { answer: { nodes } }]);
  }
  await system.sql('update aq.student_assessments set problem_message = $1 where id = $2', [
    `Is it ${code} or 5%?`,
    ofStuck.id,
  ]);
  for (const name of ['assessments', 'cancelAssessments']) {
    const variables = { filter: { problemContains: `${code} or 5%` }, note: 'Odd text' };
    const { answer } = await query(ministry, name, variables, name === 'assessments' ? PAGE : '');
    expect(answer.edges?.length ?? answer).toBe(1);
  }
  // A filter on a hidden field would give the field away.
  for (const filter of [{ problemContains: 'income' }, { problemStep: '' }]) {
    expect((await query(school, 'assessments', { filter }, PAGE)).refused).toBe('FORBIDDEN');
  }
});

test('an application is found by its number', async () => {
  const { submit, student } = await startWithSteps({ ROLES: 'api' });
  const { id, number } = await submit();
  const find = (number: string) => query(student, 'applicationByNumber', { number }, '{ id }');

  expect(await find(` ${number} `)).toEqual({ answer: { id } });
  expect(await find('0000000001')).toEqual({ answer: null });
  expect((await find(id)).refused).toBe('BAD_USER_INPUT');
});

test('notifications are marked read one by one or all at once, by their student alone', async () => {
  const { submit, finished, student, as } = await startWithSteps();
  const other = await as('student', { subject: 'other' });
  await finished((await submit({}, other)).id);
  const { id } = await finished((await submit()).id);
  await student.request(CancelApplicationDocument, { id });
  const unread = async (client = student) =>
    (await client.request(NotificationsDocument, { unreadOnly: true })).notifications.nodes;
  const [newest, ...older] = await unread();
  expect([newest, ...older].map(({ kind }) => kind)).toEqual([
    'APPLICATION_CANCELLED',
    'ASSESSMENT_READY',
    'ASSESSMENT_BECAME_CURRENT',
  ]);
  const mark = () => query(student, 'markNotificationRead', { id: newest.id }, '{ readOn }');

  const marked = await mark();

  expect(marked).toEqual({ answer: { readOn: expect.any(String) } });
  expect(await mark()).toEqual(marked);
  expect(await unread()).toEqual(older);
  expect(await query(student, 'markAllNotificationsRead', {}, '')).toEqual({ answer: 2 });
  expect(await unread()).toEqual([]);
  expect(await unread(other)).toHaveLength(2);
});
