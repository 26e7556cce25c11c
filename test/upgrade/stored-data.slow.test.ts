import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { AssessmentStatus } from '../../src/entities/student-assessment.js';
import {
  CancelApplicationDocument,
  CancelAssessmentDocument,
  EverythingDocument,
  PublishMessageDocument,
  StatusChangedDocument,
} from '../support/operations.generated.js';
import { createDatabase, postgresTool, queryOnce } from '../support/postgres.js';
import { API_ONLY, movesOf } from '../support/stages.js';
import { RECORDS, refusal, startWithSteps } from '../support/steps.js';
import { OFFERING, startSystem } from '../support/system.js';
import { leaveMidRun, type Remembered, SINS } from './mid-run.js';
import { RELEASED_REQUESTS } from './released-requests.js';

// Each release has a dump here, which is never edited. docs/backup.md says how to add one.
const DUMPS = 'test/upgrade/dumps';
const REMEMBERED = '-- Callers remember: ';

async function restoreAndFinish(dump: string) {
  const url = await createDatabase();
  await postgresTool(
    'psql',
    ['--no-psqlrc', '--set=ON_ERROR_STOP=1', '--single-transaction', url],
    dump,
  );
  const system = await startSystem({ ...API_ONLY, DATABASE_URL: url });
  const { ministry, addNode, sql, finished } = system;
  const everything = async () => (await ministry.request(EverythingDocument)).applications.nodes;
  const stored = await everything();
  const before = stored.flatMap(({ assessments }) => assessments);
  expect(new Set(before.map(({ status }) => status))).toEqual(
    new Set(Object.keys(AssessmentStatus)),
  );
  expect(stored.at(-1)).toMatchObject({
    number: '1000000001',
    data: { incomeCents: 1_200_000 },
    appeals: [{ status: 'PENDING', reason: 'Lost my job' }],
    standings: [{ kind: 'WITHDREW', endDate: expect.stringMatching(/^\d{4}-10-30$/) }],
  });

  expect(await sql('select distinct queue, kind from aq.jobs order by queue')).toEqual([
    { queue: 'cancel-application-assessment', kind: 'assessment' },
    { queue: 'engine:timers', kind: 'instance' },
    { queue: 'start-application-assessment', kind: 'assessment' },
    { queue: 'workflow-wrap-up', kind: 'instance' },
  ]);

  // Ten years pass for the timer. The two assessments that lack an income can only be cancelled.
  await sql("update aq.jobs set available_at = now() where queue = 'engine:timers'");
  const hopeless = stored.find(({ assessments }) => assessments[0].problem)!.assessments;
  for (const { id } of hopeless) await ministry.request(CancelAssessmentDocument, { id });
  const input = { name: 'checked', correlationKey: 'awaits-message' };
  await ministry.request(PublishMessageDocument, { input });
  for (const { id } of (await ministry.request('{ tasks { nodes { id } } }')).tasks.nodes) {
    await ministry.request(`mutation { completeTask(id: ${id}) { id } }`);
  }
  const { schedulers } = await addNode();
  await schedulers.execution.tick();
  for (const { id } of stored) await finished(id);

  const after = (await everything()).flatMap(({ assessments }) => assessments);
  // The stored batch has added one.
  expect(after).toHaveLength(before.length + 1);
  for (const old of before) {
    const now = after.find(({ id }) => id === old.id)!;
    expect(now.history.slice(0, old.history.length)).toEqual(old.history);
    if (old.status === 'COMPLETED') expect(now).toEqual(old);
    else if (old.status.startsWith('CANCEL') || hopeless.includes(old))
      expect(now.status).toBe('CANCELLED');
    else {
      expect(movesOf(now)).toEqual(['CREATED', 'QUEUED', 'IN_PROGRESS', 'COMPLETED']);
      expect(now.result?.totalCents).toBeGreaterThan(0);
    }
  }

  async function expectEveryEventAfter(cursor: string, movesAtCursor: Record<string, number> = {}) {
    const owed = after.map((each) => movesOf(each).slice(movesAtCursor[each.id]));
    let unheard = owed.flat().length;
    const feed = ministry.subscribe(StatusChangedDocument, { after: cursor });
    const updates = await feed.until(() => --unheard === 0);
    const heard = updates.map((update) => update.assessmentStatusChanged.event);
    expect(
      after.map(({ id }) => heard.filter((event) => event.assessmentId === id).map(({ to }) => to)),
    ).toEqual(owed);
  }
  await expectEveryEventAfter('0-0');

  // The oldest dump was made with no SIN, cursor or key.
  if (!dump.startsWith(REMEMBERED)) return;
  const remembered: Remembered = JSON.parse(dump.slice(REMEMBERED.length, dump.indexOf('\n')));
  await expectEveryEventAfter(remembered.cursor, remembered.movesAtCursor);
  await expectKeysAndDuplicates(system, remembered);
  await expectSinsKnownAndHidden(system);
}

