import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { exportJWK, exportSPKI, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { createAuthenticator } from '../../src/auth/authenticator.js';
import { Issuer } from '../../src/auth/issuer.js';
import { localSecret, mintToken } from '../../src/auth/local-tokens.js';
import { readSettings } from '../../src/settings/settings.js';
import { temporaryDirectory } from '../support/postgres.js';

const SECRET = 'a-secret-that-is-only-for-these-tests';
const UNAUTHENTICATED = { code: 'UNAUTHENTICATED' };
const AN_ID_TOKEN = { ...UNAUTHENTICATED, message: expect.stringContaining('an ID token') };
const SIGNS_PEOPLE_IN = { authorization_endpoint: 'https://sso.example.org/authorize' };
const servers = [];

afterEach(() => {
  jest.restoreAllMocks();
  for (const server of servers.splice(0)) server.close().closeAllConnections();
});

function claims(changes = {}) {
  const exp = Math.floor(Date.now() / 1000) + 3600;
  return { sub: 'ann', aud: 'assessment-queue', exp, roles: ['student'], ...changes };
}

function signed(payload, key = Buffer.from(SECRET), header = { alg: 'HS256' }) {
  return new SignJWT(payload).setProtectedHeader(header).sign(key);
}

async function checker(env) {
  const authenticator = await createAuthenticator(readSettings(env));
  return async (token) => authenticator.authenticate(`Bearer ${await token}`);
}

function moveClocks(ms: number) {
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + ms);
}

