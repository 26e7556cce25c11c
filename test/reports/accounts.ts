import { scriptTask, straight } from '../support/models.js';
import { AcceptDocument, ConfirmDocument } from '../support/operations.generated.js';
import type { TestClient } from '../support/client.js';

export const YEAR = 'accounts';

/** A grant in cents under a yearly limit of 1,000, and a loan in dollars that is one level down. */
export const policyWith = (loanDollars: number) =>
  straight(
    YEAR,
    scriptTask(
      'award',
      `={grantCents: min(data.need, 1000 - sum(concatenate([0], earlierAwards.result.grantCents))),
         parts: {loan: ${loanDollars}}, incomeCents: 77, weeks: 3}`,
      'result',
    ),
  );

export const RESULT_SCHEMA = {
  type: 'object',
  properties: {
    grantCents: { type: 'integer', title: 'Grant', 'x-main': true },
    parts: { type: 'object', properties: { loan: { type: 'number', 'x-unit': 'dollars' } } },
    incomeCents: { type: 'integer', 'x-personal': true },
    weeks: { type: 'integer' },
  },
};

/** Gives the system the year `accounts`, and the steps that tests of the accounts take. */
export async function withAccounts(system) {
  const { ministry, school, finished } = system;
  await ministry.request(
    `mutation ($resources: [ResourceInput!]!, $policy: PolicyInput) {
      deployWorkflows(resources: $resources, policy: $policy) { processIds } }`,
    {
      resources: [policyWith(10.07)],
      policy: {
        programYear: YEAR,
        processId: YEAR,
        resultSchema: RESULT_SCHEMA,
        schoolFields: ['parts'],
      },
    },
  );
  const offeringId = await system.createOffering({ programYear: YEAR });

  /** Takes a new application as far as the status. */
  async function award(status: string, data: object, by?: TestClient, given = {}) {
    const student = by ?? (await system.newStudent());
    const { id } = await finished(
      (await system.submit({ offeringId, data, ...given }, student)).id,
    );
    if (status !== 'ASSESSMENT') await student.request(AcceptDocument, { id });
    if (status === 'COMPLETED') await school.request(ConfirmDocument, { id });
    return id;
  }

  return {
    ...system,
    offeringId,
    award,
    mutate: (by: TestClient, mutation: string, selection = '{ status }') =>
      by.request(`mutation { done: ${mutation} ${selection} }`).then(({ done }) => done),
    setYear: (input: string, year = YEAR) =>
      ministry.request(
        `mutation { setProgramYear(programYear: "${year}", input: { ${input} }, note: "Why") { isOpen } }`,
      ),
    async changes(filter = '', by = ministry) {
      const { awardChanges } = await by.request(`{
        awardChanges(first: 200, kinds: [CHANGED, ACCEPTED, CONFIRMED, STANDING], ${filter}) { nodes {
          at kind cause applicationId applicationStatus programYear offeringId standing after beforeCents afterCents } } }`);
      return awardChanges.nodes;
    },
    totals: async (groupBy: string[] = [], by = ministry) =>
      (
        await by.request(
          `query ($groupBy: [String!]!) { awardTotals(programYear: "${YEAR}", groupBy: $groupBy) { key count amounts } }`,
          { groupBy },
        )
      ).awardTotals,
  };
}
