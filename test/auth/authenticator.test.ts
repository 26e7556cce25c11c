import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { exportJWK, exportSPKI, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { createAuthenticator } from '../../src/auth/authenticator.js';
import { localSecret, mintToken } from '../../src/auth/local-tokens.js';
import { readSettings } from '../../src/settings.js';
import { temporaryDirectory } from '../support/postgres.js';

const SECRET = 'a-secret-that-is-only-for-these-tests';
const UNAUTHENTICATED = { code: 'UNAUTHENTICATED' };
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

async function startIssuer() {
  const issuer = { url: '', isUp: true, requests: 0, published: [], addKey };
  const server = createServer((request, response) => {
    issuer.requests++;
    const isDiscovery = request.url === '/realms/aid/.well-known/openid-configuration';
    const body = isDiscovery ? { jwks_uri: `${issuer.url}/certs` } : { keys: issuer.published };
    response.writeHead(issuer.isUp ? 200 : 503).end(JSON.stringify(body));
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  issuer.url = `http://127.0.0.1:${server.address().port}/realms/aid`;

  async function addKey(kid: string, alg = 'ES256') {
    const { publicKey, privateKey } = await generateKeyPair(alg);
    issuer.published.push({ ...(await exportJWK(publicKey)), kid, alg });
    const sign = (changes = {}) =>
      signed(claims({ iss: issuer.url, ...changes }), privateKey, { alg, kid });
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
