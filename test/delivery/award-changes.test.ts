import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { Delivery } from '../../src/entities/migrations/016-delivery.js';
import { START_QUEUE, WRAP_UP_JOB } from '../../src/workflow-contract/names.js';
import { startEmbedded, without } from '../support/stages.js';
import { refusal } from '../support/steps.js';
import { clientOf } from '../support/system.js';
import { awardChangesSuite, liveTwoAwards, readChanges } from './award-changes-suite.js';

awardChangesSuite(startEmbedded);

test('the migration finds in the event log the same record that is written as things happen', async () => {
  // The migration reads logs of 0.1.0, in which each step had a commit of its own.
  const system = await startEmbedded(without(WRAP_UP_JOB));
  await system.addNode(without(START_QUEUE));
  await liveTwoAwards(system);
  const read = async () =>
    (await readChanges(system)).map((change) => ({ ...change, id: 0, cursor: 0, at: 0 }));
  const written = await read();
  const migration = new Delivery(undefined as never, undefined as never);
  migration.up();

  // A later migration adds the last two columns, and leaves them null in stored changes.
  await system.sql(
    `drop table aq.award_changes, aq.deliveries, aq.news, aq.students cascade;
     ${migration.getQueries().join()};
     alter table aq.award_changes add column cause text, add column standing jsonb`,
  );

  expect(await read()).toEqual(written);
});

test('the CSV keeps a formula as text, and a student can follow nothing of the record', async () => {
  const system = await startEmbedded();
  const sly = await clientOf(system.node.url, 'student', { subject: '=1+1' });
  const { award, number } = await system.finished((await system.submit({}, sly)).id);

  const { text, next } = (await system.ministry.request('{ awardChangesCsv { text next } }'))
    .awardChangesCsv;

  expect(next).toBeNull();
  expect(parse(text, { columns: true })).toMatchObject([
    {
      applicationNumber: number,
      student: "'=1+1",
      totalCentsAfter: String(award.totalCents),
      before: '',
    },
  ]);
  await expect(sly.subscribe('subscription { awardChanged { id } }').next()).rejects.toMatchObject(
    refusal('FORBIDDEN'),
  );
});

test('a page of one kind passes any number of others, and goes on after a long silence, in either direction', async () => {
  const system = await startEmbedded();
  const { id } = await system.finished((await system.submit()).id);
  const append = (kind: string, count: number) =>
    system.sql(
      `with entry as materialized (select aq.open_feed_entry('award_changes') as first_id)
       insert into aq.award_changes (id, application_id, application_status, kind)
       select first_id + n, ${id}, 'Completed', '${kind}' from entry, generate_series(1, ${count}) as n`,
    );
  await append('CHANGED', 5_000);
  await append('CONFIRMED', 1);
  const { awardChanges } = await system.ministry.request(
    '{ awardChanges(first: 1, kinds: [CONFIRMED]) { nodes { kind } pageInfo { hasNextPage } } }',
  );
  expect(awardChanges).toEqual({
    nodes: [{ kind: 'CONFIRMED' }],
    pageInfo: { hasNextPage: false },
  });

  await system.sql("insert into aq.feed (position, stream) values (250000, 'news')");
  await append('CONFIRMED', 3);
  const confirmations = await readChanges(system, 'kinds: [CONFIRMED]');
  expect(confirmations).toHaveLength(4);
  expect(await readChanges(system, 'kinds: [CONFIRMED], newestFirst: true')).toEqual(
    confirmations.toReversed(),
  );
});
