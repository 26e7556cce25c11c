import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { startMailServer } from '../delivery/receivers.js';
import { eventually } from '../support/eventually.js';
import { createDatabase, postgresTool } from '../support/postgres.js';
import { startSystem } from '../support/system.js';

// The dump has a batch of one item, whose turn has not come.
const LEFT_WAITING = `
  update aq.batches set reached_count = item_count where finished_on is null;
  insert into aq.deferred_batch_items (batch_id, position, failures, is_problem, cause)
  select id, 1, 7, true, 'A broken row' from aq.batches where finished_on is null;
  insert into aq.students (subject, email) select student, 'ana@example.org' from aq.applications where id = 1
  on conflict (subject) do update set email = excluded.email;
  insert into aq.deliveries (channel, position, event_id) select 'mail', max(position) + 1, 0 from aq.feed;
  insert into aq.unsent_mail values (1, 77, now(), now(), 2);`;

const STATE = `{
  batches(problemsOnly: true) { nodes { id problem { message } items { nodes { outcome reason } } } }
  deliveries { refusedCount }
}`;

test('the deferred items and unsent mail of version 0.2.0 keep their state, and are then dealt with', async () => {
  const url = await createDatabase();
  const dump = readFileSync('test/upgrade/dumps/0.2.0.sql', 'utf8') + LEFT_WAITING;
  await postgresTool('psql', ['--no-psqlrc', '--set=ON_ERROR_STOP=1', url], dump);

  const { ministry, addNode } = await startSystem({ ROLES: 'api', DATABASE_URL: url });

  const { batches, deliveries } = await ministry.request(STATE);
  expect(deliveries).toEqual([{ refusedCount: 1 }]);
  expect(batches.nodes).toMatchObject([
    {
      problem: { message: 'Line 1: A broken row' },
      items: { nodes: [{ outcome: 'PENDING', reason: 'A broken row' }] },
    },
  ]);

  const { settings, mails } = await startMailServer();
  await addNode({ ...settings, ROLES: 'worker', JOB_TYPES: 'workflow-wrap-up' });

  const batch = `{ batch(id: ${batches.nodes[0].id}) { finishedOn appliedCount problem { message } } }`;
  await eventually(async () => (await ministry.request(batch)).batch.finishedOn);
  expect((await ministry.request(batch)).batch).toMatchObject({ appliedCount: 1, problem: null });
  await eventually(() => mails.some(({ text }) => text.includes('<77.1000000001@')));
});
