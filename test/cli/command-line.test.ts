import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { createAuthenticator } from '../../src/auth/authenticator.js';
import { readSettings } from '../../src/settings/settings.js';
import { temporaryDirectory } from '../support/postgres.js';

function run(line: string, settings = {}) {
  const env = { PATH: process.env.PATH, DATA_DIR: temporaryDirectory(), ...settings };
  return spawnSync('dist/main.js', line.split(' '), { env, encoding: 'utf8' });
}

test('a service on the same data directory accepts a printed token', async () => {
  const env = { DATA_DIR: temporaryDirectory() };
  const line =
    'token institution --subject registrar --location AAAA --location BBBB --expires-in 15m';
  const { stdout } = run(line, env);
  const authenticator = await createAuthenticator(readSettings(env));
  const caller = await authenticator.authenticate(`Bearer ${stdout.trim()}`);
  expect(caller).toMatchObject({
    subject: 'registrar',
    roles: ['institution'],
    locations: ['AAAA', 'BBBB'],
  });
  expect(Math.round((caller.expiresAt.getTime() - Date.now()) / 60_000)).toBe(15);
});

test.each([
  ['serve', { PORT: 'http' }, 'PORT'],
  ['token cook', {}, 'student, institution, ministry'],
  ['token student --expires-in soon', {}, '--expires-in'],
  ['token student', { OIDC_ISSUER: 'http://127.0.0.1/realms/aid' }, 'from the issuer'],
])('"%s" with %j fails in one line', (line, settings, hint) => {
  const { status, stdout, stderr } = run(line, settings);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(hint)]);
});
