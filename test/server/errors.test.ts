import { describe, expect, test } from '@jest/globals';
import { startSmallService, tokenFor } from './small-service.js';

const SIN = '046454286';
const FAILURES = [
  ['refusal', 'CONFLICT', 'Already done.'],
  ['outage', 'UNAVAILABLE', 'The service is unavailable. Try again.'],
  ['bug', 'INTERNAL_SERVER_ERROR', 'Internal server error'],
];

describe.each(['HTTP', 'a socket'])('over %s', (transport) => {
  test.each(FAILURES)(
    'a thrown %s becomes %s, and nothing else leaves',
    async (how, code, message) => {
      const service = await startSmallService();
      expect(await service.run(transport, { query: `{ me fail(how: "${how}") }` })).toEqual({
        data: { me: 'student-1', fail: null },
        errors: [
          { message, locations: [{ line: 1, column: 6 }], path: ['fail'], extensions: { code } },
        ],
      });
      expect(service.logged).toHaveLength(how === 'refusal' ? 0 : 1);
      expect(service.logged.join()).not.toContain(SIN);
    },
  );

  const save = 'mutation ($form: Form!) { save(form: $form) }';
  test.each([
    [{ query: '{ me' }, 'Syntax Error'],
    [{ query: '{ you }' }, 'Cannot query field "you"'],
    [{ query: '{ ...A } fragment A on Query { ...A }' }, 'within itself'],
    [{ query: 'query A { me } query B { me }' }, 'operationName'],
    [
      { query: 'query ($n: Int = 1) { priced(n: $n) }', variables: { n: null } },
      'must not be null',
    ],
    [{ query: `mutation { save(form: { count: "${SIN}" }) }` }, 'non-integer value: "..."'],
    [{ query: '{ me "046 454-286" }' }, 'found String "..."'],
    [{ query: save }, '"$form" is required'],
    [{ query: save, variables: { form: SIN } }, 'to be an object'],
    [{ query: save, variables: { form: { sin: SIN } } }, 'Field "count" of required type'],
    [{ query: save, variables: { form: { sin: SIN, count: 1, extra: 1 } } }, 'Field "extra"'],
    [
      { query: save, variables: { form: { count: SIN } } },
      '"$form.count" is not valid. Expected a valid Int',
    ],
    [{ query: save, variables: { form: { count: 1, colour: SIN } } }, 'one of RED, BLUE'],
  ])('%j is bad input, and no value is echoed', async (payload, reason) => {
    const service = await startSmallService();
    const result = await service.run(transport, payload);
    expect(result.errors).toMatchObject([
      { message: expect.stringContaining(reason), extensions: { code: 'BAD_USER_INPUT' } },
    ]);
    expect(JSON.stringify(result)).not.toContain(SIN);
    expect(service.logged).toEqual([]);
  });

  test('a context that cannot be made is reported like any other failure', async () => {
    const createContext = () => {
      throw new Error(SIN);
    };
    const service = await startSmallService({}, { createContext });
    expect((await service.run(transport, { query: '{ me }' })).errors).toEqual([
      { message: 'Internal server error', extensions: { code: 'INTERNAL_SERVER_ERROR' } },
    ]);
  });
});

test.each(FAILURES)(
  'a %s in an event, or from the iterator, becomes %s',
  async (how, code, message) => {
    const service = await startSmallService();
    const events = service.connect(await tokenFor('student')).iterate({
      query: `subscription { events(count: 1, then: "${how}") { fail(how: "${how}") } }`,
    });
    expect((await events.next()).value.errors).toMatchObject([{ message, extensions: { code } }]);
    await expect(events.next()).rejects.toEqual([{ message, extensions: { code } }]);
    await service.until('returned', 1);
  },
);

test.each([
  `{"query": "{ me }", "variables": {"sin": ${SIN}}}`,
  '',
  'null',
  '[]',
  '{"query": 1}',
  '{"query": "{ me }", "variables": []}',
  '{"query": "{ me }", "extensions": 1}',
  '{"query": "{ me }", "extensions": {"persistedQuery": {"version": 1}}}',
  '{"extensions": {"persistedQuery": {"version": 1, "sha256Hash": {"toString": 1}}}}',
  '{"extensions": {"persistedQuery": {"version": 2, "sha256Hash": ""}}}',
  '{"query": "subscription { events { n } }"}',
  Buffer.from('{"query": "{ me }", "variables": {"name": "Zoë"}}', 'latin1'),
])('the body %s is bad input', async (body) => {
  const service = await startSmallService();
  const response = await service.post(body, await tokenFor('student'));
  const text = await response.text();
  expect(JSON.parse(text).errors[0].extensions).toEqual({ code: 'BAD_USER_INPUT' });
  expect(response.status).toBeLessThan(500);
  expect(text).not.toContain(SIN.slice(1));
  expect(service.reported).toMatchObject([{ code: 'BAD_USER_INPUT' }]);
});
