import { expect, test } from '@jest/globals';
import { barrierOn } from '../support/barrier.js';
import {
  ApplicationDocument,
  CreateOfferingDocument,
  MarkReadDocument,
  NotificationsDocument,
  ReassessDocument,
  SubmitDocument,
} from '../support/operations.generated.js';
import { API_ONLY, startEmbedded as start, type System } from '../support/stages.js';
import { OFFERING } from '../support/system.js';

const TABLES = [
  'offerings',
  'applications',
  'student_assessments',
  'idempotency_keys',
  'records',
  'feed',
];

async function countRows({ sql }: System) {
  const counts = TABLES.map((table) => `(select count(*)::int from aq.${table}) as ${table}`);
  return (await sql(`select ${counts.join()}`))[0];
}

test('ten concurrent submits with one key make one application', async () => {
  const system = await start({ ...API_ONLY, DATABASE_POOL_SIZE: '12' });
  const barrier = await barrierOn(system.databaseUrl, 'applications');
  const input = { offeringId: system.offeringId, data: { incomeCents: 5, dependants: 1 } };
  const submit = (given = {}, by = system.student) =>
    by.request(SubmitDocument, { input: { ...input, ...given }, idempotencyKey: 'k' });

  const answers = Promise.all(Array.from({ length: 10 }, () => submit()));
  await barrier.waiting(3);
  await barrier.release();

  const [first, ...rest] = await answers;
  expect(rest).toEqual(Array(9).fill(first));
  expect(await submit({ data: { dependants: 1, incomeCents: 5 } })).toEqual(first);
  await expect(submit({ data: { incomeCents: 6 } })).rejects.toMatchObject({ code: 'CONFLICT' });
  expect(await countRows(system)).toMatchObject({ applications: 1, student_assessments: 1 });
  const another = await submit({}, await system.as('student', { subject: 'another' }));
  expect(another.submitApplication.id).not.toBe(first.submitApplication.id);
});

test('a reassessment repeated with its key is made once, and a refused one does not use the key up', async () => {
  const system = await start(API_ONLY);
  const { id } = await system.submit();
  const reassess = (id: string) =>
    system.ministry.request(ReassessDocument, { id, idempotencyKey: 'k' });
  await expect(reassess('999')).rejects.toMatchObject({ code: 'NOT_FOUND' });

  expect(await reassess(id)).toEqual(await reassess(id));

  expect((await system.read(id)).assessments).toHaveLength(2);
});

test('a failed mutation ends its request, and leaves nothing for the next to save', async () => {
  const system = await start(API_ONLY);
  const { id } = await system.submit();
  const before = await countRows(system);

  // The first has written its key and its audit entry by the time that it fails.
  const { errors } = await system.ministry.send(`mutation {
    first: reassessApplication(applicationId: 999, note: "First", idempotencyKey: "k") { id }
    second: reassessApplication(applicationId: ${id}, note: "Second") { id }
  }`);

  expect(errors).toMatchObject([{ path: ['first'], extensions: { code: 'NOT_FOUND' } }]);
  // The first field is not nullable, so GraphQL does not go on to the second.
  expect(await countRows(system)).toEqual(before);
  await system.ministry.request(ReassessDocument, { id, note: 'Third' });
  expect(await system.sql('select note from aq.records where note is not null')).toEqual([
    { note: 'Third' },
  ]);
  expect(await countRows(system)).toMatchObject({ idempotency_keys: 0, student_assessments: 2 });
});

test('bad input gets a coded error that names the field, and writes nothing', async () => {
  const system = await start(API_ONLY);
  const { ministry, student, offeringId } = system;
  const { id } = await system.submit();
  const offer = (terms: object) => () =>
    ministry.send(CreateOfferingDocument, { input: { ...OFFERING, ...terms } });
  const submit = (given: object, idempotencyKey?: string) => () =>
    student.send(SubmitDocument, { input: { offeringId, data: {}, ...given }, idempotencyKey });
  const cases = [
    ['id', () => student.send(ApplicationDocument, { id: '1; drop' })],
    ['offeringId', submit({ offeringId: '-1' })],
    ['studyStartDate', offer({ studyStartDate: '2026-02-30' })],
    ['studyEndDate', offer({ studyEndDate: '2020-01-01' })],
    ['tuitionCents', offer({ tuitionCents: -1 })],
    ['name', offer({ name: 'a\0b' })],
    ['data.remark', submit({ data: { remark: 'a\0b' } })],
    ['data', submit({ data: [1] })],
    ['sin', submit({ sin: '123' })],
    ['idempotencyKey', submit({}, '\0')],
    ['note', () => ministry.send(ReassessDocument, { id, note: '\0' })],
  ] as const;
  const before = await countRows(system);

  for (const [field, send] of cases) {
    expect((await send()).errors).toMatchObject([
      { message: expect.stringContaining(field), extensions: { code: 'BAD_USER_INPUT' } },
    ]);
  }

  expect(await countRows(system)).toEqual(before);
});

test('a missing, negative or non-numeric income is refused, and with no schema is a problem that names the field', async () => {
  const { submit, waitFor, uncheckedOffering } = await start();

  for (const incomeCents of [undefined, null, -1, 0.5, '12000', true, {}]) {
    const data = { incomeCents };
    await expect(submit({ data })).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining('data.incomeCents'),
    });
    const { id } = await submit({ offeringId: await uncheckedOffering(), data });
    expect(await waitFor(id, ({ problem, award }) => problem ?? award)).toMatchObject({
      award: null,
      problem: { message: expect.stringContaining('data.incomeCents') },
    });
  }
});

test('notifications are stored, and can be marked read', async () => {
  const { submit, finished, student } = await start();
  await finished((await submit()).id);
  const list = async (unreadOnly: boolean) =>
    (await student.request(NotificationsDocument, { unreadOnly })).notifications.nodes;
  const all = await list(false);
  expect(all.map(({ kind }) => kind)).toEqual(['ASSESSMENT_READY', 'ASSESSMENT_BECAME_CURRENT']);

  await student.request(MarkReadDocument, { id: all[0].id });

  expect(await list(true)).toEqual([all[1]]);
  expect(await list(false)).toEqual([{ ...all[0], readOn: expect.any(String) }, all[1]]);
});
