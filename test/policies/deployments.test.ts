import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { loadResource } from '../../src/models/bpmn/load-resource.js';
import { built } from '../support/built.js';
import {
  assign,
  businessRuleTask,
  callActivity,
  dmn,
  element,
  scriptTask,
  serviceTask,
  straight,
} from '../support/models.js';
import {
  DeployDocument,
  RetryAssessmentDocument,
  SetPolicyDocument,
} from '../support/operations.generated.js';
import { createDatabase, temporaryDirectory } from '../support/postgres.js';
import { clientOf, connect, SECRET, startNode } from '../support/system.js';
import { policy, receive, setResult, startPolicies } from './policies.js';

const { pruneEngineState } = await built('engine/embedded/prune.js');

test('a refused deployment names file, element and cause, and stores none of its files', async () => {
  const { deploy, count, ministry } = await startPolicies();
  const before = await count('aq.workflow_resources');
  const good = straight('good', setResult('={}'));
  const refusals = [
    [
      policy(element('complexGateway', 'review')),
      /^policy.bpmn: element "review": .*complexGateway/,
    ],
    [policy(scriptTask('sum', '=1 +', 'x')), /^policy.bpmn: element "sum": the script: /],
    [policy(scriptTask('sum', '=total(1)', 'x')), /^policy.bpmn: element "sum": .*total/],
    [dmn('rate', '1 +'), /^rate.dmn: element "rate-literal": /],
    [{ name: 'cut.bpmn', xml: good.xml.slice(0, -30) }, /^cut.bpmn: .*not well-formed/],
    [{ ...good, name: 'copy.bpmn' }, /^copy.bpmn: the process good is also in good.bpmn/],
    [straight('run-assessment'), /the id "run-assessment" belongs to the service/],
    [dmn('example-grant-percent', '100'), /the id "example-grant-percent" belongs/],
    [policy(serviceTask('workflow-wrap-up')), /the job type "workflow-wrap-up" belongs/],
  ] as const;

  for (const [bad, cause] of refusals) {
    await expect(deploy(good, bad)).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringMatching(cause),
    });
  }

  expect(await count('aq.workflow_resources')).toBe(before);
  const setPolicy = (programYear: string, processId: string) =>
    ministry.request(SetPolicyDocument, { programYear, processId });
  await expect(setPolicy('2030', 'good')).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(setPolicy('2030', 'run-assessment')).rejects.toThrow('calls policies');
  await deploy(good);
  await expect(setPolicy('example', 'good')).rejects.toThrow('always has the example policy');
});

test('a job type that an expression gives cannot reach the workers of the service', async () => {
  const { adopt, untilCount, read } = await startPolicies();
  const wrapUp = serviceTask('early', { type: '="workflow-" + "wrap-up"' });
  const id = await (await adopt(policy(setResult('={ cents: 1 }'), wrapUp)))();

  await untilCount(`aq.jobs where queue = 'external:workflow-wrap-up'`, 1);

  expect((await read(id)).assessments[0]).toMatchObject({ status: 'IN_PROGRESS', result: null });
});

test('a new version is used at once by another node, and a running one keeps its own', async () => {
  const system = await startPolicies({ ROLES: 'api' });
  const { adopt, deploy, publish, outcomeOf, untilSubscribed } = system;
  await system.addNode();
  const version = (n: number) => policy(receive('go'), setResult(`={ made: ${n} }`));
  const apply = await adopt(version(1));
  const early = await apply({ key: 'early' });
  await untilSubscribed();

  for (const n of [2, 3, 4]) {
    expect(await deploy(version(n))).toEqual([{ id: 'policy', version: n }]);
    await publish('go', `key ${n}`);
    const outcome = await outcomeOf(await apply({ key: `key ${n}` }));
    expect(outcome).toMatchObject({ result: { made: n }, policyVersion: n });
  }

  await publish('go', 'early');
  expect(await outcomeOf(early)).toMatchObject({
    result: { made: 1 },
    policyProcessId: 'policy',
    policyVersion: 1,
  });
});

