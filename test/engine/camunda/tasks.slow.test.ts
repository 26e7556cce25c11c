import { describe, expect, test } from '@jest/globals';
import supertest from 'supertest';
import { fromTaxAgency } from '../../policies/grants.js';
import { eventually } from '../../support/eventually.js';
import {
  boundary,
  bpmn,
  catchEvent,
  chain,
  end,
  message,
  scriptTask,
  serviceTask,
  start,
  timer,
  userTask,
} from '../../support/models.js';
import { refusal } from '../../support/steps.js';
import { sdkClients } from '../../support/zeebe.js';
import { askIncome, asking, award, underTasks } from '../../tasks/asking.js';
import { messagesSuite } from '../../tasks/messages-suite.js';
import { replaceable, replacementSuite, review } from '../../tasks/replacement-suite.js';
import { tasksSuite } from '../../tasks/tasks-suite.js';
import { useBroker } from './broker.js';
import { forbidden, startProxy } from './proxy.js';

const broker = useBroker();

describe('tasks, on Camunda', () => tasksSuite(broker.start));
describe('messages, on Camunda', () => messagesSuite(broker.start));
describe('replaced assessments, on Camunda', () => replacementSuite(broker.start));

async function behindProxy(...files: { name: string; xml: string }[]) {
  const proxy = await startProxy(broker);
  const node = await broker.start({ ...proxy.settings, RETRY_AFTER_SECONDS: '0' });
  const system = await underTasks(node, ...files);
  const problemOf = (id: string, isWanted = (problem) => problem) =>
    eventually(async () => {
      await system.node.schedulers.retry.tick();
      const { problem } = await system.read(id);
      return isWanted(problem) && (problem?.message ?? true);
    });
  return { ...system, proxy, problemOf };
}

const interruptible = bpmn(
  'grant',
  chain(start(), askIncome('student'), award, end()),
  chain(boundary('stop', 'ask', message('stop', '="all"')), fromTaxAgency, 'award'),
);
const interrupt = () =>
  sdkClients(broker).zeebe.publishMessage({ name: 'stop', correlationKey: 'all', variables: {} });
const delivered = ({ sql }) =>
  eventually(async () => (await sql('select from aq.camunda_answers')).length === 0);

const reviewForm = {
  id: 'review',
  components: [{ type: 'number', key: 'income', label: 'Income', validate: { required: true } }],
};

test('an answer is taken while Camunda is down, and gives the award once it is back', async () => {
  const system = await behindProxy(asking(askIncome()));
  const { application, task } = await system.asked();
  system.proxy.down();

  expect(await system.complete(task, { income: 4 })).toMatchObject({ status: 'ANSWERED' });
  await eventually(
    async () => (await system.sql('select from aq.camunda_answers where attempts > 0')).length,
  );
  await system.proxy.up();

  expect((await system.finished(application.id)).award).toEqual({ totalCents: 4 });
  expect(await system.tasksOf(application.id)).toMatchObject([{ status: 'ANSWERED' }]);
});

test('an answer to a task that Camunda has cancelled is kept, does not count, and its student is told', async () => {
  const system = await behindProxy(interruptible);
  const { application, task } = await system.asked();
  system.proxy.answerRest((path) => (path.endsWith('/search') ? [503, ''] : undefined));
  await interrupt();

  await system.complete(task, { income: 4 }, system.student);
  await delivered(system);

  expect(await system.tasksOf(application.id, system.student)).toMatchObject([
    { status: 'WITHDRAWN', answer: { income: 4 } },
  ]);
  const { notifications } = await system.student.request('{ notifications { nodes { kind } } }');
  expect(notifications.nodes[0]).toEqual({ kind: 'ANSWER_NOT_USED' });
});

test('an answer that had not reached Camunda when new facts came is asked for again', async () => {
  const proxy = await startProxy(broker);
  const node = await broker.start({ ...proxy.settings, BACK_OFF_SECONDS: '1' });
  const system = await replaceable(node, asking(askIncome()));
  proxy.answerRest((path) => (path.endsWith('/completion') ? [503, ''] : undefined));
  await system.complete(await system.nextTask(), { income: 4 });

  await system.replace();
  await system.nextTask();
  proxy.answerRest(undefined);
  await delivered(system);
  await system.replace();

  await system.complete(await system.nextTask(), { income: 5 });
  expect((await system.finished(system.application.id)).award).toEqual({ totalCents: 5 });
});

test('on Camunda, a message that a replaced assessment had taken must be published again', async () => {
  const system = await replaceable(await broker.start(), asking(fromTaxAgency, review));
  await system.tell(system.application, 4);
  await system.nextTask();

  await system.replace();
  await eventually(system.waitingForMessage);
  await system.tell(system.application, 5);

  expect(await system.reviewed()).toEqual({ totalCents: 5 });
});

