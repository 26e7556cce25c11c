import { expect, test } from '@jest/globals';
import { fromTaxAgency } from '../policies/grants.js';
import { eventually } from '../support/eventually.js';
import type { Starter } from '../support/stages.js';
import { refusal } from '../support/steps.js';
import { askIncome, asking, underTasks } from './asking.js';

/** Messages that nothing took, on either engine. */
export function messagesSuite(start: Starter) {
  test('an answer that came too early is listed, shown on its assessment, and can be sent again', async () => {
    const system = await underTasks(
      await start({ RETRY_AFTER_SECONDS: '1' }),
      asking(askIncome(), fromTaxAgency),
    );
    const { ministry } = system;
    const { application, task } = await system.asked();
    const publish = (key: string, income: number, seconds: number) =>
      ministry.request(`mutation { publishMessage(input: { name: "income", correlationKey: "${key}",
        variables: { income: ${income} }, timeToLiveSeconds: ${seconds} }) }`);
    const expired = async (filter = '') =>
      (
        await ministry.request(
          `{ expiredMessages(first: 9 ${filter}) { nodes { id correlationKey variables } } }`,
        )
      ).expiredMessages.nodes;
    const waitsSeenBy = async (by = ministry) =>
      (
        await by.request(`{ application(id: ${application.id}) { currentAssessment {
          waitsFor { kind elementId name correlationKey missedMessage { id } } } } }`)
      ).application.currentAssessment.waitsFor;

    await publish('still-alive', 1, 3600);
    await publish(application.number, 7, 0);
    await publish('nobody', 2, 0);
    await system.complete(task, { income: 0 });

    await eventually(async () => (await expired()).length === 2);
    const [stray, early] = await expired();
    expect(early).toMatchObject({ correlationKey: application.number, variables: { income: 7 } });
    expect(await expired('correlationKey: "nobody"')).toEqual([stray]);
    expect(await expired('name: "income" correlationKey: "nobody"')).toEqual([stray]);
    expect(await expired('name: "other"')).toEqual([]);
    await eventually(async () => {
      await system.node.schedulers.retry.tick();
      return (await waitsSeenBy()).length > 0;
    });
    expect(await waitsSeenBy()).toEqual([
      {
        kind: 'MESSAGE',
        elementId: 'await-income',
        name: 'income',
        correlationKey: application.number,
        missedMessage: { id: early.id },
      },
    ]);
    expect(await waitsSeenBy(system.student)).toMatchObject([{ missedMessage: null }]);

    const resend = () =>
      ministry.request(`mutation { resendMessage(id: ${early.id}, note: "Too early") }`);
    await Promise.allSettled([resend(), resend()]);

    expect((await system.finished(application.id)).award).toEqual({ totalCents: 7 });
    await expect(resend()).rejects.toMatchObject(refusal('NOT_FOUND'));
    expect(
      await system.sql(`select target, note from aq.records where action = 'resendMessage'`),
    ).toEqual([{ target: 'income', note: 'Too early' }]);
    // The copy was delivered, so it is not listed when its own time ends.
    await system.sql(`update aq.messages set expires_at = now() - interval '1 minute'`);
    await eventually(async () => (await expired()).length > 1);
    expect(await expired()).toMatchObject([stray, { correlationKey: 'still-alive' }]);
  });
}
