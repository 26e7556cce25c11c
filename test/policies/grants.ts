import {
  businessRuleTask,
  callActivity,
  receiveTask,
  scriptTask,
  straight,
  tag,
} from '../support/models.js';
import { eventually } from '../support/eventually.js';
import type { System } from '../support/stages.js';

/** A table from income to a percentage. Its rules are `low` and `high`. */
export function rates(low: number | string, high = 10, threshold = 25_000) {
  const text = (name: string, content: string) => tag(name, {}, tag('text', {}, content));
  const rule = (id: string, test: string, percent: number | string) =>
    tag('rule', { id }, text('inputEntry', test) + text('outputEntry', String(percent)));
  const table =
    tag('input', { label: 'Income' }, text('inputExpression', 'income')) +
    tag('output', { name: 'percent' }) +
    rule('low', `&lt; ${threshold}`, low) +
    rule('high', `&gt;= ${threshold}`, high);
  const definitions = {
    xmlns: 'https://www.omg.org/spec/DMN/20191111/MODEL/',
    id: 'rates-file',
    name: 'Rates',
    namespace: 'test',
  };
  const decision = tag('decision', { id: 'rates', name: 'Rates' }, tag('decisionTable', {}, table));
  return { name: 'rates.dmn', xml: tag('definitions', definitions, decision) };
}

export const grantOf = (...first: ReturnType<typeof scriptTask>[]) =>
  straight(
    'grant',
    ...first,
    businessRuleTask('find-percent', 'rates', 'percent'),
    scriptTask('award', '={totalCents: offering.tuitionCents * percent / 100}', 'result'),
  );

export const fromAnswers = scriptTask('read-income', '=data.income', 'income');
export const fromTaxAgency = receiveTask('await-income', 'income', '=applicationNumber');
export const wrapper = straight('wrapper', callActivity('call-grant', 'grant'));

const DEPLOY = `mutation ($resources: [ResourceInput!]!, $policy: PolicyInput, $note: String, $alsoChanges: [String!]) {
  deployWorkflows(resources: $resources, policy: $policy, note: $note, alsoChanges: $alsoChanges) { releases { programYear version } } }`;

/** Deploys the files as the policy of the year `wrapper`, and gives the steps that tests of policies take. */
export async function underGrant(system: System, ...resources: { name: string; xml: string }[]) {
  const { ministry } = system;
  const deploy = async (files: object[], more = {}) =>
    (await ministry.request(DEPLOY, { resources: files, ...more })).deployWorkflows.releases;
  await deploy([wrapper, ...resources], {
    policy: { programYear: 'wrapper', processId: 'wrapper' },
  });
  const offeringId = await system.createOffering({ programYear: 'wrapper' });
  const apply = (data: object, by = system.student) => system.submit({ offeringId, data }, by);
  /** On Camunda the release is found by the retry scheduler. */
  async function settled(id: string) {
    await system.finished(id);
    return eventually(async () => {
      await system.node.schedulers.retry.tick();
      const { assessments } = await system.read(id);
      return assessments.at(-1)!.policyVersion !== null && assessments.at(-1)!;
    });
  }
  return {
    deploy,
    apply,
    settled,
    awarded: async (data: object, by = system.student) =>
      system.finished((await apply(data, by)).id),
    async reassessed(id: string) {
      await ministry.request(
        `mutation { reassessApplication(applicationId: ${id}, note: "Secret") { id } }`,
      );
      return settled(id);
    },
    explain: async (assessmentId: string, selection: string, by = ministry) =>
      (await by.request(`{ assessment(id: ${assessmentId}) { explanation { ${selection} } } }`))
        .assessment.explanation,
    tell: ({ number }: { number: string }, income: number) =>
      ministry.request(
        `mutation { publishMessage(input: { name: "income", correlationKey: "${number}", variables: { income: ${income} } }) }`,
      ),
    /** Starts a preview, and reads it once it has finished. */
    async preview(files: object[] | undefined, selection = '') {
      const { previewPolicy } = await ministry.request(
        'mutation ($files: [ResourceInput!]) { previewPolicy(programYear: "wrapper", resources: $files) { id } }',
        { files },
      );
      const query = `{ policyPreview(id: ${previewPolicy.id}) {
        id finishedOn failure changedCount unchangedCount undecidedCount differences ${selection} } }`;
      await eventually(
        async () =>
          (await ministry.request(`{ policyPreview(id: ${previewPolicy.id}) { finishedOn } }`))
            .policyPreview.finishedOn,
      );
      return (await ministry.request(query)).policyPreview;
    },
  };
}
