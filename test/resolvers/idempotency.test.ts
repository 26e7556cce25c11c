import { expect, test } from '@jest/globals';
import { day } from '../support/days.js';
import { RECORDS, startWithSteps } from '../support/steps.js';
import { OFFERING } from '../support/system.js';
import { OPERATION_RULES } from './access-rules.js';
import { ask, operationNamed, operations } from './documents.js';
import { startWorld } from './world.js';

const CREATING = {
  createOffering: { input: { ...OFFERING, tuitionCents: 1 } },
  submitApplication: { input: { offeringId: '1', data: { incomeCents: 2 } } },
  editApplication: { data: { incomeCents: 2 } },
  importTable: { content: 'Another' },
  previewPolicy: { processId: 'grant' },
  reassessApplication: { note: 'Another' },
  reassessApplications: { numbers: ['1000000001'] },
  requestAppeal: { reason: 'Another' },
  reportScholasticStanding: { endDate: day('10-31') },
  requestOfferingChange: { input: { tuitionCents: 2 } },
  setFacts: { facts: { bonus: 2 } },
  uploadWithdrawals: { content: 'Another' },
};

test('each creating mutation runs once for a key, and refuses the key with other content', async () => {
  const keyed = operations.filter(({ field }) =>
    field.args.some(({ name }) => name === 'idempotencyKey'),
  );
  expect(keyed.map(({ name }) => name).sort()).toEqual(Object.keys(CREATING).sort());
  const world = await startWorld();
  const clients = { owner: world.student, school: world.school, ministry: world.ministry };
  const records = () => world.idle().then(() => world.dump(RECORDS));

  // One key serves them all, since it belongs to one operation.
  for (const operation of keyed) {
    const { name } = operation;
    const client = clients[OPERATION_RULES[name].answered[0]];
    const variables = { ...(await world.argumentsFor(name)), idempotencyKey: 'the key' };
    const receipt = '{ appliedCount warnings { line message } batch { id } }';
    const selection = 'content' in variables ? receipt : '{ id }';
    const send = (more = {}) =>
      ask(client, 'http', operation, { ...variables, ...more }, selection);

    const [first, ...rivals] = await Promise.all([send(), send(), send()]);
    const before = await records();

    expect([name, first]).toEqual([name, { answer: expect.anything() }]);
    expect([...rivals, await send()]).toEqual([first, first, first]);
    expect([name, (await send(CREATING[name])).refused]).toEqual([name, 'CONFLICT']);
    expect(await records()).toEqual(before);
  }
});

test('a key belongs to one subject, is not spent by a refusal, and ignores the order of answers', async () => {
  const { student, offeringId, as } = await startWithSteps({ ROLES: 'api' });
  const submit = (client, input: object) =>
    ask(
      client,
      'http',
      operationNamed('submitApplication'),
      { input, idempotencyKey: 'k' },
      '{ id }',
    );
  const input = { offeringId, data: { incomeCents: 1, b: { c: 2, d: 3 } } };

  expect((await submit(student, { ...input, offeringId: '99' })).refused).toBe('NOT_FOUND');
  const first = await submit(student, input);
  expect(first).toEqual({ answer: { id: expect.any(String) } });
  const reordered = { offeringId, data: { b: { d: 3, c: 2 }, incomeCents: 1 } };
  expect(await submit(student, reordered)).toEqual(first);
  const others = await submit(await as('student', { subject: 'other' }), input);
  expect(others).toEqual({ answer: { id: expect.not.stringMatching(first.answer.id) } });
});
