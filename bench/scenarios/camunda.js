import { fileURLToPath } from 'node:url';
import { Camunda8 } from '@camunda8/sdk';
import { answersOf, startProduct, watchfulStudent } from '../support/product.js';
import { figure, median, printTable, spread, timeEach } from '../support/statistics.js';
import { measureRate, seed, SHAPES } from '../support/workload.js';

const CALLS = 300;
const WITH_TASK = new URL('../../examples/income-check/income-check.bpmn', import.meta.url);

async function timeGateway(sdkSettings) {
  const zeebe = new Camunda8({
    ...sdkSettings,
    zeebeGrpcSettings: { ZEEBE_CLIENT_LOG_LEVEL: 'NONE' },
  }).getZeebeGrpcApiClient();
  await zeebe.deployResource({ processFilename: fileURLToPath(WITH_TASK) });
  const offering = { studyStartDate: '2027-09-07', studyEndDate: '2027-12-17', tuitionCents: 1 };
  const variables = { data: answersOf(0), offering };
  const create = () =>
    zeebe.createProcessInstance({ bpmnProcessId: 'income-checked-assessment', variables });
  const activation = {
    type: 'income-check',
    worker: 'bench',
    timeout: 60_000,
    requestTimeout: 1_000,
  };
  const jobs = [];
  const instances = [];
  const calls = {
    Topology: () => zeebe.topology(),
    CreateProcessInstance: async (index) => (instances[index] = await create()),
    ActivateJobs: async (index) =>
      ([jobs[index]] = await zeebe.activateJobs({ ...activation, maxJobsToActivate: 1 })),
    SetVariables: (index) =>
      zeebe.setVariables({
        elementInstanceKey: instances[index].processInstanceKey,
        variables,
        local: false,
      }),
    'REST: get an instance': async (index) =>
      (
        await fetch(
          `${sdkSettings.ZEEBE_REST_ADDRESS}/v2/process-instances/${instances[index].processInstanceKey}`,
        )
      ).json(),
    CompleteJob: (index) =>
      zeebe.completeJob({ jobKey: jobs[index].key, variables: { incomeCents: 1 } }),
    'Create, then CancelProcessInstance': async () =>
      zeebe.cancelProcessInstance((await create()).processInstanceKey),
    PublishMessage: (index) =>
      zeebe.publishMessage({
        name: 'unheard',
        correlationKey: String(index),
        variables,
        timeToLive: 1_000,
      }),
  };
  const rows = [];
  for (const [name, call] of Object.entries(calls)) {
    rows.push([name, figure(median(await timeEach(CALLS, call)))]);
  }
  await zeebe.close();
  return rows;
}

/** ENGINE=camunda, with the product's own gateway in another process standing in for a broker. */
export async function run(cluster, { repeats = 3 }) {
  const gatewaySettings = { GATEWAY_GRPC_PORT: '0', GATEWAY_REST_PORT: '0', GATEWAY_AUTH: 'none' };
  const gateway = await startProduct(await cluster.createDatabase(), gatewaySettings);
  await gateway.ministry.ask('{ feedCursor }');
  const sdkSettings = {
    ZEEBE_GRPC_ADDRESS: gateway.printed.get('Zeebe gRPC'),
    ZEEBE_REST_ADDRESS: gateway.printed.get('Zeebe REST'),
    CAMUNDA_AUTH_STRATEGY: 'NONE',
  };
  const settings = { ...sdkSettings, ENGINE: 'camunda' };
  const database = await cluster.createDatabase(await seed(cluster, 5_000, settings));
  const product = await startProduct(database, settings);
  const rates = Object.keys(SHAPES).map(() => []);
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const [index, rounds] of Object.values(SHAPES).entries()) {
      rates[index].push(await measureRate(database, product, rounds));
    }
  }
  const student = await watchfulStudent(product);
  const idle = median(await timeEach(CALLS, student.submitAndWait).finally(student.close));
  await product.stop();
  printTable(
    "ENGINE=camunda, against the product's gateway",
    ['wide /s', 'mixed /s', 'deep /s', 'idle ms'],
    [[...rates.map(spread), figure(idle)]],
  );
  printTable('Gateway calls through the SDK, median', ['', 'ms'], await timeGateway(sdkSettings));
  await gateway.stop();
}
