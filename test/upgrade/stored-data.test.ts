import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { AssessmentStatus } from '../../src/entities/student-assessment.js';
import {
  CancelAssessmentDocument,
  EverythingDocument,
  PublishMessageDocument,
  StatusChangedDocument,
} from '../support/operations.generated.js';
import { createDatabase, postgresTool, queryOnce } from '../support/postgres.js';
import { API_ONLY, movesOf } from '../support/stages.js';
import { startSystem } from '../support/system.js';
import { leaveMidRun } from './mid-run.js';

// One dump for each release, never edited. To add one: SAVE_DUMP=VERSION npm test -- test/upgrade
const DUMPS = 'test/upgrade/dumps';

async function restoreAndFinish(dump: string) {
  const url = await createDatabase();
  await postgresTool(
    'psql',
    ['--no-psqlrc', '--set=ON_ERROR_STOP=1', '--single-transaction', url],
    dump,
  );
  const { ministry, addNode, sql, finished } = await startSystem({
    ...API_ONLY,
    DATABASE_URL: url,
  });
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
    standings: [{ kind: 'WITHDREW', endDate: '2026-10-30' }],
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

  // A cursor from before the dump still gives every event once.
  const feed = ministry.subscribe(StatusChangedDocument, { after: '0-0' });
  let unheard = after.flatMap(movesOf).length;
  const updates = await feed.until(() => --unheard === 0);
  const heard = updates.map((update) => update.assessmentStatusChanged.event);
  for (const assessment of after) {
    const own = heard.filter(({ assessmentId }) => assessmentId === assessment.id);
    expect(own.map(({ to }) => to)).toEqual(movesOf(assessment));
  }
}

test('a backup taken mid-run restores into another database, and finishes there', async () => {
  const dump = await postgresTool('pg_dump', ['--schema=aq', '--no-owner', await leaveMidRun()]);
  // Only newer versions of psql know these lines.
  const portable = dump.replace(/^\\(un)?restrict .*\n/gm, '');
  if (process.env.SAVE_DUMP) writeFileSync(join(DUMPS, `${process.env.SAVE_DUMP}.sql`), portable);
  await restoreAndFinish(dump);
});

test.each(readdirSync(DUMPS))('the dump %s migrates, opens whole and finishes', async (file) => {
  await restoreAndFinish(readFileSync(join(DUMPS, file), 'utf8'));
});

test('a cursor that an earlier release gave out resumes, unless it lies beyond the dump', async () => {
  const url = await createDatabase();
  await postgresTool('psql', ['--no-psqlrc', '--file', join(DUMPS, '0.1.0.sql'), url]);
  const [{ end }] = await queryOnce(url, 'select max(position)::int as end from aq.feed');
  const { ministry, submit } = await startSystem({ ...API_ONLY, DATABASE_URL: url });
  await submit();
  const firstAfter = (after: string) => ministry.subscribe(StatusChangedDocument, { after }).next();

  const { cursor } = (await firstAfter(`${end + 1}-0`)).assessmentStatusChanged;

  expect(parseInt(cursor)).toBeGreaterThan(end);
  await expect(firstAfter(`${end + 2}-0`)).rejects.toMatchObject({ code: 'STALE_CURSOR' });
});
