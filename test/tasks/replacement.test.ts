import { expect, test } from '@jest/globals';
import { CANCEL_QUEUE } from '../../src/workflow-contract/names.js';
import { fromTaxAgency } from '../policies/grants.js';
import { built } from '../support/built.js';
import { eventually } from '../support/eventually.js';
import { receiveTask, scriptTask, userTask } from '../support/models.js';
import { startEmbedded, without } from '../support/stages.js';
import { askIncome, asking } from './asking.js';
import { replaceable, replacementSuite, review } from './replacement-suite.js';

const { pruneEngineState } = await built('engine/embedded/prune.js');

replacementSuite(startEmbedded);

test('an earlier answer that a stopped node had yet to give is given by another', async () => {
  const system = await replaceable(await startEmbedded(), asking(askIncome(), review));
  await system.complete(await system.nextTask(), { income: 7 });
  await system.sql(`
    create function put_off() returns trigger language plpgsql as
      $$ begin new.available_at = 'infinity'; new.leased_by = null; return new; end $$;
    create trigger put_off before insert on aq.jobs for each row
      when (new.queue = 'engine:answers') execute function put_off()`);
  await system.replace();
  await eventually(async () => (await system.tasksOf(system.application.id)).length === 3);
  expect(await system.openTasks()).toEqual([]);

  await system.node.stop();
  await system.sql(`update aq.jobs set available_at = now()`);
  await system.addNode();

  expect(
    await eventually(
      async () => (await system.sql('select name from aq.tasks where closed_on is null'))[0],
    ),
  ).toEqual({ name: 'Do review' });
});

test('messages that were taken are given again in order, however old they are', async () => {
  const system = await replaceable(
    await startEmbedded(),
    asking(
      userTask('first', { inputs: { round: '=facts.round' } }),
      fromTaxAgency,
      scriptTask('keep', '=income', 'tens'),
      receiveTask('await-more', 'income', '=applicationNumber'),
      scriptTask('join', '=tens * 10 + income', 'income'),
      review,
    ),
  );
  await system.complete(await system.nextTask());
  await system.tell(system.application, 1);
  await system.replace();
  await system.tell(system.application, 2);
  expect(await system.nextTask()).toMatchObject({ name: 'Do review' });

  await system.replace({ round: 2 });
  const first = await system.nextTask();
  await system.sql(`update aq.messages set expires_at = now() - interval '1 day'`);
  await pruneEngineState({ query: system.sql }, 0);
  await system.complete(first);

  expect(await system.reviewed()).toEqual({ totalCents: 12 });
  await pruneEngineState({ query: system.sql }, 0);
  expect(await system.instances()).toEqual([]);
});

test('a message that was taken reaches neither another application nor a retry afresh', async () => {
  const system = await replaceable(
    await startEmbedded(),
    asking(receiveTask('await-income', 'income', '="shared"'), review),
  );
  const waiting = (count: number) =>
    eventually(
      async () =>
        (await system.waitingForMessage()) === count &&
        (await system.sql('select from aq.jobs')).length === 0,
    );
  await system.tell({ number: 'shared' }, 7);
  await system.nextTask();
  const other = await system.apply({}, await system.newStudent());
  await waiting(1);

  await system.replace();
  expect(await system.nextTask()).toMatchObject({ name: 'Do review' });
  await system.retryAfresh();
  await waiting(2);

  expect([await system.tasksOf(other.id), await system.openTasks()]).toEqual([[], []]);
});

test('a message that lets the replaced workflow end before it is cancelled is given again', async () => {
  const system = await replaceable(
    await startEmbedded(without(CANCEL_QUEUE)),
    asking(fromTaxAgency),
  );
  await eventually(system.waitingForMessage);
  await system.replace();
  await system.tell(system.application, 7);
  await eventually(async () => (await system.instances())[0].status === 'completed');

  await system.addNode();

  expect((await system.finished(system.application.id)).award).toEqual({ totalCents: 7 });
});
