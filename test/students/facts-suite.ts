import { expect, test } from '@jest/globals';
import { barrierAtStatus } from '../support/barrier.js';
import { eventually } from '../support/eventually.js';
import { type Starter, statusesOf, type System } from '../support/stages.js';
import { SIN } from '../support/steps.js';
import { FACTS_SCHEMA, LIMIT, NEXT_YEAR, underGrant } from './people.js';

const loaded = (system: System, count: number) =>
  eventually(async () => (await system.waitingForMessage()) === count);

/** How facts and merges reach assessments that are under way, on either engine. */
export function factsSuite(start: Starter) {
  test('new facts replace an assessment that is stuck for them, and one that waits', async () => {
    const system = await underGrant(await start());
    const { student, apply, setFacts, waitFor, release } = system;
    const stuck = await apply(student, { data: { needs: 'income', wanted: 0 } });
    // On Camunda it is the retry scheduler that finds an incident.
    await eventually(async () => {
      await system.node.schedulers.retry.tick();
      return (await system.read(stuck.id)).problem;
    });
    const waiting = await apply(student, { programYear: NEXT_YEAR, data: { ticket: 't' } });
    await loaded(system, 1);

    await setFacts(stuck.id, { income: 5 }, 'STUDENT', await system.as('integration'));
    await waitFor(waiting.id, ({ assessments: [first] }) => first.status === 'CANCELLED');
    await release('t');

    for (const after of await system.settled(stuck, waiting)) {
      expect(statusesOf(after)).toEqual(['CANCELLED', 'COMPLETED']);
      expect(after).toMatchObject({ problem: null, award: { read: { income: 5 } } });
    }
  });

  test('appeals that set one fact can be reversed in any order, and leave none of their values', async () => {
    const system = await underGrant(await start());
    const { student, ministry, awarded, setFacts, factsRead, idle } = system;
    const [autumn, winter] = [await awarded(student), await awarded(student, { term: 'winter' })];
    await setFacts(autumn.id, { income: 9 });
    async function approved({ id }: { id: string }, facts: string) {
      await idle();
      const { requestAppeal: appeal } = await student.request(
        `mutation { requestAppeal(applicationId: ${id}, data: {}, reason: "Wrong") { id } }`,
      );
      await ministry.request(
        `mutation { approveAppeal(id: ${appeal.id}, facts: ${facts}) { id } }`,
      );
      return appeal.id;
    }
    const reverse = (id: string) =>
      ministry.request(`mutation { reverseAppeal(id: ${id}, note: "Forged") { id } }`);
    const first = await approved(autumn, '{ income: 1, rent: 2, load: 3 }');
    const second = await approved(winter, '{ income: 5, rent: 2 }');

    await reverse(first);
    expect(await factsRead(winter)).toEqual([{ income: 5, rent: 2 }]);
    await reverse(second);
    expect(await factsRead(winter)).toEqual([{ income: 9 }]);
  });

  test('reversing an appeal restores the facts that were set with it, but not one that has changed since', async () => {
    const system = await underGrant(await start());
    const { student, ministry, awarded, setFacts, factsRead, idle } = system;
    const [autumn, winter] = [await awarded(student), await awarded(student, { term: 'winter' })];
    await setFacts(autumn.id, { income: 9, disabled: false });
    await idle();
    const { requestAppeal: appeal } = await student.request(
      `mutation { requestAppeal(applicationId: ${autumn.id}, data: {}, reason: "Wrong") { id } }`,
    );
    await ministry.request(
      `mutation { approveAppeal(id: ${appeal.id}, facts: { income: 1, disabled: null, rent: 2, load: 3 }) { id } }`,
    );
    await setFacts(autumn.id, { load: 4 });
    expect(await factsRead(winter)).toEqual([{ income: 1, rent: 2, load: 4 }]);

    await ministry.request(`mutation { reverseAppeal(id: ${appeal.id}, note: "Forged") { id } }`);

    expect(await factsRead(autumn, winter)).toEqual(
      Array(2).fill({ income: 9, disabled: false, load: 4 }),
    );
  });

  test("a policy adds a missing fact of the year for the student's other terms, and never changes one", async () => {
    const system = await underGrant(await start());
    const { student, awarded, settled, person } = system;
    await system.setSchema('factsSchema', FACTS_SCHEMA);
    const autumn = await awarded(student, { data: { wanted: 0 } });
    const winter = await awarded(student, { data: { wanted: 0, learn: { income: 1, load: 60 } } });
    await system.idle();
    const summer = await awarded(student, { data: { wanted: 0, learn: { income: 2 } } });

    const after = await settled(autumn, winter, summer);
    expect(after[0].assessments).toMatchObject([
      { result: { read: {} } },
      { trigger: 'RELATED_APPLICATION_CHANGED', result: { read: { income: 1 } } },
    ]);
    expect(after[2].award?.read).toEqual({ income: 1 });
    expect((await person('student-1')).factsByScope).toMatchObject([{ value: 1, scope: 'YEAR' }]);
  });

  test('terms that add one fact at once, on two nodes, end with one value', async () => {
    const system = await underGrant(await start());
    const { student, apply, offering } = system;
    await system.addNode();
    await system.setSchema('factsSchema', FACTS_SCHEMA);
    const offeringIds = [await offering(), await offering(), await offering()];

    const terms = await Promise.all(
      offeringIds.map((offeringId, income) =>
        apply(student, { offeringId, data: { wanted: 1_000, learn: { income } } }),
      ),
    );

    const after = await system.settled(...terms);
    const [{ value: income }] = (await system.person('student-1')).factsByScope;
    for (const { award } of after.filter((_, index) => index !== income))
      expect(award?.read).toEqual({ income });
    expect((await system.totals(...terms)).sort()).toEqual([1_000, 1_000, 800]);
  });

  test('a result that is being saved during a merge is brought within the limit', async () => {
    const system = await underGrant(await start());
    const { signIn, awarded, apply, setSin } = system;
    const [ana, again] = [await signIn('ana'), await signIn('again')];
    const first = await awarded(ana, { sin: SIN, data: { wanted: 2_000 } });
    await setSin(again, SIN);
    await system.releaseStudent('again');
    const wrapUp = await barrierAtStatus(system.databaseUrl, 'Completed');
    const second = await apply(again);
    await wrapUp.waiting();

    const merging = system.merge(['ana', 'again']);
    await wrapUp.waiting(2);
    await wrapUp.release();

    await merging;
    expect(await system.totals(first, second)).toEqual([2_000, LIMIT - 2_000]);
  });

  test('a result that was begun before a merge is worked out again after it', async () => {
    const system = await underGrant(await start());
    const { signIn, awarded, apply, setSin, release } = system;
    const [ana, again] = [await signIn('ana'), await signIn('again')];
    const first = await awarded(ana, { sin: SIN, data: { wanted: 2_000 } });
    await setSin(again, SIN);
    await system.releaseStudent('again');
    const second = await apply(again, { data: { ticket: 't' } });
    await loaded(system, 1);

    await system.merge(['ana', 'again']);
    await release('t');
    await system.waitFor(second.id, ({ assessments: [only] }) => only.history.length > 4);
    await release('t');

    expect(await system.totals(first, second)).toEqual([2_000, LIMIT - 2_000]);
  });
}
