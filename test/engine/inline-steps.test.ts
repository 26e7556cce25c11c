import { expect, jest, test } from '@jest/globals';
import { LOAD_DATA_JOB, START_QUEUE, WRAP_UP_JOB } from '../../src/workflow-contract/names.js';
import { underSharedLimit } from '../assessments/awards.js';
import { afterTest } from '../support/after-test.js';
import { built } from '../support/built.js';
import { LONG_POLICY, receiveTask, straight } from '../support/models.js';
import { CancelApplicationDocument } from '../support/operations.generated.js';
import { countRoundTrips } from '../support/round-trips.js';
import {
  API_ONLY,
  firstIs,
  FULL_RUN,
  movesOf,
  startEmbedded as start,
  type System,
  without,
} from '../support/stages.js';

const { loadDataWorker } = await built('workers/load-assessment-data.js');

/** Returns a function that gives the queue of every job since, also of those that have left. */
async function watchJobs({ sql }: System) {
  await sql(`
    create table public.seen_jobs (id serial, queue text);
    create function public.see_job() returns trigger language plpgsql as
      $$ begin insert into public.seen_jobs (queue) values (new.queue); return null; end $$;
    create trigger see_job after insert on aq.jobs for each row execute function public.see_job()`);
  return async () =>
    (await sql('select queue from seen_jobs order by id')).map(({ queue }) => queue);
}

test('an assessment takes one job and three commits, and its history is whole', async () => {
  const system = await start();
  const jobs = await watchJobs(system);

  const { assessments } = await system.finished((await system.submit()).id);

  expect(assessments.map(movesOf)).toEqual([FULL_RUN]);
  expect(await jobs()).toEqual([START_QUEUE]);
  const commits = await system.sql(
    `select xmin::text from aq.assessment_events union select xmin::text from aq.workflow_instances
     union select xmin::text from aq.application_events union select xmin::text from aq.notifications`,
  );
  expect(commits).toHaveLength(3);
});

test('running an assessment takes two round trips, and one more under a yearly limit', async () => {
  const system = await start();
  const { awarded } = await underSharedLimit(system);
  /** A first run fills the node's caches. */
  async function roundTripsOf(assess: () => Promise<unknown>) {
    await assess();
    return countRoundTrips('workflow_instances_id_seq', assess);
  }

  expect(await roundTripsOf(async () => system.finished((await system.submit()).id))).toBe(2);
  expect(await roundTripsOf(() => awarded({ wanted: 1_000 }))).toBe(3);
});

test.each([LOAD_DATA_JOB, WRAP_UP_JOB])(
  'a node that does not serve %s leaves a job for one that does',
  async (type) => {
    const system = await start(without(type));
    const jobs = await watchJobs(system);
    const { id } = await system.submit();
    await system.waitFor(id, firstIs('IN_PROGRESS'));
    expect(await jobs()).toEqual([START_QUEUE, type]);

    await system.addNode();

    expect((await system.finished(id)).assessments.map(movesOf)).toEqual([FULL_RUN]);
  },
);

test('a policy that waits is In progress meanwhile, and one that is long gets a job of its own', async () => {
  const system = await start();
  const waits = await system.offeringUnder(straight('waits', receiveTask('wait', 'go', '="key"')));
  const long = await system.offeringUnder(LONG_POLICY);
  const jobs = await watchJobs(system);

  const { assessments } = await system.finished((await system.submit({ offeringId: long })).id);
  expect(assessments).toMatchObject([{ result: { totalCents: 192_000 } }]);
  expect((await jobs()).slice(0, 2)).toEqual([START_QUEUE, LOAD_DATA_JOB]);

  const { id } = await system.submit({ offeringId: waits });
  expect((await system.waitFor(id, firstIs('IN_PROGRESS'))).status).toBe('IN_PROGRESS');
});

test('a cancellation during the inline steps does not wait for them, and wins', async () => {
  const system = await start(API_ONLY);
  const { id } = await system.submit();
  const { handle } = loadDataWorker;
  const load = jest.spyOn(loadDataWorker, 'handle').mockImplementationOnce(async (tx, jobs) => {
    await system.student.request(CancelApplicationDocument, { id });
    return handle(tx, jobs);
  });
  afterTest(() => load.mockRestore());

  await system.addNode();

  const { assessments } = await system.finished(id);
  expect(assessments.map(movesOf)).toEqual([
    ['CREATED', 'QUEUED', 'CANCELLATION_REQUESTED', 'CANCELLATION_QUEUED', 'CANCELLED'],
  ]);
  expect(await system.sql('select from aq.award_changes')).toEqual([]);
});
