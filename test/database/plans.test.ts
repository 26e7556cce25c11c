import { expect, jest, test } from '@jest/globals';
import { numberOf } from '../../src/entities/application-number.js';
import { WRAP_UP_JOB } from '../../src/workflow-contract/names.js';
import { built } from '../support/built.js';
import { eventually } from '../support/eventually.js';
import { CancelApplicationDocument } from '../support/operations.generated.js';
import { createDatabase } from '../support/postgres.js';
import { firstIs, startEmbedded as start, type System, without } from '../support/stages.js';
import { SIN } from '../support/steps.js';
import { connect } from '../support/system.js';

const { PLANNER_SETTINGS } = await built('database/connection.js');
const { RoundTrip } = await built('database/round-trip.js');
const { NEXT_APPLICATIONS } = await built('policies/previews/read-awards.js');

const LARGE = 4_000;
/** The tables that grow with the work. */
const GROWING =
  /^(applications|offerings|student|sign_ins|records|sins|jobs|feed|batch|idempotency|workflow_instances|notifications|award_changes|\w+_events)/;

/** These hold only work that is waiting. */
const SHORT_INDEXES =
  /^(assessments_(ready|by_status|replacing)|one_running|batches_unfinished|feed_unsequenced)/;
/** A value of one of these may have most of a table's rows. */
const BROAD_COLUMNS = ['offering_id', 'location_code', 'stage'];

const reassess = ({ ministry }: System, ids: (string | number)[]) =>
  ministry.request(
    'mutation ($numbers: [String!]!) { reassessApplications(numbers: $numbers, note: "Why") { id } }',
    { numbers: ids.map(Number).map(numberOf) },
  );

/** The statements that take assessments to their ends: inline, as jobs, in a batch, and cancelled. */
async function hotStatements() {
  const system = await start(without(WRAP_UP_JOB));
  const sent = jest.spyOn(RoundTrip.prototype, 'add');
  const [asJobs, cancelled] = [await system.submit({ sin: SIN }), await system.submit()];
  await system.waitFor(cancelled.id, firstIs('IN_PROGRESS'));
  await system.student.request(CancelApplicationDocument, { id: cancelled.id });
  await system.addNode();
  await Promise.all([asJobs, cancelled].map(({ id }) => system.finished(id)));
  await reassess(system, [asJobs.id]);
  await system.student.request(
    `mutation { editApplication(id: ${asJobs.id}, data: { incomeCents: 1 }, idempotencyKey: "a") { id } }`,
  );
  await system.waitFor(asJobs.id, ({ assessments }) => assessments.length === 3);
  await system.finished(asJobs.id);
  const statements = new Map(sent.mock.calls.map(([text, values]) => [text, values.length]));
  sent.mockRestore();
  // A preview runs this for each page of a whole year.
  statements.set(NEXT_APPLICATIONS, 3);
  return { system, statements: [...statements].filter(([text]) => text.includes('aq.')) };
}

function* nodesOf(plan, isLimited = false) {
  yield { ...plan, isLimited };
  for (const part of plan.Plans ?? []) yield* nodesOf(part, plan['Node Type'] === 'Limit');
}

/** Each place where a statement's plan would walk a table, so that its time would grow with that. */
async function walksIn(databaseUrl: string, statements: [string, number][]) {
  const connection = await connect(databaseUrl);
  for (const setting of Object.entries(PLANNER_SETTINGS))
    await connection.query('select set_config($1, $2, false)', setting);
  const { rows: indexes } = await connection.query(
    `select relname as name, pg_get_indexdef(indexrelid, 1, true) as first
     from pg_index join pg_class on pg_class.oid = indexrelid`,
  );
  const walks = [];
  for (const [text, parameterCount] of statements) {
    const values = parameterCount ? `(${Array(parameterCount).fill('null')})` : '';
    const [, { rows }] = await connection.query(
      `prepare hot as ${text}; explain (format json) execute hot ${values}; deallocate hot`,
    );
    for (const node of nodesOf(rows[0]['QUERY PLAN'][0].Plan)) {
      if (!node['Node Type'].endsWith('Scan') || !GROWING.test(node['Relation Name'])) continue;
      const index = indexes.find(({ name }) => name === node['Index Name']);
      const isByKey =
        new RegExp(`\\(${index?.first}[ ,]`).test(node['Index Cond']) &&
        !BROAD_COLUMNS.includes(index.first);
      // The end of an index is one step away.
      const isShort = index && (SHORT_INDEXES.test(index.name) || (node.isLimited && !node.Filter));
      if (!isByKey && !isShort)
        walks.push(
          `${node['Index Name'] ?? node['Relation Name']} in ${text.replace(/\s+/g, ' ')}`,
        );
    }
  }
  return walks;
}

test('no hot statement walks a table, whether that was empty or large when it was planned', async () => {
  const { system, statements } = await hotStatements();
  expect(statements.length).toBeGreaterThan(30);
  const empty = await createDatabase({ isMigrated: true });
  const careless: [string, number] = ['select from aq.applications where answers = $1', 1];
  expect(await walksIn(empty, [careless])).toHaveLength(1);

  expect(await walksIn(empty, statements)).toEqual([]);
  await (await connect(empty)).query('vacuum analyze');
  expect(await walksIn(empty, statements)).toEqual([]);

  const added = await system.sql(
    `insert into aq.applications (offering_id, location_code, student, student_id, answers)
     select $1, 'ABCD', place, 100 + place, '{"incomeCents": 1}' from generate_series(1, $2) as place returning id`,
    [system.offeringId, LARGE],
  );
  const ids = added.map(({ id }) => id);
  const until = (status: string) =>
    eventually(async () => {
      const found = await system.sql(
        'select from aq.student_assessments where student_assessment_status = $1 offset $2 limit 1',
        [status, LARGE - 1],
      );
      return found.length > 0;
    });
  await reassess(system, ids);
  await until('Completed');
  await system.sql('analyze');
  expect(await walksIn(system.databaseUrl, statements)).toEqual([]);

  await system.ministry.request('mutation { pauseAssessments(note: "Why") { paused } }');
  await reassess(system, ids);
  await until('Created');
  await system.sql('analyze');
  expect(await walksIn(system.databaseUrl, statements)).toEqual([]);
});
