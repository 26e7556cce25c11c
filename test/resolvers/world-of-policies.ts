import { fromAnswers, grantOf, rates, underGrant } from '../policies/grants.js';
import { eventually } from '../support/eventually.js';
import { scriptTask, straight, userTask } from '../support/models.js';
import type { startWithSteps } from '../support/steps.js';
import { incomeForm } from '../tasks/asking.js';

type System = Awaited<ReturnType<typeof startWithSteps>>;

/** Adds releases, explanations and previews to the world. Returns their operations' arguments. */
export async function addReleases(system: System, note: string) {
  const { ministry } = system;
  const schema = { type: 'object', additionalProperties: true };
  const { deploy, awarded, preview } = await underGrant(system, grantOf(fromAnswers), rates(60));
  const policy = { programYear: 'wrapper', processId: 'wrapper' };
  await deploy([rates(50)], {
    note,
    policy: {
      ...policy,
      answersSchema: { ...schema, properties: { income: {} } },
      offeringSchema: schema,
      factsSchema: {
        ...schema,
        properties: { verified: { 'x-replaces': 'income', 'x-student-sees': true } },
      },
      resultSchema: schema,
    },
  });
  const { id } = await awarded({ income: 1 });
  // The ministry's facts are among the inputs, and among the changes, that a student must not read.
  await ministry.request(
    `mutation { setFacts(applicationId: ${id}, facts: { finding: "${note}", verified: 2 }, note: "${note}") { id } }`,
  );
  await system.finished(id);
  await system.edit(id, { income: 30_000 });
  await system.finished(id);
  const previewed = async (high) => (await preview([rates(50, high)])).id;
  let percent = 10;
  async function deployed() {
    await system.finished(id);
    const files = [rates(50, ++percent)];
    const { id: previewId } = await preview(files);
    await deploy(files);
    return { previewId, note };
  }
  const { reassessPreviewed: batch } = await ministry.request(
    `mutation { reassessPreviewed(previewId: ${(await deployed()).previewId}, note: "${note}") { id } }`,
  );
  await system.batchFinished(batch.id);
  await system.finished(id);
  const changed = await previewed(20);
  const { policyReleases } = await ministry.request(
    '{ policyReleases(programYear: "wrapper") { nodes { models { fileId } } } }',
  );
  return {
    formSchema: () => ({ resource: { name: 'empty.json', xml: '{ "type": "object" }' } }),
    modelFile: () => ({ id: policyReleases.nodes[0].models[0].fileId }),
    policyReleases: () => ({ programYear: 'wrapper', first: 5 }),
    restorePolicy: () => ({ programYear: 'wrapper', version: 2, note }),
    policyPreview: () => ({ id: changed }),
    policyPreviews: () => ({ first: 5 }),
    previewPolicy: () => ({ programYear: 'wrapper', resources: [rates(40)] }),
    async cancelPreview() {
      return { id: await previewed(30) };
    },
    reassessPreviewed: deployed,
  };
}

/** Adds a task for each audience, open and answered, and a message that expired. */
export async function addTasks(system: System, note: string, beginning: string) {
  const { student, school, ministry } = system;
  const ask = (groups: string) =>
    userTask(`ask-${groups}`, {
      groups,
      formId: 'income',
      inputs: { hint: '=1' },
      dueDate: '=now() + duration("P1D")',
    });
  await ministry.request(
    'mutation ($form: ResourceInput!) { deployWorkflows(resources: [$form]) { processIds } }',
    { form: incomeForm },
  );
  const { name, xml } = straight(
    'asking',
    ...['student', 'institution', 'ministry'].map(ask),
    scriptTask('award', '={totalCents: income}', 'result'),
  );
  await system.offeringUnder({
    name,
    xml: xml.replaceAll('dueDate=', 'followUpDate="=now()" dueDate='),
  });
  const variables = { income: 1 };

  /** A new application whose first tasks these have answered, and its open task if it has one. */
  async function answeredBy(...clients: (typeof student)[]) {
    const offeringId = await system.createOffering({ programYear: 'asking' });
    const { id: applicationId } = await system.submit({ offeringId });
    const open = (index: number) =>
      eventually(async () => {
        const query = `{ application(id: ${applicationId}) { tasks { id } } }`;
        return (await ministry.request(query)).application.tasks[index]?.id;
      });
    for (const [index, client] of clients.entries()) {
      await client.request(
        `mutation { completeTask(id: ${await open(index)}, variables: { income: 1 }) { id } }`,
      );
    }
    return { applicationId, id: await open(Math.min(clients.length, 2)) };
  }
  await answeredBy();
  await answeredBy(student, school);
  await answeredBy(student, school);
  const done = await answeredBy(student, school, ministry);
  await system.finished(done.applicationId);
  const forSchool = async () => ({ id: (await answeredBy(student)).id });
  async function claimed() {
    const { id } = await forSchool();
    await school.request(`mutation { claimTask(id: ${id}) { id } }`);
    return { id };
  }
  const task = await claimed();

  async function expired(name: string, correlationKey: string) {
    await ministry.request(
      `mutation { publishMessage(input: { name: "${name}", correlationKey: "${correlationKey}", timeToLiveSeconds: 0 }) }`,
    );
    const query = '{ expiredMessages(first: 1) { nodes { id } } }';
    return (await ministry.request(query)).expiredMessages.nodes[0].id;
  }
  await expired('release', 'held');
  await expired('other', 'none');

  return {
    task: () => task,
    tasks: () => ({ first: 5 }),
    taskChanged: () => ({ applicationId: done.applicationId, after: beginning }),
    completeTask: async () => ({ ...(await forSchool()), variables }),
    claimTask: forSchool,
    releaseTask: claimed,
    expiredMessages: () => ({ first: 5 }),
    resendMessage: async () => ({ id: await expired('other', 'none'), note }),
  };
}
