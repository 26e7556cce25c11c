import { expect, jest, test } from '@jest/globals';
import { barrierOn, faultOn, holdLocks } from '../support/barrier.js';
import { built } from '../support/built.js';
import {
  API_ONLY,
  FULL_RUN,
  movesOf,
  startEmbedded as start,
  type System,
} from '../support/stages.js';
import { eventually } from '../support/eventually.js';
import { SIN } from '../support/steps.js';
import { afterTest } from '../support/after-test.js';

const { WriteGroups } = await built('database/write-groups.js');

const SUBMIT = `mutation ($input: ApplicationInput!, $key: String) {
  submitApplication(input: $input, idempotencyKey: $key) { id data }
}`;

function apply(system: System, subject: string, { key = 'first', ...given } = {}) {
  const input = { offeringId: system.offeringId, data: { incomeCents: subject.length }, ...given };
  return system
    .as('student', { subject })
    .then((student) => student.request(SUBMIT, { input, key }))
    .then(
      ({ submitApplication }) => submitApplication,
      (error) => ({ error: error.message }),
    );
}

/** Keeps the node's groups busy until all of these have arrived, so that they go in the next one. */
async function arriveTogether(system: System, send: () => Promise<unknown>[]) {
  const barrier = await barrierOn(system.databaseUrl, 'applications', `new.student like 'early-%'`);
  const early = [];
  for (const count of [1, 2, 3]) {
    early.push(apply(system, `early-${count}`));
    await barrier.waiting(count);
  }
  const arrivals = jest.spyOn(WriteGroups.prototype, 'write');
  afterTest(() => arrivals.mockRestore());
  const sent = send();
  await eventually(
    () => arrivals.mock.calls.filter(([item]) => item.offeringId).length === sent.length,
  );
  await barrier.release();
  await Promise.all(early);
  return sent;
}

const commitsOf = ({ sql }: System) =>
  sql(
    `select distinct xmin::text from aq.application_events where actor not like 'early-%' and change = 'Submitted'`,
  );

test('submissions that arrive together share a commit, and each has its own answer or refusal', async () => {
  const system = await start(API_ONLY);
  const [repeated] = await Promise.all([apply(system, 'repeats'), apply(system, 'twice')]);
  const before = await commitsOf(system);

  const answers = await Promise.all(
    await arriveTogether(system, () => [
      apply(system, 'a'),
      apply(system, 'bad', { data: { incomeCents: 'much' } }),
      apply(system, 'bb', { sin: SIN }),
      apply(system, 'lost', { offeringId: '999' }),
      apply(system, 'repeats'),
      apply(system, 'twice', { key: 'second' }),
      apply(system, 'ccc'),
    ]),
  );

  expect(answers).toMatchObject([
    { data: { incomeCents: 1 } },
    { error: expect.stringContaining('incomeCents') },
    { data: { incomeCents: 2 } },
    { error: expect.stringContaining('offering') },
    repeated,
    { error: expect.stringContaining('already applied') },
    { data: { incomeCents: 3 } },
  ]);
  expect(await commitsOf(system)).toHaveLength(before.length + 1);
  const traces = `select subject from aq.sign_ins union all select subject from aq.idempotency_keys`;
  expect(
    await system.sql(`select from (${traces}) as kept where subject in ('bad', 'lost')`),
  ).toEqual([]);
  await system.addNode();
  const { assessments } = await system.finished(answers[2].id);
  expect(assessments.map(movesOf)).toEqual([FULL_RUN]);
  expect(assessments[0].history[0].actor).toBe('bb');
});

test('of two sign-ins that arrive together with one SIN, one is held', async () => {
  const system = await start(API_ONLY);

  await Promise.all(
    await arriveTogether(system, () =>
      ['one', 'other'].map((name) => apply(system, name, { sin: SIN })),
    ),
  );

  expect(await system.sql('select from aq.applications where is_held')).toHaveLength(1);
});

test('a submission that fails, or whose row is held, takes no other with it', async () => {
  const system = await start({ ...API_ONLY, LOG_LEVEL: 'fatal' });
  await apply(system, 'held', { offeringId: await system.createOffering(), key: 'before' });
  await faultOn(system.databaseUrl, 'applications', `new.student = 'faulty'`, 'Out of order');
  const holder = await holdLocks(
    system.databaseUrl,
    `select from aq.students where id = (select student_id from aq.sign_ins where subject = 'held') for update`,
  );

  const [held, faulty, fine] = await arriveTogether(system, () =>
    ['held', 'faulty', 'fine'].map((name) => apply(system, name)),
  );

  expect(await fine).toHaveProperty('id');
  expect(await faulty).toHaveProperty('error');
  await holder.release();
  expect(await held).toHaveProperty('id');
  expect(await system.sql('select from aq.applications')).toHaveLength(6);
});