async function startIssuer(discovery = {}) {
  const issuer = { url: '', isUp: true, requests: 0, published: [], addKey };
  const server = createServer((request, response) => {
    issuer.requests++;
    const isDiscovery = request.url === '/realms/aid/.well-known/openid-configuration';
    const body = isDiscovery
      ? { jwks_uri: `${issuer.url}/certs`, ...discovery }
      : { keys: issuer.published };
    response.writeHead(issuer.isUp ? 200 : 503).end(JSON.stringify(body));
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  issuer.url = `http://127.0.0.1:${server.address().port}/realms/aid`;

  async function addKey(kid: string, alg = 'ES256') {
    const { publicKey, privateKey } = await generateKeyPair(alg);
    issuer.published.push({ ...(await exportJWK(publicKey)), kid, alg });
    const sign = (changes = {}, typ = 'JWT') =>
      signed(claims({ iss: issuer.url, ...changes }), privateKey, { alg, kid, typ });
    return { sign, publicKey };
  }
  return issuer;
}

describe('with a secret', () => {
  test('a minted token gives its caller, and roles that we do not know are ignored', async () => {
    const check = await checker({ AUTH_SECRET: SECRET });
    const caller = { subject: 'bo', roles: ['institution'], locations: ['ABCD'] };
    expect(await check(mintToken(SECRET, caller))).toMatchObject(caller);
    expect((await check(signed(claims({ roles: ['admin', 'ministry'] })))).roles).toEqual([
      'ministry',
    ]);
  });

  test.each([
    ['no token', () => ''],
    ['another secret', () => signed(claims(), Buffer.from(SECRET.toUpperCase()))],
    ['another algorithm', () => signed(claims(), undefined, { alg: 'HS512' })],
    ['no signature', () => new UnsecuredJWT(claims()).encode()],
    ['another audience', () => signed(claims({ aud: 'other' }))],
    ['no expiry', () => signed(claims({ exp: undefined }))],
    ['a past expiry', () => signed(claims({ exp: 1 }))],
    ['no subject', () => signed(claims({ sub: undefined }))],
    ['an empty subject', () => signed(claims({ sub: '' }))],
    ['a NUL in the subject', () => signed(claims({ sub: 'a\0' }))],
    ['half a character in the subject', () => signed(claims({ sub: 'a\ud800' }))],
    ['an endless subject', () => signed(claims({ sub: 'a'.repeat(256) }))],
    ['a NUL in a location', () => signed(claims({ locations: ['A\0'] }))],
  ])('%s is refused', async (_name, token) => {
    const check = await checker({ AUTH_SECRET: SECRET });
    await expect(check(token())).rejects.toMatchObject(UNAUTHENTICATED);
  });

  test('a remembered token still expires', async () => {
    const check = await checker({ AUTH_SECRET: SECRET });
    const token = await mintToken(SECRET, { subject: 'ann', roles: [], expiresInSeconds: 30 });
    await check(token);
    jest.useFakeTimers({ now: Date.now() + 31_000, doNotFake: ['performance', 'nextTick'] });
    await expect(check(token).finally(jest.useRealTimers)).rejects.toThrow('expired');
  });

  test('the local secret is private, and the same for all who ask at once', async () => {
    const settings = readSettings({ DATA_DIR: join(temporaryDirectory(), 'new') });
    const secrets = await Promise.all(Array.from({ length: 8 }, () => localSecret(settings)));
    expect(new Set(secrets).size).toBe(1);
    expect(statSync(join(settings.dataDir, 'auth-secret')).mode & 0o077).toBe(0);
    expect(await localSecret({ ...settings, dataDir: temporaryDirectory() })).not.toBe(secrets[0]);
    await expect(localSecret({ ...settings, host: '0.0.0.0' })).rejects.toThrow('loopback');
  });
});

describe('with an issuer', () => {
  test.each([
    ['realm_access.roles', { realm_access: { roles: ['offline_access', 'institution'] } }],
    [
      'resource_access.aid.web.roles',
      { resource_access: { 'aid.web': { roles: ['institution'] } } },
    ],
    ['https://example.org/roles', { 'https://example.org/roles': 'institution' }],
  ])('roles are found at %s', async (path, changes) => {
    const issuer = await startIssuer();
    const { sign } = await issuer.addKey('one', 'RS256');
    const check = await checker({ OIDC_ISSUER: issuer.url, OIDC_ROLES_CLAIM: path });
    const token = sign({ ...changes, aud: ['account', 'assessment-queue'], locations: 'ABCD' });
    expect(await check(token)).toMatchObject({ roles: ['institution'], locations: ['ABCD'] });
  });

  test('another issuer or audience, no expiry, and a public key used as a secret are refused', async () => {
    const issuer = await startIssuer();
    const { sign, publicKey } = await issuer.addKey('one');
    const asSecret = Buffer.from(await exportSPKI(publicKey));
    for (const AUTH_SECRET of ['', SECRET]) {
      const check = await checker({ OIDC_ISSUER: issuer.url, AUTH_SECRET });
      for (const token of [
        sign({ iss: `${issuer.url}2` }),
        sign({ aud: 'account' }),
        sign({ exp: undefined }),
        signed(claims({ iss: issuer.url }), asSecret, { alg: 'HS256', kid: 'one' }),
        'garbage',
      ]) {
        await expect(check(token)).rejects.toMatchObject(UNAUTHENTICATED);
      }
      expect((await check(sign())).subject).toBe('ann');
      expect(await check(signed(claims())).then(Boolean, () => false)).toBe(AUTH_SECRET !== '');
    }
  });

  test("a signer's clock may be a minute ahead, but no token outlives its expiry", async () => {
    const issuer = await startIssuer();
    const { sign } = await issuer.addKey('one');
    const check = await checker({ OIDC_ISSUER: issuer.url, AUTH_SECRET: SECRET });
    const now = Math.floor(Date.now() / 1000);
    for (const make of [sign, (changes) => signed(claims(changes))]) {
      expect((await check(make({ nbf: now + 55, iat: now + 55 }))).subject).toBe('ann');
      await expect(check(make({ nbf: now + 120 }))).rejects.toThrow('"nbf"');
      await expect(check(make({ exp: now - 1 }))).rejects.toThrow('expired');
    }
  });

  // In each pair the client id is also the audience, so `aud` cannot tell them apart.
  test.each([
    ['Keycloak', { typ: 'Bearer', scope: 'openid' }, { typ: 'ID', at_hash: 'h' }],
    ['an older Keycloak', { typ: 'Bearer', nonce: 'n' }, { typ: 'ID', nonce: 'n' }],
    ['Entra ID', { scp: 'access', azpacr: '0' }, { ver: '2.0', tid: 't' }],
    ['Entra ID, for a program', { azp: 'finance', azpacr: '1' }, { ver: '2.0', nonce: 'n' }],
    ['Auth0', { azp: 'assessment-queue', scope: 'openid' }, { sid: 's' }],
    ['one that puts the scope in both', { scope: 'openid' }, { scope: 'openid', at_hash: 'h' }],
  ])('the access token of %s is accepted, and its ID token is not', async (_name, access, id) => {
    const issuer = await startIssuer(SIGNS_PEOPLE_IN);
    const { sign } = await issuer.addKey('one');
    const check = await checker({ OIDC_ISSUER: issuer.url });
    expect((await check(sign(access))).roles).toEqual(['student']);
    await expect(check(sign(id))).rejects.toMatchObject(AN_ID_TOKEN);
  });

  test('a token needs no scope where it cannot be an ID token of the console', async () => {
    const [forPeople, forMachines] = [await startIssuer(SIGNS_PEOPLE_IN), await startIssuer()];
    for (const [issuer, OIDC_CLIENT_ID, typ] of [
      [forPeople, '', 'at+jwt'],
      [forPeople, 'console', 'JWT'],
      [forMachines, '', 'JWT'],
    ] as const) {
      const { sign } = await issuer.addKey(typ);
      const check = await checker({ OIDC_ISSUER: issuer.url, OIDC_CLIENT_ID });
      expect((await check(sign({}, typ))).subject).toBe('ann');
      for (const mark of [{ typ: 'ID' }, { token_use: 'id' }, { nonce: 'n' }, { c_hash: 'h' }]) {
        await expect(check(sign(mark))).rejects.toMatchObject(AN_ID_TOKEN);
      }
      await expect(check('opaque')).rejects.toThrow('must be a signed JWT');
    }
  });

  test('discovery is read again after ten minutes, and its last answer serves meanwhile', async () => {
    const discovery = { token_endpoint: 'https://one.example.org/token' };
    const server = await startIssuer(discovery);
    const issuer = new Issuer(server.url);
    await issuer.discover();
    discovery.token_endpoint = 'https://two.example.org/token';
    moveClocks(600_000);
    expect((await issuer.discover()).token_endpoint).toContain('one.');
    while ((await issuer.discover()).token_endpoint !== discovery.token_endpoint) await nextTurn();
    expect(server.requests).toBe(2);
  });

  test('a new key is fetched, a withdrawn one stops working, and unknown ones cause no flood', async () => {
    const issuer = await startIssuer();
    const old = await issuer.addKey('old');
    const check = await checker({ OIDC_ISSUER: issuer.url });
    await check(old.sign());
    issuer.published = [];
    const fresh = await issuer.addKey('fresh');
    moveClocks(2000);
    expect((await check(fresh.sign())).subject).toBe('ann');
    const { requests } = issuer;
    for (const sub of ['bo', 'cy', 'di']) {
      await expect(check(old.sign({ sub }))).rejects.toMatchObject(UNAUTHENTICATED);
    }
    expect(issuer.requests).toBe(requests);
  });

  test('while the issuer is down callers are told to try again, and later they get in', async () => {
    const issuer = await startIssuer();
    const { sign } = await issuer.addKey('one');
    issuer.isUp = false;
    const check = await checker({ OIDC_ISSUER: issuer.url });
    await expect(check(sign())).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    issuer.isUp = true;
    moveClocks(2000);
    expect((await check(sign())).subject).toBe('ann');
    issuer.isUp = false;
    moveClocks(2000);
    const unseen = await issuer.addKey('two');
    await expect(check(unseen.sign())).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  });
});
