import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import { WebSocket } from 'ws';
import { refuseChangingNumbers } from '../../src/input/exact-numbers.js';
import { startGateway } from '../support/zeebe.js';

const check = (json: string) => () => refuseChangingNumbers(Buffer.from(json));
const LONG = '20261234567890123';

test.each([
  ...[LONG, `-${LONG}`, '9007199254740993', '1152921504606846976', '0.12345678901234567890'],
  ...['1.0000000000000000001', '1e309', '1e-400', '1.234e-323', '1E+99999999999999999999'],
])('%s is refused', (number) => {
  expect(check(`{"a":[1,{"b":"x,]\\"","c":${number}}]}`)).toThrow('The number at a.1.c cannot');
});

test.each([
  ...['0.1', '1.10', '1e3', '-0', '0e999', '0.30000000000000004', '9007199254740992', '5e-324'],
  ...[
    '1.5000000000000000000000',
    '100000000000000000000000',
    '1.7976931348623157E308',
    `"${LONG}"`,
  ],
])('%s is accepted', (number) => {
  expect(check(`[true,${number}]`)).not.toThrow();
});

test('the message repeats neither the number nor a name that may be a SIN', () => {
  expect(check(`{"by":{"046 454 286":${LONG}}}`)).toThrow(/^The number at by\.{4} cannot[^2]+$/);
});

test('a request is refused over HTTP and over a socket, in its variables and in its text', async () => {
  const { node, student, offeringId, sql } = await startGateway();
  const submit = (data: string) =>
    `submitApplication(input: { offeringId: ${offeringId}, data: ${data} }) { id }`;
  const query = JSON.stringify(`mutation ($data: JSONObject!) { ${submit('$data')} }`);
  const bodies = {
    'variables.data.file': `{"query":${query},"variables":{"data":{"incomeCents":1,"file":${LONG}}}}`,
    'file.0': JSON.stringify({
      query: `mutation { ${submit(`{ incomeCents: 1, file: [${LONG}] }`)} }`,
    }),
  };
  const authorization = `Bearer ${student.token}`;
  const socket = new WebSocket(`${node.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  const exchange = async (message: string) => {
    socket.send(message);
    return JSON.parse(String((await once(socket, 'message'))[0]));
  };
  await once(socket, 'open');
  await exchange(JSON.stringify({ type: 'connection_init', payload: { authorization } }));

  for (const [path, body] of Object.entries(bodies)) {
    const headers = { authorization, 'content-type': 'application/json' };
    const response = await fetch(`${node.url}/graphql`, { method: 'POST', headers, body });
    const { payload } = await exchange(`{"id":"${path}","type":"subscribe","payload":${body}}`);
    for (const errors of [(await response.json()).errors, payload]) {
      expect(errors).toMatchObject([
        {
          message: expect.stringContaining(`${path} cannot be kept`),
          extensions: { code: 'BAD_USER_INPUT' },
        },
      ]);
      expect(JSON.stringify(errors)).not.toContain('2026123');
    }
  }
  socket.close();
  expect(await sql('select from aq.applications')).toEqual([]);
});

test("the gateway's searches refuse a key that would change, and take it as a string", async () => {
  const { node, ministry } = await startGateway();
  const search = (key: string) =>
    fetch(`${node.gateway.restAddress}/v2/process-instances/search`, {
      method: 'POST',
      headers: { authorization: `Bearer ${ministry.token}` },
      body: `{"filter":{"processInstanceKey":${key}}}`,
    });

  expect(await (await search(LONG)).json()).toMatchObject({
    status: 400,
    detail: expect.stringContaining('filter.processInstanceKey cannot be kept'),
  });
  expect((await search(`"${LONG}"`)).status).toBe(200);
  expect((await search('2251799813685249')).status).toBe(200);
});