type System = Awaited<ReturnType<typeof startSystem>>;

async function expectKeysAndDuplicates({ student, ministry }: System, remembered: Remembered) {
  expect(remembered.keyedRequests).not.toEqual([]);
  for (const { request, id } of remembered.keyedRequests) {
    expect(await student.request(request)).toEqual({ submitApplication: { id } });
    const changed = student.request(request.replace('1200000', '1'));
    await expect(changed).rejects.toMatchObject(refusal('CONFLICT', 'idempotencyKey'));
  }
  const list = '{ applications(filter: { duplicatesOnly: true }) { nodes { id } } }';
  const { nodes } = (await ministry.request(list)).applications;
  expect(nodes.map(({ id }) => id).reverse()).toEqual(remembered.duplicates);
}

async function expectSinsKnownAndHidden({ submit, newStudent, waitFor, databaseUrl }: System) {
  const stored = await postgresTool('pg_dump', ['--schema=aq', databaseUrl]);
  for (const sin of SINS) {
    expect([sin, Buffer.from(sin).toString('hex')].filter((form) => stored.includes(form))).toEqual(
      [],
    );
    const { id } = await submit({ sin }, await newStudent());
    const { problem } = await waitFor(id, ({ problem, award }) => problem ?? award);
    expect(problem?.message).toContain('SIN');
  }
}

test('a backup taken mid-run restores into another database, and finishes there', async () => {
  const { SAVE_DUMP, DUMP_WITH } = process.env;
  const { databaseUrl, remembered } = await leaveMidRun(DUMP_WITH);
  const made = await postgresTool('pg_dump', ['--schema=aq', '--no-owner', databaseUrl]);
  const dump = `${REMEMBERED}${JSON.stringify(remembered)}\n${made}`;

  await restoreAndFinish(dump);

  // Only newer versions of psql know these lines.
  const portable = dump.replace(/^\\(un)?restrict .*\n/gm, '');
  if (SAVE_DUMP) writeFileSync(join(DUMPS, `${SAVE_DUMP}.sql`), portable, { flag: 'wx' });
});

test.each(readdirSync(DUMPS))('the dump %s migrates, opens whole and finishes', async (file) => {
  await restoreAndFinish(readFileSync(join(DUMPS, file), 'utf8'));
});

/** A database as 0.1.0 left it, not yet migrated. */
async function releasedDatabase() {
  const url = await createDatabase();
  await postgresTool('psql', ['--no-psqlrc', '--file', join(DUMPS, '0.1.0.sql'), url]);
  return url;
}

test('stored duplicates open unchanged and are listed, and no new one can join them', async () => {
  const url = await releasedDatabase();
  // Applications 1 and 2 share an offering already. Now 7 and 9 do too, beside the cancelled 8.
  await queryOnce(url, 'update aq.applications set offering_id = 5 where id = 9');
  await queryOnce(
    url,
    `update aq.offerings
     set study_start_date = '${OFFERING.studyStartDate}', study_end_date = '${OFFERING.studyEndDate}'`,
  );
  const stored = await queryOnce(url, 'select * from aq.applications order by id');
  for (const row of stored) delete row.sin;
  const { student, ministry, submit, sql } = await startSystem({ ...API_ONLY, DATABASE_URL: url });
  const duplicates = async () => {
    const list = '{ applications(filter: { duplicatesOnly: true }) { nodes { id } } }';
    return (await ministry.request(list)).applications.nodes.map(({ id }) => id);
  };
  const cancel = (id: string) => student.request(CancelApplicationDocument, { id });
  const applyAgain = () => submit({ offeringId: '5' });

  expect(await sql('select * from aq.applications order by id')).toMatchObject(stored);
  expect(await duplicates()).toEqual(['9', '7', '2', '1']);
  await expect(applyAgain()).rejects.toMatchObject(refusal('CONFLICT', '1000000007'));

  await cancel('7');
  expect(await duplicates()).toEqual(['2', '1']);
  await expect(applyAgain()).rejects.toMatchObject(refusal('CONFLICT', '1000000009'));

  await cancel('9');
  expect((await applyAgain()).status).toBe('SUBMITTED');
});

