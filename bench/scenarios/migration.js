import { execFileSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findBinaries } from '../../dist/database/postgres-binaries.js';
import { MAIN, SECRET } from '../support/product.js';
import { figure, printTable } from '../support/statistics.js';

const DUMP = join(import.meta.dirname, '../../test/upgrade/dumps/0.1.0-with-keys.sql');
/** Above every id in the dump. */
const FIRST = 1_000;

// The ids of the nth copy of application 1, and of its two assessments.
const APPLICATION = `${FIRST} + n`;
const STUDENT = `'copy-' || n`;
const assessment = (column) => `${FIRST} + 2 * n + ${column}`;
// The same event of 250 copies shares a feed entry, as when work is batched.
const EVENT = `((id >> 20) + ${FIRST} + n / 250 * 32 << 20) + n % 250 + 1`;
const OF_APPLICATION = 'application_id = 1';
const OF_ASSESSMENT = {
  id: EVENT,
  application_id: APPLICATION,
  assessment_id: assessment('assessment_id'),
};

/** For each table, which rows are copied and what differs in a copy. */
const COPIES = {
  applications: [
    'id = 1',
    {
      id: APPLICATION,
      student: STUDENT,
      sin: '100000000 + n',
      current_assessment_id: assessment('current_assessment_id'),
      current_processing_assessment_id: assessment('current_processing_assessment_id'),
    },
  ],
  student_assessments: [OF_APPLICATION, { id: assessment('id'), application_id: APPLICATION }],
  scholastic_standings: [OF_APPLICATION, { id: APPLICATION, application_id: APPLICATION }],
  application_events: [OF_APPLICATION, { id: EVENT, application_id: APPLICATION }],
  assessment_events: [OF_APPLICATION, OF_ASSESSMENT],
  notifications: [OF_APPLICATION, { ...OF_ASSESSMENT, student: STUDENT }],
  idempotency_keys: [`key = 'first'`, { subject: STUDENT, result_id: APPLICATION }],
  // Ended instances are kept for 30 days, which is a twelfth of a year's.
  workflow_instances: [
    'business_id <= 2 and n % 12 = 0',
    { id: assessment('id'), business_id: assessment('business_id') },
  ],
};

/**
 * The dump of 0.1.0, with many copies of its first application: one with a SIN and an
 * idempotency key, which was assessed, accepted, confirmed, and assessed again after a withdrawal.
 */
async function seedAsReleased(database, applications) {
  const psql = join(dirname(realpathSync(join(findBinaries(), 'postgres'))), 'psql');
  execFileSync(psql, ['--no-psqlrc', '--set=ON_ERROR_STOP=1', `--file=${DUMP}`, database.url]);
  for (const [table, [which, changes]] of Object.entries(COPIES)) {
    const columns = await database.sql(
      `select column_name as name from information_schema.columns
       where table_schema = 'aq' and table_name = $1 and is_generated = 'NEVER'`,
      [table],
    );
    const names = columns.map(({ name }) => name);
    await database.sql(
      `insert into aq.${table} (${names}) overriding system value
       select ${names.map((name) => changes[name] ?? name)}
       from generate_series(0, ${applications - 1}::bigint) as n, aq.${table} where ${which}
       order by n`,
    );
  }
  await database.sql(
    `select setval('aq.feed_id_seq', max(id) >> 20) from aq.notifications where application_id >= ${FIRST}`,
  );
  await database.sql('vacuum analyze');
  await database.sql('checkpoint');
}

async function checkMigrated(database, applications) {
  const [found] = await database.sql(
    `select (select count(distinct hash)::int from aq.sins where application_id >= ${FIRST}) as sins,
            (select count(*)::int from aq.award_changes where application_id >= ${FIRST}) as changes`,
  );
  // An award, its acceptance, its confirmation, its reduction and the withdrawal.
  if (found.sins !== applications || found.changes !== 5 * applications) {
    throw new Error(`The check of ${applications} applications failed: ${JSON.stringify(found)}`);
  }
}

/** `assessment-queue migrate`, from 0.1.0 to this release, on --size assessments. */
export async function run(cluster, { size = 1_000_000 }) {
  const applications = Math.ceil(Number(size) / 2);
  if (!(applications > 0)) throw new Error('--size must be a number of assessments.');
  const database = await cluster.createDatabase();
  const megabytes = async () =>
    figure(
      (await database.sql('select pg_database_size(current_database()) as size'))[0].size / 1e6,
    );
  await seedAsReleased(database, applications);
  const before = await megabytes();

  const startedAt = performance.now();
  const env = { DATABASE_URL: database.url, DATA_KEY: SECRET };
  const printed = execFileSync(process.execPath, [MAIN, 'migrate'], { env, encoding: 'utf8' });
  const seconds = (performance.now() - startedAt) / 1000;

  await checkMigrated(database, applications);
  const steps = [...printed.matchAll(/^Applied (\S+) in (\S+) s/gm)].map((match) => match.slice(1));
  const rest = steps.reduce((left, [, took]) => left - took, seconds);
  printTable(
    `Migrating ${figure(2 * applications)} assessments, from ${before} MB to ${await megabytes()} MB`,
    ['', 'Seconds'],
    [
      ...steps,
      ['Starting, committing, and encrypting SINs and keys', figure(rest)],
      ['In all', figure(seconds)],
    ],
  );
  await database.drop();
}
