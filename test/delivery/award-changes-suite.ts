import { expect, test } from '@jest/globals';
import { fromAnswers, grantOf, rates, underGrant } from '../policies/grants.js';
import type { Starter, System } from '../support/stages.js';

const ALL_KINDS = 'kinds: [CHANGED, ACCEPTED, CONFIRMED]';
export const CHANGE = `id cursor kind at applicationId applicationNumber applicationStatus student
  locationCode assessmentId cause before after
  beforeCents afterCents programYear offeringId oldNumber standing`;

export async function readChanges({ ministry }: System, kinds = ALL_KINDS, first = 2) {
  const changes = [];
  for (let after = null, more = true; more;) {
    const { nodes, pageInfo } = (
      await ministry.request(
        `query ($after: String) { awardChanges(first: ${first}, after: $after, ${kinds}) {
          nodes { ${CHANGE} } pageInfo { hasNextPage endCursor } } }`,
        { after },
      )
    ).awardChanges;
    changes.push(...nodes);
    [after, more] = [pageInfo.endCursor, pageInfo.hasNextPage];
  }
  return changes;
}

/** One award is accepted, confirmed, reassessed to the same and then cut. Another is cancelled. */
export async function liveTwoAwards(system: System) {
  const { student, school } = system;
  const steps = await underGrant(system, grantOf(fromAnswers), rates(60));
  const { id } = await steps.awarded({ income: 1 });
  await student.request(`mutation { acceptAssessment(applicationId: ${id}) { id } }`);
  await school.request(`mutation { confirmEnrolment(applicationId: ${id}) { id } }`);
  await steps.reassessed(id);
  await steps.deploy([rates(6)]);
  await steps.reassessed(id);
  const other = await system.newStudent();
  const cancelled = await steps.awarded({ income: 30_000 }, other);
  await other.request(`mutation { cancelApplication(id: ${cancelled.id}) { id } }`);
  return steps;
}

/** The record of awards, on either engine. */
export function awardChangesSuite(start: Starter) {
  test('each change of an award is recorded once and in order, in the query and the subscription', async () => {
    const system = await start();
    const { feedCursor } = await system.ministry.request('{ feedCursor }');
    const live = system.ministry.subscribe(
      `subscription { awardChanged(after: "${feedCursor}", ${ALL_KINDS}) { ${CHANGE} } }`,
    );

    await liveTwoAwards(system);

    const changes = await readChanges(system);
    expect(
      changes.map(({ cause, applicationStatus, before, after }) => [
        cause,
        applicationStatus,
        before?.totalCents,
        after?.totalCents,
      ]),
    ).toEqual([
      ['ORIGINAL_ASSESSMENT', 'ASSESSMENT', undefined, 192_000],
      ['ACCEPTANCE', 'ENROLMENT', 192_000, 192_000],
      ['CONFIRMATION', 'COMPLETED', 192_000, 192_000],
      ['MANUAL_REASSESSMENT', 'COMPLETED', 192_000, 19_200],
      ['ORIGINAL_ASSESSMENT', 'ASSESSMENT', undefined, 32_000],
      ['CANCELLATION', 'CANCELLED', 32_000, undefined],
    ]);
    const heard = await live.until(({ awardChanged }) => awardChanged.after === null);
    expect(heard.map(({ awardChanged }) => awardChanged)).toEqual(changes);
    expect(await readChanges(system, '', 1)).toEqual(
      changes.filter(({ kind }) => kind === 'CHANGED'),
    );
  });
}