test('the same files keep their version, and rival deployments each get their own', async () => {
  const { deploy, addNode, ministry } = await startPolicies();
  const other = await clientOf((await addNode()).url, 'ministry');
  const version = (n: number) => policy(setResult(`={ made: ${n} }`));
  await deploy(version(0));
  expect(await deploy(version(0))).toEqual([{ id: 'policy', version: 1 }]);

  const deployed = await Promise.all(
    [ministry, other, ministry, other].map((client, n) =>
      client.request(DeployDocument, { resources: [version(n + 1)] }),
    ),
  );

  const versions = deployed.map(({ deployWorkflows }) => deployWorkflows.processes[0].version);
  expect(versions.sort()).toEqual([2, 3, 4, 5]);
});

test('nodes that start together, or again, deploy the shipped models once', async () => {
  const DATABASE_URL = await createDatabase();
  const nodes = await Promise.all([1, 2, 3].map(() => startNode({ DATABASE_URL })));
  await Promise.all(nodes.map((node) => node.stop()));
  await startNode({ DATABASE_URL });

  const client = await connect(DATABASE_URL);
  const { rows } = await client.query('select id, version from aq.workflow_definitions order by 1');
  expect(rows).toEqual(
    ['example-assessment', 'example-grant-percent', 'run-assessment'].map((id) => ({
      id,
      version: 1,
    })),
  );
});

test('a large file is compiled in slices, between which the node does other work', async () => {
  const sum = `=${'(if a > 1 then b.c * 2 else 0) + '.repeat(30)}1`;
  const outputs = Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`v${n}`, sum + n]));
  let turns = 0;
  let turn = setImmediate(function count() {
    turns++;
    turn = setImmediate(count);
  });

  await loadResource(policy(assign('many', outputs)));

  clearImmediate(turn);
  expect(turns).toBeGreaterThan(6);
});

test('an incident is a problem until the missing model is deployed and it is retried', async () => {
  const { adopt, deploy, stuck, outcomeOf, ministry, waitFor } = await startPolicies();
  const rule = businessRuleTask('rule', 'rate', 'rate');
  const apply = await adopt(
    policy(callActivity('call', 'costs'), rule, setResult('={ rate: rate }')),
  );
  const id = await apply();
  const assessment = await stuck(id);
  expect(assessment.problem).toEqual({ step: 'call', message: expect.stringContaining('costs') });

  await deploy(straight('costs'));
  await ministry.request(RetryAssessmentDocument, { id: assessment.id });
  await waitFor(id, ({ assessments }) => assessments[0].problem?.step === 'rule');
  await deploy(dmn('rate', '7'));
  await ministry.request(RetryAssessmentDocument, { id: assessment.id });

  expect(await outcomeOf(id)).toMatchObject({
    result: { rate: 7 },
    problem: null,
    workflowInstanceKey: assessment.workflowInstanceKey,
  });
});

test('a mistake inside a running policy is mended by starting afresh', async () => {
  const { adopt, deploy, stuck, outcomeOf, ministry } = await startPolicies();
  const id = await (await adopt(policy(setResult('=assert({}, false)'))))();
  const assessment = await stuck(id);

  await deploy(policy(setResult('={ cents: 5 }')));
  await ministry.request(RetryAssessmentDocument, { id: assessment.id, afresh: true });

  expect(await outcomeOf(id)).toMatchObject({ result: { cents: 5 }, policyVersion: 2 });
});

test.each(['=null', '=5', '=[{}]'])(
  'a result of %s is a problem, and a retry runs the corrected policy',
  async (result) => {
    const { adopt, deploy, stuck, outcomeOf, ministry } = await startPolicies();
    const id = await (await adopt(policy(setResult(result))))();
    const assessment = await stuck(id);
    expect(assessment.problem?.message).toContain('The policy set no `result` object.');

    await deploy(policy(setResult('={ cents: 5 }')));
    await ministry.request(RetryAssessmentDocument, { id: assessment.id });

    expect(await outcomeOf(id)).toMatchObject({ result: { cents: 5 }, policyVersion: 2 });
  },
);