test.each([
  ['COMPLETED', 'ANSWERED'],
  ['CANCELED', 'WITHDRAWN'],
])('after a lost reply, a task that Camunda comes to show as %s is %s', async (ending, status) => {
  const system = await behindProxy(interruptible);
  const { application, task } = await system.asked();
  const completions = [504, 404, 404];
  const states = ['CREATED', ending];
  system.proxy.answerRest((path) => {
    if (path.endsWith('/completion')) return [completions.shift()!, ''];
    if (/user-tasks\/\d+$/.test(path)) return [200, JSON.stringify({ state: states.shift() })];
  });

  await system.complete(task, { income: 4 }, system.student);
  await delivered(system);

  expect(states).toEqual([]);
  expect(await system.tasksOf(application.id)).toMatchObject([{ status }]);
});

test('a task that ends on Camunda leaves the inbox, but not one that the search merely hides', async () => {
  const system = await behindProxy(interruptible);
  const { application } = await system.asked();
  let checks = 0;
  system.proxy.answerRest((path) => {
    if (path.endsWith('user-tasks/search')) return [200, '{"items":[],"page":{}}'];
    if (/user-tasks\/\d+$/.test(path)) return (checks++, forbidden('READ_USER_TASK'));
  });
  await system.addNode({ ...system.proxy.settings, ROLES: 'worker' });
  await eventually(() => checks > 0);
  expect(await system.inbox(system.student)).toHaveLength(1);

  system.proxy.answerRest(undefined);
  await interrupt();

  await eventually(async () => (await system.inbox(system.student)).length === 0);
  expect((await system.read(application.id)).assessments).toMatchObject([
    { status: 'IN_PROGRESS' },
  ]);
});

test('an answer that Camunda keeps refusing is a problem with its reason, and is not given up', async () => {
  const system = await behindProxy(asking(askIncome(), fromTaxAgency));
  const { application, task } = await system.asked();
  system.proxy.answerRest((path) =>
    path.endsWith('/completion') ? forbidden('UPDATE_USER_TASK') : undefined,
  );

  await system.complete(task, { income: 4 });
  expect(await system.problemOf(application.id)).toContain('UPDATE_USER_TASK');

  system.proxy.answerRest(undefined);
  await system.sql(`update aq.jobs set available_at = now() where kind = 'answer'`);
  await system.problemOf(application.id, (problem) => problem === null);
  expect(await system.waitingForMessage()).toBe(1);
});

test('a task that the searches do not show is a problem that names the permission', async () => {
  const system = await behindProxy(asking(askIncome()));
  system.proxy.answerRest((path) =>
    path.endsWith('user-tasks/search') ? [200, '{"items":[],"page":{}}'] : undefined,
  );
  const { id } = await system.apply({});

  await system.problemOf(id, (problem) => problem?.message.includes('READ_USER_TASK'));
});

test('a .form works however it reached Camunda, and so does one inside the model', async () => {
  const embedded = asking(userTask('ask'));
  embedded.xml = embedded.xml
    .replace('<zeebe:userTask', '<zeebe:formDefinition formKey="camunda-forms:bpmn:inner"/>$&')
    .replace(
      /<(bpmn:)?process [^>]*>/,
      (open, prefix = '') =>
        `${open}<${prefix}extensionElements><zeebe:userTaskForm id="inner">${JSON.stringify(reviewForm)}</zeebe:userTaskForm></${prefix}extensionElements>`,
    );
  const file = { name: 'review.form', xml: JSON.stringify(reviewForm) };
  const system = await behindProxy(file, asking(userTask('ask', { formId: 'review' })));
  const titleAsked = async () =>
    (await system.asked({}, await system.newStudent())).task.form.properties.income.title;
  expect(await titleAsked()).toBe('Income');

  await sdkClients(broker).deploy({ ...file, xml: file.xml.replace('Income', 'Earnings') });
  expect(await titleAsked()).toBe('Earnings');

  await system.deploy([embedded]);
  expect(await titleAsked()).toBe('Income');
});

test('a task whose form cannot be honoured is a problem, and is not shown without it', async () => {
  const system = await behindProxy(asking(userTask('ask', { formId: 'upload' })));
  const form = { id: 'upload', components: [{ type: 'filepicker', key: 'proof' }] };
  await sdkClients(broker).deploy({ name: 'upload.form', xml: JSON.stringify(form) });
  const { id } = await system.apply({});

  await system.problemOf(id, (problem) => problem?.message.includes('proof'));
  expect(await system.inbox()).toEqual([]);
});

test("a long input is read whole, and other people's tasks are passed over", async () => {
  const system = await behindProxy(asking(askIncome()));
  await sdkClients(broker).create('grant', { assessmentId: '1' });
  system.proxy.answerRest(async (path, body) => {
    if (!path.endsWith('variables/search')) return undefined;
    const page = (await supertest(broker.restAddress).post(path).send(body)).body;
    for (const item of page.items) Object.assign(item, { value: '"Li', isTruncated: true });
    return [200, JSON.stringify(page)];
  });

  await system.asked();

  expect(await system.inbox()).toMatchObject([{ variables: { hint: 'Line 15000' } }]);
});

