import { asResources, readPolicyFiles } from '../../src/cli/policy-files.js';
import { eventually } from '../support/eventually.js';
import { gateway, bpmn, chain, end, flow, scriptTask, start, userTask } from '../support/models.js';
import type { startSystem } from '../support/system.js';

type System = Awaited<ReturnType<typeof startSystem>>;

const DEPLOY = `mutation ($resources: [ResourceInput!]!, $policy: PolicyInput) {
  deployWorkflows(resources: $resources, policy: $policy) { processIds } }`;

/** The steps that tests of explanations take, in a year with this policy. */
async function under(system: System, resources: object[], policy: object) {
  const { ministry, student } = system;
  const programYear = 'explained';
  await ministry.request(DEPLOY, { resources, policy: { programYear, ...policy } });
  const openTask = (by = ministry) =>
    eventually(async () => (await by.request('{ tasks { nodes { id } } }')).tasks.nodes[0]);
  return {
    ...system,
    openTask,
    apply: async (data: object, name = 'Baking', by = student) =>
      system.submit({ offeringId: await system.createOffering({ name, programYear }), data }, by),
    answer: async (variables: object, by = ministry) =>
      by.request(
        `mutation ($variables: JSONObject) { completeTask(id: ${(await openTask(by)).id}, variables: $variables) { id } }`,
        { variables },
      ),
    setFacts: (id: string, facts: object) =>
      ministry.request(
        `mutation ($facts: JSONObject!) { setFacts(applicationId: ${id}, facts: $facts, note: "Secret") { id } }`,
        { facts },
      ),
    reassess: (id: string) =>
      ministry.request(
        `mutation { reassessApplication(applicationId: ${id}, note: "Secret") { id } }`,
      ),
    /** What the student reads of the application's award, once it has one. */
    async told(id: string, selection = 'summary') {
      const { currentAssessment } = await system.finished(id);
      const query = `{ assessment(id: ${currentAssessment.id}) { explanation { ${selection} } } }`;
      return (await student.request(query)).assessment.explanation;
    },
  };
}

/** The policy of examples/policy, whose schema marks a verified income and an allowed rent. */
export async function underStudyGrant(system: System) {
  const { models, settings } = await readPolicyFiles(['examples/policy']);
  return under(system, asResources(models), { processId: 'policy-2027', ...settings });
}

/** A policy that asks the student for a number of weeks once, keeps it as a fact, and declines a short course. */
export function underWeeksAsked(system: System) {
  const form = {
    properties: {
      weeks: { title: 'Weeks of study', type: 'integer' },
      pace: { title: 'Pace', oneOf: [{ const: 'F', title: 'Full time' }], default: 'F' },
    },
    required: ['weeks'],
  };
  const ask = userTask('ask', {
    groups: 'student',
    formId: 'weeks',
    outputs: { facts: '=context put(facts, "weeks", weeks)' },
  });
  const award = `=if facts.weeks > 11 then { totalCents: facts.weeks * 10000 }
    else { totalCents: 0, declineReason: "Your course is too short." }`;
  const model = bpmn(
    'by-weeks',
    chain(start(), gateway('exclusive', 'is-known', 'award')),
    flow('is-known', 'ask', '=facts.weeks = null'),
    flow('is-known', 'award'),
    chain(ask, scriptTask('award', award, 'result'), end()),
  );
  const files = [model, { name: 'weeks.form.json', xml: JSON.stringify(form) }];
  return under(system, files, { processId: 'by-weeks' });
}
