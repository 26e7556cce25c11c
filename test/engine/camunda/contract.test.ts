import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { WRAP_UP_JOB } from '../../../src/workflow-contract/names.js';
import { afterTest } from '../../support/after-test.js';
import { faultOn } from '../../support/barrier.js';
import { eventually } from '../../support/eventually.js';
import {
  dmn,
  receiveTask,
  scriptTask,
  serviceTask,
  straight,
  userTask,
} from '../../support/models.js';
import {
  CancelApplicationDocument,
  DeployDocument,
  PublishMessageDocument,
  RetryAssessmentDocument,
  TraceDocument,
} from '../../support/operations.generated.js';
import { firstIs, FULL_RUN, movesOf } from '../../support/stages.js';
import { startSystem } from '../../support/system.js';
import { sdkClients, startGateway } from '../../support/zeebe.js';
import { camundaAt, useBroker } from './broker.js';

// These tests see an engine only as its users do and allow for searches that lag, so that they can
// run against a real broker. Names are new each time, because a broker keeps what is deployed.
const SETTINGS = { RETRY_AFTER_SECONDS: '0' };
const { ZEEBE_GRPC_ADDRESS: grpcAddress, ZEEBE_REST_ADDRESS: restAddress } = process.env;
const newName = () => `n${randomUUID().slice(0, 8)}`;

describe('the embedded engine', () => contract(() => startGateway(SETTINGS)));

describe(grpcAddress ? 'a real broker' : 'Camunda, played by the gateway', () => {
  const broker = grpcAddress ? { grpcAddress, restAddress: restAddress! } : useBroker();
  contract(async () => {
    const clients = sdkClients(broker);
    const system = await startSystem({ ...camundaAt(broker), ...SETTINGS });
    // The next test's assessments have the same ids.
    afterTest(async () => {
      const rows = await system.sql(
        'select workflow_instance_key as key from aq.student_assessments',
      );
      await system.node.engine.cancel(rows.flatMap(({ key }) => key ?? []));
    });
    return { ...system, ...clients };
  });
});