test("a student's task stays the student's when Camunda puts the group's id in place of its name", async () => {
  const system = await behindProxy(asking(askIncome('student')));
  system.proxy.answerRest(async (path, body) => {
    if (!path.endsWith('user-tasks/search')) return undefined;
    const page = (await supertest(broker.restAddress).post(path).send(body)).body;
    for (const item of page.items) item.candidateGroups = ['group-17'];
    return [200, JSON.stringify(page)];
  });

  const { task } = await system.asked();

  expect(task.audience).toBe('STUDENT');
});

test('an incident that stays pending is a problem that a retry mends, until its element has ended', async () => {
  const check = scriptTask('check', '=assert(1, mended = true, "It broke.")', 'checked');
  const system = await behindProxy(asking(fromTaxAgency, check, review));
  const application = await system.apply({});
  await eventually(system.waitingForMessage);
  await system.node.schedulers.retry.tick();
  // Camunda marks the instance only when the incident becomes active, and never resolves one that is stuck.
  const pending: { incidentKey: string; processInstanceKey: string }[] = [];
  system.proxy.answerRest(async (path, body) => {
    if (!path.endsWith('/search')) return undefined;
    const isForIncidents = path.endsWith('incidents/search');
    if (isForIncidents || body?.includes('"hasIncident":true'))
      return [200, JSON.stringify({ items: isForIncidents ? pending : [], page: {} })];
    const { text } = await supertest(broker.restAddress).post(path).send(body);
    return [200, text.replaceAll('"hasIncident":true', '"hasIncident":false')];
  });
  await system.tell(application, 4);
  const incident = await eventually(
    async () =>
      (await supertest(broker.restAddress).post('/v2/incidents/search').send({})).body.items[0],
  );
  pending.push({ ...incident, state: 'PENDING' });
  await broker.sql(`update aq.workflow_instances set updated_at = now() - interval '1 hour'`);

  expect(await system.node.engine.findSuspects()).toHaveLength(1);
  expect(await system.problemOf(application.id)).toContain('It broke.');

  await sdkClients(broker).zeebe.setVariables({
    elementInstanceKey: incident.processInstanceKey,
    variables: { mended: true },
    local: true,
  });
  await system.ministry.request(
    `mutation { retryAssessment(id: ${application.currentAssessment.id}) { id } }`,
  );
  await eventually(async () => (await system.inbox()).length === 1);
  // Another key stands for a node that does not remember the retry.
  pending[0]!.incidentKey += '0';
  const [{ workflowInstanceKey: key }] = (await system.read(application.id)).assessments;
  expect((await system.node.engine.inspect([key])).get(key)).toMatchObject({ trouble: undefined });
});

test('a user task of the job-worker kind is refused, with the fix', async () => {
  const system = await behindProxy(asking(askIncome()));
  const { name, xml } = asking(askIncome());

  await expect(
    system.deploy([{ name, xml: xml.replace(/<zeebe:userTask\s*(\/>|><\/zeebe:userTask>)/, '') }]),
  ).rejects.toMatchObject(refusal('BAD_USER_INPUT', 'Camunda user task'));
});

test('workflows that wait are not inspected again until something happens to them', async () => {
  const system = await behindProxy(asking(fromTaxAgency));
  const { id } = await system.apply({});
  await system.apply({}, await system.newStudent());
  await eventually(async () => {
    await system.node.schedulers.retry.tick();
    return (await system.sql(`select from aq.workflow_waits where kind = 'message'`)).length === 2;
  });
  await broker.sql(`update aq.workflow_instances set updated_at = now() - interval '1 hour'`);
  expect(await system.node.engine.findSuspects()).toEqual([]);

  const [{ workflowInstanceKey }] = (await system.read(id)).assessments;
  await sdkClients(broker).zeebe.cancelProcessInstance(workflowInstanceKey);

  expect(await system.node.engine.findSuspects()).toEqual([workflowInstanceKey]);
  expect(await system.problemOf(id)).toContain('ended outside');
});

test('the jobs and timers that a workflow waits for are reported', async () => {
  const pause = catchEvent('pause', timer('PT1H'));
  const system = await behindProxy(asking(serviceTask('check'), pause));
  await system.apply({});
  const waitsFor = (kind: string) =>
    eventually(async () => {
      await system.node.schedulers.retry.tick();
      const { waitingSteps } = await system.ministry.request(
        '{ waitingSteps { kind elementId name } }',
      );
      return waitingSteps[0]?.kind === kind && waitingSteps;
    });
  expect(await waitsFor('JOB')).toEqual([{ kind: 'JOB', elementId: 'check', name: 'check' }]);

  const { activate, zeebe } = sdkClients(broker);
  await zeebe.completeJob({ jobKey: (await activate('check'))[0].key, variables: {} });

  expect(await waitsFor('TIMER')).toEqual([{ kind: 'TIMER', elementId: 'pause', name: null }]);
});
