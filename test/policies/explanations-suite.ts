import { expect, test } from '@jest/globals';
import type { Starter } from '../support/stages.js';
import { refusal } from '../support/steps.js';
import { underStudyGrant, underWeeksAsked } from './explained.js';

const ALL_A_STUDENT_READS = `inputs summary otherSources replacedAnswers { name value note }
  changes { inputs { path before after } } lastChange { inputs summary }
  facts { value } outsideAnswers { variables }`;
const MINISTRY_USED = 'Information that the ministry holds was used as well.';

/** What a student is told of an award, and what they can do about it, on either engine. */
export function explanationsSuite(start: Starter) {
  test('a student is told which answers a fact replaced, and its value only if the schema allows', async () => {
    const system = await underStudyGrant(await start());
    const { id } = await system.apply({
      incomeCents: 1_200_000,
      housing: 'renting',
      rentCents: 900_000,
    });
    await system.answer({ allowedRentCents: 100_000 });
    const rent = 'The ministry reviewed this, and counts no more than $1,000.00.';

    expect(await system.told(id, 'summary replacedAnswers { name value note }')).toEqual({
      summary: [
        "It was worked out from your answers and your offering's terms.",
        `Rent for the term: ${rent}`,
      ],
      replacedAnswers: [{ name: 'rentCents', value: 100_000, note: rent }],
    });

    await system.setFacts(id, { verifiedIncomeCents: 7_654_321 });
    const declined = await system.told(id, ALL_A_STUDENT_READS);
    expect(declined.summary.slice(1)).toEqual([
      'What the ministry holds for “Income last year” is new.',
      'Your application is now declined: Your income is too high for this grant.',
      'Grant went from $2,520.00 to $0.00.',
      'Percent of costs covered went from 60 to none.',
      'Income last year: What the ministry verified or reviewed takes the place of this answer.',
      `Rent for the term: ${rent}`,
    ]);
    expect(declined.lastChange).toBeNull();

    await system.reassess(id);
    await system.reassess(id);
    const unchanged = await system.told(id, ALL_A_STUDENT_READS);
    expect(unchanged.summary[1]).toBe('Your result did not change.');
    expect(unchanged.lastChange.summary).toEqual(declined.summary);
    expect(JSON.stringify([declined, unchanged])).not.toMatch(/7654321|76,543|Secret/);
    expect(
      await system.school.request(`{ application(id: ${id}) { isDeclined declineReason award } }`),
    ).toEqual({ application: { isDeclined: true, declineReason: null, award: { grantCents: 0 } } });
  });

  test('an appeal that is a reason alone has the question asked again, or sets a fact', async () => {
    const system = await underWeeksAsked(await start());
    const { student, ministry } = system;
    const { id } = await system.apply({});
    async function appeal() {
      const { requestAppeal } = await student.request(
        `mutation { requestAppeal(applicationId: ${id}, data: {}, reason: "I meant 24") { id } }`,
      );
      return (facts: object) =>
        ministry.request(
          `mutation ($facts: JSONObject) { approveAppeal(id: ${requestAppeal.id}, facts: $facts) { status } }`,
          { facts },
        );
    }
    await system.answer({ weeks: 2 }, student);
    expect(await system.told(id)).toEqual({
      summary: [
        "It was worked out from your answers, what you were asked afterwards and your offering's terms.",
      ],
    });

    await system.reassess(id);
    expect((await system.told(id)).summary.slice(1)).toEqual([
      'Your result did not change.',
      MINISTRY_USED,
    ]);

    await (
      await appeal()
    )({ weeks: null });
    await system.answer({ weeks: 24 }, student);
    expect((await system.told(id)).summary.slice(1)).toEqual([
      'Your answer to a question: Weeks of study is 24.',
      'Your application is no longer declined.',
      'Total went from $0.00 to $2,400.00.',
    ]);

    const approve = await appeal();
    await expect(approve({})).rejects.toMatchObject(refusal('BAD_USER_INPUT', 'facts'));
    await approve({ weeks: 30 });
    await approve({ weeks: 40 });
    expect(await system.told(id, 'summary otherSources')).toMatchObject({
      summary: expect.arrayContaining([
        'Information that the ministry holds about your application changed.',
        'Total went from $2,400.00 to $3,000.00.',
      ]),
      otherSources: [MINISTRY_USED],
    });
    const history = `{ application(id: ${id}) { history { kind } } }`;
    const factsSet = async (by = ministry) =>
      (await by.request(history)).application.history.filter(({ kind }) => kind === 'FACTS_SET');
    expect([(await factsSet()).length, await factsSet(student)]).toEqual([2, []]);
  });
}
