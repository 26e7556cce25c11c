import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { readCases } from '../../src/cli/policy-cases.js';
import { findMisses } from '../../src/cli/policy-expectations.js';
import { mockAnswer } from '../../src/cli/policy-mock-worker.js';
import { readModelNames } from '../../src/engine/camunda/model-names.js';
import { afterTest } from '../support/after-test.js';
import { DeployDocument, SetPolicyDocument } from '../support/operations.generated.js';
import { startGateway } from '../support/zeebe.js';

const EXAMPLE = fileURLToPath(new URL('../../examples/income-check', import.meta.url));
const { OUTSIDE_MODELS } = process.env;

const filesIn = (folder: string) => readdirSync(folder).map((name) => join(folder, name));
const resourceOf = (name: string) => ({ name, xml: readFileSync(name, 'utf8') });

test('the income-check example is answered by a process that knows only the SDK', async () => {
  const { ministry, node, submit, finished, createOffering } = await startGateway();
  await ministry.request(DeployDocument, {
    resources: [resourceOf(join(EXAMPLE, 'income-check.bpmn'))],
  });
  await ministry.request(SetPolicyDocument, {
    programYear: 'checked',
    processId: 'income-checked-assessment',
  });
  const worker = spawn(process.execPath, [join(EXAMPLE, 'worker.js')], {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: {
      ZEEBE_GRPC_ADDRESS: node.gateway.grpcAddress,
      ZEEBE_REST_ADDRESS: node.gateway.restAddress,
      CAMUNDA_AUTH_STRATEGY: 'BEARER',
      CAMUNDA_OAUTH_TOKEN: ministry.token,
      CAMUNDA_TOKEN_DISK_CACHE_DISABLE: 'true',
    },
  });
  const exited = once(worker, 'exit');
  afterTest(() => (worker.kill(), exited));

  const resourcesOf = async (taxReference: string) => {
    const offeringId = await createOffering({ programYear: 'checked' });
    const { id } = await submit({ offeringId, data: { incomeCents: 1_000_000, taxReference } });
    return (await finished(id)).award.resourcesCents;
  };

  // The example policy counts 15% of the income.
  expect([await resourcesOf('T-1001'), await resourcesOf('unknown')]).toEqual([277_500, 150_000]);
});

// The folder of British Columbia's student-aid models and their cases, which are not ours to ship.
if (OUTSIDE_MODELS) {
  test("the 27 cases with workers pass through the gateway, on the SDK's own workers", async () => {
    const { deploy, zeebe, node, sql } = await startGateway();
    const resources = filesIn(join(OUTSIDE_MODELS, 'definitions')).map(resourceOf);
    await deploy(...resources);
    for (const taskType of new Set(
      resources.flatMap((resource) => readModelNames(resource).jobTypes),
    )) {
      zeebe.createWorker({
        taskType,
        pollInterval: 10,
        async taskHandler(job) {
          const { messages, result } = mockAnswer(job.elementId, job.variables);
          for (const { timeToLiveMs, ...message } of messages) {
            await zeebe.publishMessage({ variables: {}, ...message, timeToLive: timeToLiveMs });
          }
          return job.complete(result);
        },
      });
    }
    const all = await Promise.all(filesIn(join(OUTSIDE_MODELS, 'cases')).map(readCases));

    const misses = [];
    for (const { process: bpmnProcessId, variables, today, expect: expected } of all
      .flat()
      .filter((each) => each.mockWorkers)) {
      node.engine.runtime.now = today ? () => Date.parse(today) : Date.now;
      // The cases share correlation keys.
      await sql('delete from aq.messages');
      const ended = await zeebe.createProcessInstanceWithResult({ bpmnProcessId, variables });
      misses.push(expected.flatMap((expectation) => findMisses(expectation, ended.variables)));
    }

    expect(misses).toEqual(Array(27).fill([]));
  }, 180_000);
}
