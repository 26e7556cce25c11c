import { createHash } from 'node:crypto';
import { ApolloClient, ApolloLink, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { BatchHttpLink } from '@apollo/client/link/batch-http';
import { PersistedQueryLink } from '@apollo/client/link/persisted-queries';
import { describe, expect, test } from '@jest/globals';
import { Client, fetchExchange } from '@urql/core';
import { buildSchema } from 'graphql';
import { auditServer } from 'graphql-http';
import request from 'supertest';
import { LIMITS } from '../../src/input/limits.js';
import { limitResponseSize } from '../../src/resolvers/response-size.js';
import { wrapFields } from '../../src/resolvers/wrap-fields.js';
import { startSmallService, tokenFor } from './small-service.js';

const ME = { query: '{ me }' };
const SAVE = 'mutation ($text: String) { save(text: $text) }';

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const hashOf = (query: string) => ({ persistedQuery: { version: 1, sha256Hash: sha256(query) } });
const codeOf = ({ errors }) => errors?.[0].extensions.code ?? 'OK';

async function start(env = {}, options = {}) {
  const service = await startSmallService(env, options);
  const authorization = `Bearer ${await tokenFor('student')}`;
  const uri = `${service.url}/graphql`;
  /** The method of each request, and how many operations it held if it was a batch. */
  const sent: string[] = [];

  const signedFetch: typeof fetch = async (address, init = {}) => {
    const batch = String(init.body).startsWith('[') ? JSON.parse(String(init.body)).length : '';
    sent.push(`${init.method} ${batch}`.trim());
    const headers = { ...init.headers, authorization };
    const response = await fetch(address, { ...init, headers });
    expect(response.headers.get('cache-control')).toBe('no-store');
    return response;
  };
  const get = (search) => request(uri).get('').query(search).set({ authorization });
  const post = async (body) => (await request(uri).post('').set({ authorization }).send(body)).body;
  return { ...service, uri, sent, fetch: signedFetch, get, post };
}

function apolloWith(...links: ApolloLink[]) {
  const client = new ApolloClient({ link: ApolloLink.from(links), cache: new InMemoryCache() });
  return {
    query: async (text: string) =>
      (await client.query({ query: gql(text), fetchPolicy: 'no-cache' })).data,
    save: async (text: string) =>
      (await client.mutate({ mutation: gql(SAVE), variables: { text } })).data,
  };
}

test('the server passes every audit of graphql-http', async () => {
  const { uri, fetch } = await start();
  const results = await auditServer({ url: uri, fetchFn: fetch });
  expect(results.length).toBeGreaterThan(50);
  expect(results.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
});

test('a client that accepts no JSON still learns that its mutation ran', async () => {
  const { uri, fetch } = await start();
  const headers = { 'content-type': 'application/json', accept: 'text/html' };
  const body = JSON.stringify({ query: SAVE, variables: { text: 'four' } });
  const response = await fetch(uri, { method: 'POST', headers, body });
  expect(await response.json()).toEqual({ data: { save: 4 } });
});

test('urql queries by GET, mutates by POST, and reads a refusal', async () => {
  const { uri, fetch, sent } = await start();
  const client = new Client({ url: uri, fetch, exchanges: [fetchExchange] });
  const failing = await client.query('query ($how: String!) { me fail(how: $how) }', {
    how: 'refusal',
  });
  expect(failing.data).toEqual({ me: 'student-1', fail: null });
  expect(failing.error!.graphQLErrors[0].extensions.code).toBe('CONFLICT');
  expect((await client.mutation(SAVE, { text: 'Zoë' })).data).toEqual({ save: 3 });
  const { error } = await client.query('{ you }', {});
  expect(error!.graphQLErrors[0].extensions.code).toBe('BAD_USER_INPUT');
  expect(sent).toEqual(['GET', 'POST', 'GET']);
});

describe('Apollo Client', () => {
  test('teaches a persisted query to each node once', async () => {
    const nodes = [await start(), await start()];
    let node = nodes[0];
    const client = apolloWith(
      new PersistedQueryLink({ sha256, useGETForHashedQueries: true }),
      new HttpLink({ uri: () => node.uri, fetch: (...args) => node.fetch(...args) }),
    );
    for (node of [...nodes, ...nodes]) {
      expect(await client.query('{ me }')).toEqual({ me: 'student-1' });
    }
    for (const { sent } of nodes) expect(sent).toEqual(['GET', 'POST', 'GET']);
    expect(await client.save('four')).toEqual({ save: 4 });
    expect(nodes.flatMap(({ logged }) => logged)).toEqual([]);
  });

  test('gets an answer or a refusal for each operation of a batch, persisted or not', async () => {
    const { uri, fetch, sent, reported } = await start();
    for (const links of [[], [new PersistedQueryLink({ sha256 })]]) {
      const client = apolloWith(...links, new BatchHttpLink({ uri, fetch }));
      const all = [client.query('{ me }'), client.query('{ you }'), client.save('four')];
      expect(await Promise.allSettled(all)).toMatchObject([
        { value: { me: 'student-1' } },
        { reason: { errors: [{ extensions: { code: 'BAD_USER_INPUT' } }] } },
        { value: { save: 4 } },
      ]);
    }
    expect(sent).toEqual(['POST 3', 'POST 3', 'POST 3']);
    expect(reported).toHaveLength(9);
  });
});

describe('a GET', () => {
  test('never runs a mutation, however it is named', async () => {
    const { get, post, counts } = await start();
    const query = 'query A { me } mutation B { save }';
    await post({ query, operationName: 'A', extensions: hashOf(query) });
    for (const search of [
      { query: 'mutation { save }' },
      { query, operationName: 'B' },
      { extensions: JSON.stringify(hashOf(query)), operationName: 'B' },
    ]) {
      await get(search).expect(405).expect('Allow', 'POST');
    }
    expect(counts.contexts).toBe(1);
  });

  test('takes its token only from the header, which another site cannot make a browser send', async () => {
    const { uri } = await start({ CORS_ORIGINS: 'https://aid.example.org' });
    const token = await tokenFor('student');
    await request(uri)
      .get('')
      .query({ ...ME, access_token: token, authorization: `Bearer ${token}` })
      .set('Cookie', `authorization=Bearer ${token}`)
      .auth('student', token)
      .expect(401)
      .expect('Cache-Control', 'no-store');
    const ask = async (origin: string) => (await request(uri).options('').set({ origin })).headers;
    expect(await ask('https://other.example.org')).not.toHaveProperty(
      'access-control-allow-origin',
    );
    expect((await ask('https://aid.example.org'))['access-control-allow-methods']).toBe('GET,POST');
  });

  test('takes an empty parameter as one that is left out', async () => {
    const { get } = await start();
    await get({ ...ME, operationName: '', variables: '' }).expect({ data: { me: 'student-1' } });
  });

  test.each([
    ['', 'a non-empty `query`'],
    ['query={me}&query={me}', 'only be specified once'],
    [
      'query={me}&variables={},"query":"{item{id}}"',
      'variables search parameter contains invalid JSON',
    ],
    ['query={me}&variables={"n":0.12345678901234567890}', 'cannot be kept exactly'],
    [`query={me}&variables=${'['.repeat(65)}${']'.repeat(65)}`, 'nested more than 64'],
    ['query={fail(how:"%EB")}', 'UTF-8'],
    ['query={a:dear+b:dear}', 'points of cost'],
  ])('with %s is refused', async (search, reason) => {
    const { uri, fetch } = await start();
    const response = await fetch(`${uri}?${search}`);
    expect(response.status).toBe(400);
    expect((await response.json()).errors[0].message).toContain(reason);
  });
});

test('a node keeps only so many persisted queries, each valid, short and under its own hash', async () => {
  const { post } = await start();
  const teach = (query: string) => ({ query, extensions: hashOf(query) });
  const recall = async (query: string) => codeOf(await post({ extensions: hashOf(query) }));
  const long = `{ me } #${'x'.repeat(LIMITS.persistedQueryLength)}`;
  const forged = { query: '{ item { id } }', extensions: hashOf('{ dear }') };
  const answers = await post([teach('{ me }'), teach(long), teach('{ you }'), forged]);
  expect(answers.map(codeOf)).toEqual(['OK', 'OK', 'BAD_USER_INPUT', 'BAD_USER_INPUT']);
  expect(await recall('{ me }')).toBe('OK');
  for (const query of [long, '{ you }', '{ dear }']) {
    expect(await recall(query)).toBe('PERSISTED_QUERY_NOT_FOUND');
  }
  const others = Array.from({ length: LIMITS.persistedQueries }, (_, n) => teach(`{ me } #${n}`));
  while (others.length > 0) await post(others.splice(0, LIMITS.operationsPerRequest));
  expect(await recall('{ me }')).toBe('PERSISTED_QUERY_NOT_FOUND');
});

describe('a batch', () => {
  test('counts as each of its operations towards the rate', async () => {
    const { post } = await start({ RATE_LIMIT: '1' });
    expect((await post([ME, ME])).map(codeOf)).toEqual(['OK', 'LIMIT_EXCEEDED']);
  });

  test('has the cost of one request, and a limited length', async () => {
    const { post, counts } = await start();
    const dear = { query: '{ dear }' };
    expect((await post([dear, dear, [ME], ME])).map(codeOf)).toEqual([
      'OK',
      'LIMIT_EXCEEDED',
      'BAD_USER_INPUT',
      'OK',
    ]);
    const tooLong = Array(LIMITS.operationsPerRequest + 1).fill(ME);
    expect(codeOf(await post(tooLong))).toBe('LIMIT_EXCEEDED');
    expect(counts.contexts).toBe(2);
  });

  test('has the response size of one request', async () => {
    const schema = buildSchema('type Query { text(mb: Int!): String }');
    schema.getQueryType()!.getFields().text.resolve = (_, { mb }) => 'x'.repeat(mb * 2 ** 20);
    wrapFields(schema, [limitResponseSize]);
    const { post } = await start({}, { schema });
    const answers = await post([3, 62, 0].map((mb) => ({ query: `{ text(mb: ${mb}) }` })));
    expect(answers.map(codeOf)).toEqual(['OK', 'LIMIT_EXCEEDED', 'LIMIT_EXCEEDED']);
  });

  test('runs one operation at a time, in order', async () => {
    const { post, until, counts, release } = await start();
    const slow = { query: 'mutation { slow }' };
    const answers = post([slow, slow]);
    await until('slow', 1);
    await post(ME);
    expect(counts.slow).toBe(1);
    release();
    expect(await answers).toEqual([{ data: { slow: true } }, { data: { slow: true } }]);
  });
});

test("a POST that another site's form could send is refused unread", async () => {
  const { uri, fetch, counts } = await start();
  const body = JSON.stringify({ query: 'mutation { save }' });
  for (const type of ['text/plain', 'text/plain; application/json', 'multipart/form-data']) {
    const response = await fetch(uri, { method: 'POST', headers: { 'content-type': type }, body });
    expect(response.status).toBe(415);
  }
  expect(counts.contexts).toBe(0);
});
