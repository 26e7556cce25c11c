import { expect, test } from '@jest/globals';
import { SignJWT } from 'jose';
import { afterTest } from '../../support/after-test.js';
import { TestClient } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { refusal, SIN, startWithSteps } from '../../support/steps.js';
import { SECRET } from '../../support/system.js';

async function start() {
  const system = await startWithSteps({ ROLES: 'api' });
  async function withClaims(sub: string, claims: object) {
    const token = await new SignJWT({ sub, roles: ['student'], ...claims })
      .setProtectedHeader({ alg: 'HS256' })
      .setAudience('assessment-queue')
      .setExpirationTime('1h')
      .sign(Buffer.from(SECRET));
    const client = new TestClient(system.node.url, token);
    afterTest(() => client.close());
    return client;
  }
  const stored = () => system.sql('select subject, name, email from aq.sign_ins order by 1');
  return { ...system, withClaims, stored };
}

test("an applicant's name and verified address follow their newest token, and nobody else is stored", async () => {
  const { withClaims, stored, submit, createOffering } = await start();
  const visit = async (subject: string, claims: object) =>
    (await withClaims(subject, claims)).request('{ viewer { subject } }');
  const verified = { email: 'ana@example.org', email_verified: true };
  await visit('visitor', { name: 'Vi', ...verified });
  await submit({}, await withClaims('ana', { name: 'Ana', ...verified, iat: 100 }));
  expect(await stored()).toEqual([{ subject: 'ana', name: 'Ana', email: 'ana@example.org' }]);

  await visit('ana', { given_name: 'Ana', family_name: 'Roy', iat: 200 });
  await eventually(async () => (await stored())[0].name === 'Ana Roy');
  await submit(
    { offeringId: await createOffering() },
    await withClaims('ana', { name: 'Ana', iat: 100 }),
  );
  expect(await stored()).toEqual([{ subject: 'ana', name: 'Ana Roy', email: 'ana@example.org' }]);

  await visit('ana', { email: 'eve@example.org', iat: 300 });
  await eventually(async () => (await stored())[0].email === null);
});

test('a sign-in that the ministry stored after a visit gets its name and address on applying', async () => {
  const { withClaims, stored, submit } = await start();
  const ana = await withClaims('ana', {
    name: 'Ana',
    email: 'a@example.org',
    email_verified: true,
  });
  await ana.request('{ viewer { subject } }');
  const ministry = await withClaims('minister', { roles: ['ministry'] });
  await ministry.request(
    'mutation { setStudentFacts(subject: "ana", facts: { isResident: true }, note: "Checked") { name } }',
  );

  await submit({}, ana);
  expect(await stored()).toEqual([{ subject: 'ana', name: 'Ana', email: 'a@example.org' }]);
});

test('odd claims lock nobody out', async () => {
  const { withClaims, stored, submit } = await start();
  const claims = [
    { name: `A\0\ud800b${'c'.repeat(3000)}`, email: 'a@example.org, eve@example.org' },
    { name: { first: 1 }, email: ['a@example.org'], iat: 1e300 },
  ];
  for (const [index, each] of claims.entries())
    await submit({}, await withClaims(`odd-${index}`, { ...each, email_verified: true }));

  expect(await stored()).toMatchObject([
    { name: `A b${'c'.repeat(196)}`, email: null },
    { name: null, email: null },
  ]);
});

test('a school finds its own applicants by name or number, and an integration finds nobody', async () => {
  const { as, submit, createOffering, school, ministry } = await start();
  const ana = await as('student', { subject: 'ana', name: 'Ana Roy?' });
  await submit({ studentNumber: ' S-1 ' }, ana);
  await submit({ offeringId: await createOffering({ locationCode: 'WXYZ' }) }, ana);
  await submit();
  const search = async (by, applicant: string) =>
    (
      await by.request(
        'query ($applicant: String) { applications(filter: { applicant: $applicant }) { nodes { studentName studentNumber } } }',
        { applicant },
      )
    ).applications.nodes;

  for (const text of ['roy? ANA', 'S-1'])
    expect(await search(school, text)).toEqual([{ studentName: 'Ana Roy?', studentNumber: 'S-1' }]);
  expect(await search(school, '%')).toEqual([]);
  expect(await search(ministry, 'ana')).toHaveLength(2);
  expect(await search(await as('integration'), 'ana')).toEqual([]);
  await expect(submit({ sin: SIN, studentNumber: '046-454-286' })).rejects.toMatchObject(
    refusal('BAD_USER_INPUT', 'must not be the SIN'),
  );
});

test('a name is found whether few students have it or many', async () => {
  const { sql, createOffering, ministry } = await start();
  await sql(
    `insert into aq.students (id) select generate_series(1, 302);
     insert into aq.sign_ins (subject, name, student_id)
     select 'who?' || n, case when n <= 300 then 'Ana Roy' || n || '.' end, n from generate_series(1, 302) as n;
     insert into aq.applications (offering_id, location_code, student, student_id, student_number, answers)
     select ${await createOffering()}, 'ABCD', 'who?' || n, n, case n when 301 then 'Ana' end, '{}'
     from generate_series(1, 302) as n order by n`,
  );
  const search = async (applicant: string) =>
    (
      await ministry.request(
        'query ($applicant: String) { applications(first: 2, filter: { applicant: $applicant }) { nodes { student } } }',
        { applicant },
      )
    ).applications.nodes.map(({ student }) => student);

  expect(await search('Ana')).toEqual(['who?301', 'who?300']);
  expect(await search('ana roy7.')).toEqual(['who?7']);
});
