import { expect, test } from '@jest/globals';
import type { Resource } from '../../../src/models/bpmn/protocol.js';
import { calledProcesses, visibleVariables } from '../../../src/models/bpmn/state.js';
import type { JsonObject } from '../../../src/values/json.js';
import { assign, shipped, straight } from '../../support/models.js';
import { run } from './runner.js';

const offering = {
  studyStartDate: '2027-09-06',
  studyEndDate: '2027-12-24',
  tuitionCents: 320_000,
};
const example = [shipped('example-assessment.bpmn'), shipped('example-assessment.dmn')];

async function assess(policy: Resource[], policyProcessId: string, data: JsonObject = {}) {
  const running = await run([shipped('run-assessment.bpmn'), ...policy], { assessmentId: '123' });
  const load = () => running.complete('load-assessment-data', { data, offering, policyProcessId });
  running.complete('associate-workflow-instance');
  load();
  const wrapUp = () =>
    visibleVariables(running.instance.state, running.job('workflow-wrap-up').scopeId);
  return { ...running, load, wrapUp };
}

test("hands the example policy's award to the wrap-up", async () => {
  const { wrapUp, complete, job } = await assess(example, 'example-assessment', {
    incomeCents: 1_200_000,
  });
  expect(wrapUp().result).toEqual({
    weeks: 16,
    costsCents: 992_000,
    resourcesCents: 180_000,
    needCents: 812_000,
    grantCents: 406_000,
    loanCents: 406_000,
    totalCents: 812_000,
  });
  expect(job('workflow-wrap-up').retries).toBe(5);
  expect(complete('workflow-wrap-up').status).toBe('completed');
});

test('names a bad answer without repeating it', async () => {
  const { incidents } = await assess(example, 'example-assessment', { incomeCents: -98765 });
  expect(incidents()[0]?.message).toContain('data.incomeCents');
  expect(incidents()[0]?.message).not.toContain('98765');
});

test('takes nothing but the result and the facts from a policy', async () => {
  const policy = straight(
    'policy',
    assign('a', { assessmentId: '="999"', data: '=1', 'result.ok': '=true' }),
  );
  const { wrapUp } = await assess([policy], 'policy');
  expect(wrapUp()).toEqual({
    factsAfter: null,
    assessmentId: '123',
    data: {},
    offering,
    policyProcessId: 'policy',
    result: { ok: true },
  });
});

test.each(['=null', '=5', '=[{a: 1}]', '=[]'])(
  'stops at a result of %s until a corrected policy is deployed',
  async (result) => {
    const { engine, instance, incidents, resolve, load, wrapUp } = await assess(
      [straight('policy', assign('a', { result }))],
      'policy',
    );
    const incident = { message: expect.stringContaining('The policy set no `result` object') };
    expect(incidents()).toMatchObject([incident]);
    resolve();
    load();
    expect(incidents()).toMatchObject([incident]);

    await engine.deploy(straight('policy', assign('a', { 'result.before': '=result' })));
    resolve();
    load();
    expect(wrapUp().result).toEqual({ before: null });
    expect(calledProcesses(instance.state).at(-1)).toMatchObject({ id: 'policy', version: 2 });
  },
);
