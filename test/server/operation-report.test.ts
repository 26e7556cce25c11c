import { describe, expect, test } from '@jest/globals';
import { LIMITS } from '../../src/input/limits.js';
import { eventually } from '../support/eventually.js';
import { startSmallService, tokenFor } from './small-service.js';

type Service = Awaited<ReturnType<typeof startSmallService>>;

const linesOf = (service: Service, count: number) =>
  eventually(async () => service.reported.length >= count && service.reported);
const summaries = (lines: Record<string, unknown>[]) =>
  lines.map(({ operation, role, code }) => `${operation} ${role} ${code}`);

describe.each([
  ['HTTP', 'http'],
  ['a socket', 'socket'],
])('over %s', (over, transport) => {
  test("an operation is logged and counted once, in the schema's words and never the caller's", async () => {
    const service = await startSmallService();
    const queries = [
      'mutation Jane { Jane: save(text: "Jane") __typename }',
      'query Jane { ...Jane } fragment Jane on Query { me ... { item { id } Jane: me } }',
      '{ a: fail(how: "refusal") Jane: fail(how: "bug") }',
      '{ Jane }',
      '{ dear Jane: dear }',
    ];

    const token = await tokenFor('student', { subject: 'Jane' });
    for (const query of queries) await service.run(over, { query }, token);

    const lines = await linesOf(service, queries.length);
    expect(summaries(lines)).toEqual([
      'save student OK',
      'several student OK',
      'fail student INTERNAL_SERVER_ERROR',
      'unknown student BAD_USER_INPUT',
      'dear student LIMIT_EXCEEDED',
    ]);
    expect(lines[0]).toMatchObject({ type: 'mutation', transport, ms: expect.any(Number) });
    expect(lines[1].fields).toEqual(['item', 'me']);
    const metrics = await (await fetch(`${service.url}/metrics`)).text();
    expect(metrics).toContain('operations_total{operation="dear",code="LIMIT_EXCEEDED"} 1\n');
    expect(metrics).toContain('operation_duration_seconds_count{operation="save"} 1\n');
    expect(JSON.stringify([lines, service.logged, metrics])).not.toContain('Jane');
  });

  test('a bad token, a body that is too large and a rate that is too high are logged', async () => {
    const service = await startSmallService({ RATE_LIMIT: '1' });

    await service.run(over, { query: '{ me }' }, 'forged');
    await service.run(over, { query: `{ me ${' '.repeat(LIMITS.bodyBytes)} }` });
    expect(summaries(await linesOf(service, 2))).toEqual([
      'unknown none UNAUTHENTICATED',
      'unknown student LIMIT_EXCEEDED',
    ]);

    let count = 3;
    while (!(await service.run(over, { query: '{ me }' })).errors) count++;
    const lines = await linesOf(service, count);
    expect(summaries(lines.slice(count - 1))).toEqual(['unknown student LIMIT_EXCEEDED']);
  });
});

test('a subscription is logged when it opens, and again only if it fails', async () => {
  const service = await startSmallService();
  const client = service.connect(await tokenFor('ministry'));

  const events = client.iterate({
    query: 'subscription { events(count: 3, then: "outage") { n } }',
  });
  const received: unknown[] = [];
  await expect(async () => {
    for await (const event of events) received.push(event);
  }).rejects.toBeDefined();

  expect(received).toHaveLength(3);
  expect(summaries(await linesOf(service, 2))).toEqual([
    'events ministry OK',
    'events ministry UNAVAILABLE',
  ]);
});