test('a request that an earlier release answered replays, even if it would be refused today', async () => {
  const url = await releasedDatabase();
  // Each key stands for the first record of its kind, and the dump has no offering change.
  const keys = RELEASED_REQUESTS.map(
    ({ role, name, fingerprint }) =>
      `('${role}-1', '${name}', 'k', decode('${fingerprint}', 'hex'), 1)`,
  );
  await queryOnce(
    url,
    `insert into aq.idempotency_keys values ${keys.join()};
     insert into aq.offering_changes
       (offering_id, location_code, name, study_start_date, study_end_date, tuition_cents, reason)
     select id, location_code, name, study_start_date, study_end_date, 2, 'A grant'
     from aq.offerings where id = 1`,
  );
  const { as, dump } = await startWithSteps({ ...API_ONLY, DATABASE_URL: url });
  const before = await dump(RECORDS);

  for (const { role, name, given } of RELEASED_REQUESTS) {
    const selection = name === 'uploadWithdrawals' ? 'batch { id }' : 'id';
    const request = `mutation { answer: ${name}(${given}, idempotencyKey: "k") { ${selection} } }`;
    const { data, errors } = await (await as(role)).send(request);
    expect([name, errors ?? data.answer.batch ?? data.answer]).toEqual([
      name,
      { id: name === 'editApplication' ? '7' : '1' },
    ]);
  }
  expect(await dump(RECORDS)).toEqual(before);
});

test('a cursor that an earlier release gave out resumes, unless it lies beyond the dump', async () => {
  const url = await releasedDatabase();
  const [{ end }] = await queryOnce(url, 'select max(position)::int as end from aq.feed');
  const { ministry, submit } = await startSystem({ ...API_ONLY, DATABASE_URL: url });
  await submit();
  const firstAfter = (after: string) => ministry.subscribe(StatusChangedDocument, { after }).next();

  const { cursor } = (await firstAfter(`${end + 1}-0`)).assessmentStatusChanged;

  expect(parseInt(cursor)).toBeGreaterThan(end);
  await expect(firstAfter(`${end + 2}-0`)).rejects.toMatchObject({ code: 'STALE_CURSOR' });
});

test('stored awards keep their versions and show what is known of their past', async () => {
  const url = await releasedDatabase();
  await queryOnce(
    url,
    `update aq.student_assessments set policy_version = 7 where id = 2;
     update aq.appeals set status = 'Declined', decided_on = now(), note = 'No';
     insert into aq.audit_entries (actor, action, target) values
       ('officer', 'declineAppeal', 'appeal 1'), ('officer', 'cancelAssessment', 'assessment 5'),
       ('officer', 'retryAssessments', '{"applicationId":4}'), ('officer', 'publishMessage', 'appeal 1')`,
  );
  const { ministry } = await startSystem({ ...API_ONLY, DATABASE_URL: url });

  const { application, policyReleases, auditEntries } = await ministry.request(`{
    application(id: 1) {
      history { kind actor } appeals { decidedBy }
      assessments { policyVersion explanation { inputs path { ids } gaps } }
    }
    policyReleases(programYear: "example") { nodes { version } }
    auditEntries { nodes { action application { id } } }
  }`);

  expect(application.assessments).toMatchObject(
    [1, 7].map((policyVersion) => ({
      policyVersion,
      explanation: {
        inputs: { data: { incomeCents: 1_200_000 } },
        path: null,
        gaps: expect.arrayContaining([expect.stringContaining('not known')]),
      },
    })),
  );
  expect(policyReleases.nodes.at(-1).version).toBe(8);
  expect(application.appeals).toEqual([{ decidedBy: 'officer' }]);
  expect(application.history).toEqual(
    expect.arrayContaining([
      { kind: 'ACCEPTED', actor: 'student-1' },
      { kind: 'CONFIRMED', actor: 'institution-1' },
      { kind: 'WITHDRAWN', actor: 'institution-1' },
      { kind: 'APPEAL_DECLINED', actor: 'officer' },
    ]),
  );
  const named = auditEntries.nodes.filter((entry) => entry.application);
  expect(named.map((entry) => [entry.action, entry.application.id])).toEqual([
    ['retryAssessments', '4'],
    ['cancelAssessment', '3'],
    ['declineAppeal', '1'],
    ['reassessApplication', '2'],
  ]);
});