function contract(startOnEngine) {
  async function start() {
    const system = await startOnEngine();
    const { ministry, node, read } = system;
    const deploy = async (...resources) =>
      (await ministry.request(DeployDocument, { resources })).deployWorkflows;
    return {
      ...system,
      deploy,
      /** Submits under a policy of these steps, and returns once its workflow has the assessment. */
      async submitUnder(...steps) {
        const name = newName();
        const policy = straight(name, ...steps, scriptTask('award', '={cents: cents}', 'result'));
        const { id } = await system.submit({ offeringId: await system.offeringUnder(policy) });
        const { assessments } = await system.waitFor(id, firstIs('IN_PROGRESS'));
        return { id, policy, processId: name, assessment: assessments[0] };
      },
      /** The first assessment, once the retry scheduler has brought it to this state. */
      reconciled: (id: string, condition) =>
        eventually(async () => {
          await node.schedulers.retry.tick();
          const [assessment] = (await read(id)).assessments;
          return condition(assessment) && assessment;
        }),
      async answer(type: string, cents: number) {
        const job = await eventually(async () => (await system.activate(type))[0]);
        await system.zeebe.completeJob({ jobKey: job.key, variables: { cents } });
      },
      retry: (id: string) => ministry.request(RetryAssessmentDocument, { id }),
    };
  }
  const isCompleted = ({ status }) => status === 'COMPLETED';

  test('a task shows its inputs and its form, and its answer gives the result', async () => {
    const { deploy, submitUnder, ministry, finished } = await start();
    const formId = newName();
    const schema = { type: 'object', properties: { cents: { type: 'integer' } } };
    await deploy({ name: `${formId}.form.json`, xml: JSON.stringify(schema) });
    const { id } = await submitUnder(userTask('ask', { formId, inputs: { hint: '="Cents"' } }));

    const task = await eventually(
      async () =>
        (await ministry.request('{ tasks { nodes { id form variables } } }')).tasks.nodes[0],
    );
    await ministry.request(
      `mutation { completeTask(id: ${task.id}, variables: { cents: 8 }) { id } }`,
    );

    expect([task.form, task.variables]).toEqual([schema, { hint: 'Cents' }]);
    expect((await finished(id)).award).toEqual({ cents: 8 });
  });
  const hasProblem = ({ problem }) => problem;
  const isBroken = ({ problem }) => problem?.message === 'It broke.';

  test('an assessment gets its award, and keeps the policy and version that gave it', async () => {
    const { submit, finished, reconciled } = await start();
    // Numbers and names that the SDK's own parser cannot carry.
    const data = {
      incomeCents: 1_200_000,
      odd: { isLosslessNumber: true, share: 0.1 + 0.2, huge: 1e21 },
    };

    const { id } = await submit({ data });

    expect((await finished(id)).award).toMatchObject({ weeks: 15, resourcesCents: 180_000 });
    const assessment = await reconciled(id, ({ policyVersion }) => policyVersion);
    expect(assessment).toMatchObject({ policyProcessId: 'example-assessment', problem: null });
    expect(movesOf(assessment)).toEqual(FULL_RUN);
  });

  test('a deployment gets a new version only when it has changed', async () => {
    const { deploy } = await start();
    const id = newName();
    const files = (cents: number) => [
      straight(id, scriptTask('award', `=${cents}`, 'result')),
      dmn(`${id}d`, '1'),
    ];

    const deployments = [
      await deploy(...files(1)),
      await deploy(...files(1)),
      await deploy(...files(2)),
    ];

    expect(deployments.map(({ processes }) => processes)).toEqual(
      [1, 1, 2].map((version) => [{ id, version }]),
    );
  });

  test("a broken model, and the service's own ids and job types, are refused", async () => {
    const { deploy } = await start();
    const refused = [
      straight(newName(), scriptTask('award', '=1 +', 'result')),
      { name: 'cut.bpmn', xml: straight(newName()).xml.slice(0, -20) },
      straight('run-assessment'),
      dmn('example-grant-percent', '1'),
      straight(newName(), serviceTask('steal', { type: WRAP_UP_JOB })),
    ];

    for (const file of refused)
      await expect(deploy(file)).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  });

  test('a workflow waits for a message with no problem, shows where, and goes on when it comes', async () => {
    const { submitUnder, ministry, node, finished, reconciled } = await start();
    const name = newName();
    const { id, policy, processId, assessment } = await submitUnder(
      receiveTask('listen', name, '="key"'),
    );

    const steps = await eventually(async () => {
      const { workflow } = (await ministry.request(TraceDocument, { id: assessment.id }))
        .assessment;
      return workflow?.steps.at(-1)?.elementId === 'listen' && workflow.steps;
    });

    expect(steps).toMatchObject([
      { processId: 'run-assessment', elementId: 'run-policy', hasIncident: false },
      { processId, elementId: 'listen', hasIncident: false },
    ]);
    expect(await node.engine.readModel(steps[1].definitionKey)).toBe(policy.xml);
    expect(await node.engine.readModel('2251799813685')).toBeUndefined();
    expect(await reconciled(id, () => true)).toMatchObject({
      status: 'IN_PROGRESS',
      problem: null,
    });
    const input = { name, correlationKey: 'key', messageId: 'once', variables: { cents: 7 } };
    await ministry.request(PublishMessageDocument, { input });
    await expect(ministry.request(PublishMessageDocument, { input })).rejects.toMatchObject({
      code: 'CONFLICT',
    });
    expect((await finished(id)).award).toEqual({ cents: 7 });
  });

  test('an incident in the policy becomes a problem, which a retry resolves in the same instance', async () => {
    const { submitUnder, activate, zeebe, reconciled, retry, answer } = await start();
    const type = newName();
    const { id, assessment } = await submitUnder(serviceTask('check', { type }));
    const job = await eventually(async () => (await activate(type))[0]);
    await zeebe.failJob({
      jobKey: job.key,
      retries: 0,
      errorMessage: 'It broke.',
      retryBackOff: 0,
    });
    expect((await reconciled(id, isBroken)).problem.step).toBe('check');

    await retry(assessment.id);
    await reconciled(id, (now) => !isBroken(now));
    await answer(type, 8);

    const { workflowInstanceKey } = assessment;
    expect(await reconciled(id, isCompleted)).toMatchObject({
      result: { cents: 8 },
      problem: null,
      workflowInstanceKey,
    });
  });

  test('a task that no worker serves becomes a problem, which ends when one does', async () => {
    const { submitUnder, reconciled, answer } = await start();
    const type = newName();
    const { id } = await submitUnder(serviceTask('check', { type }));

    const { problem } = await reconciled(id, ({ problem }) => problem?.step === 'check');

    expect(problem.message).toBe(`No worker serves the job type "${type}".`);
    await answer(type, 6);
    expect(await reconciled(id, isCompleted)).toMatchObject({
      result: { cents: 6 },
      problem: null,
    });
  });

  test("one of the service's own jobs that keeps failing is a problem at once, and fails alone", async () => {
    const { submit, finished, waitFor, databaseUrl, reconciled, retry } = await start();
    const when = `new.student_assessment_status = 'Completed' and new.inputs #>> '{data,bad}' = 'true'`;
    const fault = await faultOn(databaseUrl, 'student_assessments', when, 'It broke.');

    const [bad, ...good] = await Promise.all(
      Array.from({ length: 8 }, (_, n) => submit({ data: { incomeCents: 0, bad: n === 0 } })),
    );

    const { assessments } = await waitFor(bad.id, hasProblem);
    expect(assessments[0].problem).toEqual({ step: WRAP_UP_JOB, message: 'It broke.' });
    for (const { id } of good)
      expect((await finished(id)).assessments).toMatchObject([
        { status: 'COMPLETED', problem: null },
      ]);
    await fault.mend();
    const done = await reconciled(bad.id, (assessment) => {
      // A retry that is made before the searches show the incident has to be made again.
      if (assessment.problem) retry(assessment.id).catch(() => undefined);
      return isCompleted(assessment);
    });
    expect(movesOf(done)).toEqual(FULL_RUN);
  });

  test('an instance that someone ends from outside becomes a problem, and a retry starts afresh', async () => {
    const { submitUnder, rest, reconciled, retry, answer, waitFor } = await start();
    const type = newName();
    const { id, assessment } = await submitUnder(serviceTask('check', { type }));

    await rest.cancelProcessInstance({ processInstanceKey: assessment.workflowInstanceKey });

    const ended = await reconciled(id, ({ problem }) => problem?.message.includes('ended outside'));
    expect(ended.status).toBe('IN_PROGRESS');
    await retry(assessment.id);
    await waitFor(
      id,
      ({ assessments: [now] }) =>
        now.status === 'IN_PROGRESS' && now.workflowInstanceKey !== assessment.workflowInstanceKey,
    );
    await answer(type, 9);
    const { assessments } = await waitFor(id, firstIs('COMPLETED'));
    expect(assessments).toMatchObject([{ result: { cents: 9 }, problem: null }]);
    expect(movesOf(assessments[0])).toEqual([
      'CREATED',
      'QUEUED',
      'IN_PROGRESS',
      ...FULL_RUN.slice(1),
    ]);
  });

  test('cancelling ends the instance with its jobs, and one that is not found counts as cancelled', async () => {
    const { submitUnder, activate, student, finished, zeebe, node } = await start();
    const type = newName();
    const { id, assessment } = await submitUnder(serviceTask('check', { type }));
    const job = await eventually(async () => (await activate(type))[0]);

    await student.request(CancelApplicationDocument, { id });

    expect((await finished(id)).assessments).toMatchObject([{ status: 'CANCELLED', result: null }]);
    await expect(zeebe.completeJob({ jobKey: job.key, variables: {} })).rejects.toMatchObject({
      code: 5,
    });
    expect((await node.engine.cancel([assessment.workflowInstanceKey])).size).toBe(0);
  });
}
