import { expect, test } from '@jest/globals';
import supertest from 'supertest';
import { built, importOnce } from '../support/built.js';
import { eventually } from '../support/eventually.js';
import { catchEvent, receiveTask, serviceTask, signal, straight } from '../support/models.js';
import { bareClient, sdkClients, startGateway, statusOf } from '../support/zeebe.js';

const { status } = await importOnce('@grpc/grpc-js');
const { loadZeebeService } = await built('gateway/grpc.js');

const OPEN_PATHS = `get /topology, post /jobs/activation, patch /jobs/1, post /jobs/1/completion,
  post /jobs/1/failure, post /jobs/1/error, post /messages/publication, post /messages/correlation,
  post /signals/broadcast`.split(/,\s+/);
const CLOSED_PATHS = `post /deployments, post /resources/1/deletion, post /process-instances,
  post /process-instances/1/cancellation, put /element-instances/1/variables, post /jobs/search,
  post /incidents/1/resolution, post /decision-definitions/evaluation, post /variables/search,
  get /process-instances/1, post /user-tasks/search, post /user-tasks/1/completion`.split(/,\s+/);

test('an integration may work jobs and send messages and signals; an officer or an auditor may do nothing', async () => {
  const { as, node } = await startGateway();
  const http = supertest(`${node.gateway.restAddress}/v2`);
  async function allowedTo(role) {
    const { token } = await as(role);
    const bare = bareClient(node.gateway.grpcAddress!, token);
    const allowed: string[] = [];
    for (const { originalName: name, responseStream } of Object.values(loadZeebeService())) {
      const call = responseStream ? bare.stream(name!, {}).toArray() : bare.send(name!);
      const code = await statusOf(call);
      if (code !== status.PERMISSION_DENIED && code !== status.UNIMPLEMENTED) allowed.push(name!);
    }
    for (const route of [...OPEN_PATHS, ...CLOSED_PATHS]) {
      const [method, path] = route.split(' ');
      if ((await http[method](path).auth(token, { type: 'bearer' })).status !== 403)
        allowed.push(route);
    }
    return allowed.sort();
  }

  const overGrpc = `topology activateJobs streamActivatedJobs completeJob failJob throwError
    updateJobRetries updateJobTimeout publishMessage broadcastSignal`.split(/\s+/);
  expect(await allowedTo('integration')).toEqual([...overGrpc, ...OPEN_PATHS].sort());
  expect([await allowedTo('officer'), await allowedTo('auditor')]).toEqual([[], []]);
});

test("what changes an assessment's workflow is audited with its caller and its application, and nothing else is", async () => {
  const system = await startGateway();
  const { zeebe, rest, deploy, create, sql } = system;
  const worker = sdkClients(system.node.gateway, (await system.as('integration')).token);
  const policy = straight(
    'policy',
    serviceTask('work'),
    receiveTask('early', 'early', '="key"'),
    receiveTask('late', 'late', '="key"'),
    catchEvent('alarm', signal('alarm')),
    serviceTask('last'),
  );
  const { id } = await system.submit({ offeringId: await system.offeringUnder(policy) });
  const waitsAt = (step: string) =>
    eventually(
      async () => (await sql('select from aq.workflow_waits where element_id = $1', [step])).length,
    );
  const [{ key: jobKey, elementInstanceKey }] = await worker.activate('work');
  await sql('truncate aq.records');

  await deploy(straight('other', serviceTask('theirs')));
  await zeebe.cancelProcessInstance(await create('other'));
  await worker.zeebe.failJob({ jobKey, retries: 0, errorMessage: 'No.', retryBackOff: 0 });
  const [{ incidentKey }] = (await rest.searchIncidents({ filter: {} })).items;
  await expect(zeebe.resolveIncident({ incidentKey })).rejects.toThrow('no retries');
  await worker.zeebe.updateJobRetries({ jobKey, retries: 1 });
  await zeebe.setVariables({ elementInstanceKey, variables: { n: 1 }, local: true });
  await rest.resolveIncident(incidentKey);
  const message = { correlationKey: 'key', variables: {}, timeToLive: 60_000 };
  await worker.zeebe.publishMessage({ ...message, name: 'early' });
  await worker.zeebe.publishMessage({ ...message, name: 'unheard' });
  await worker.rest.completeJob({ jobKey, variables: {} });
  await waitsAt('late');
  await worker.rest.publishMessage({ ...message, name: 'late' });
  await worker.rest.broadcastSignal({ signalName: 'alarm' });
  await waitsAt('last');
  await zeebe.cancelProcessInstance((await system.read(id)).assessments[0].workflowInstanceKey);

  const entries = await sql(
    `select concat_ws(' ', action, actor, application_id) as line from aq.records where action is not null order by id`,
  );
  expect(entries.map(({ line }) => line)).toEqual([
    'deployResource ministry-1',
    `failJob integration-1 ${id}`,
    `updateJobRetries integration-1 ${id}`,
    `setVariables ministry-1 ${id}`,
    `resolveIncident ministry-1 ${id}`,
    `completeJob integration-1 ${id}`,
    `publishMessage integration-1 ${id}`,
    `publishMessage integration-1 ${id}`,
    `broadcastSignal integration-1 ${id}`,
    `cancelProcessInstance ministry-1 ${id}`,
  ]);

  await deploy(straight('policy'));
  expect(
    await sql('select created_by from aq.policy_releases order by created_on desc limit 1'),
  ).toEqual([{ created_by: 'ministry-1' }]);
});