test('text that PostgreSQL cannot store is a problem of its own assessment only', async () => {
  const { adopt, stuck, outcomeOf } = await startPolicies();
  const check = scriptTask('check', '=assert(1, data.fail = null, "bad \\u0000 text")', 'checked');
  const apply = await adopt(policy(check, setResult('={ text: from json(data.json) }')));

  const [nul, half, failed, sound] = await Promise.all(
    [{ json: '"\\u0000"' }, { json: '"\\ud800"' }, { fail: true }, { json: '"é"' }].map(apply),
  );

  for (const id of [nul, half]) {
    expect(await stuck(id)).toMatchObject({
      result: null,
      problem: { message: expect.stringContaining('contains a NUL or a broken Unicode') },
    });
  }
  expect((await stuck(failed)).problem?.message).toContain('bad  text');
  expect((await outcomeOf(sound)).result).toEqual({ text: 'é' });
});

test('pruning takes ended state after the retention, and nothing that is live or on record', async () => {
  const system = await startPolicies();
  const { adopt, publish, outcomeOf, sql, read, runtime } = system;
  const apply = await adopt(policy(receive('go'), setResult('={ key: data.key }')));
  const [old, recent, running] = [
    await apply({ key: 'old' }),
    await apply({ key: 'recent' }),
    await apply({ key: 'running' }),
  ];
  await system.untilSubscribed(3);
  await publish('go', 'old', {}, { timeToLiveSeconds: 0 });
  await outcomeOf(old);
  await sql(`update aq.workflow_instances
             set started_at = now() - interval '2 days', updated_at = now() - interval '2 days'`);
  await publish('go', 'missed');
  await sql(`update aq.messages set expires_at = now() - interval '29 days'`);
  await publish('go', 'long missed');
  await sql(
    `update aq.messages set expires_at = now() - interval '31 days' where expires_at > now()`,
  );
  await publish('go', 'recent');
  await outcomeOf(recent);
  const before = await read(old);

  await pruneEngineState(runtime.database, 86_400_000);

  expect(await sql('select status from aq.workflow_instances order by status')).toEqual([
    { status: 'active' },
    { status: 'completed' },
  ]);
  expect(await sql('select correlation_key as key from aq.messages order by id')).toEqual([
    { key: 'missed' },
    { key: 'recent' },
  ]);
  expect(await read(old)).toEqual(before);
  await publish('go', 'running');
  expect((await outcomeOf(running)).result).toEqual({ key: 'running' });
});

test("the commands of the guide test and deploy the example, which then gives the guide's award", async () => {
  const { node, submit, createOffering, outcomeOf } = await startPolicies();
  const env = { PATH: process.env.PATH, AUTH_SECRET: SECRET };
  const run = (line: string) =>
    promisify(execFile)(process.execPath, ['dist/main.js', ...line.split(' ')], { env });
  const files = ['study-grant.bpmn', 'study-grant.dmn', 'policy-2027.bpmn']
    .map((name) => `examples/policy/${name}`)
    .join(' ');
  const broken = join(temporaryDirectory(), 'broken.bpmn');
  writeFileSync(broken, policy(element('complexGateway', 'review')).xml);

  const [tested] = await Promise.all([
    run('policy test examples/policy examples/policy/cases.jsonl'),
    expect(run(`deploy ${files} ${broken} --url ${node.url}`)).rejects.toMatchObject({
      code: 1,
      stdout: '',
      stderr:
        'BAD_USER_INPUT: broken.bpmn: element "review": <bpmn:complexGateway> is not supported\n',
    }),
  ]);
  const deployed = await run(`deploy ${files} --url ${node.url} --policy 2027-2028=policy-2027`);

  expect(tested.stdout).toBe('18 of 18 cases pass.\n');
  expect(deployed.stdout).toContain('process  policy-2027, version 1\n');
  const offeringId = await createOffering({ programYear: '2027-2028' });
  const { id } = await submit({ offeringId, data: { incomeCents: 1_200_000 } });
  expect((await outcomeOf(id)).result).toEqual({ grantCents: 192_000, percent: 60 });
});
