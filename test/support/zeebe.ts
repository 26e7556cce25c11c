import type { Resource } from '../../src/models/bpmn/protocol.js';
import { afterTest } from './after-test.js';
import { built, importOnce } from './built.js';
import { startSystem } from './system.js';

const { CamundaRestClient, Zeebe } = await importOnce('@camunda8/sdk');
const { credentials, makeGenericClientConstructor, Metadata } = await importOnce('@grpc/grpc-js');
const { loadZeebeService } = await built('gateway/grpc.js');

export const GATEWAY_ON = { GATEWAY_GRPC_PORT: '0', GATEWAY_REST_PORT: '0' };

interface Addresses {
  grpcAddress?: string;
  restAddress?: string;
}

/** The real SDK's two clients, with no retries. Without a token they sign in as the environment says. */
export function sdkClients({ grpcAddress, restAddress }: Addresses, token?: string) {
  if (!grpcAddress || !restAddress) throw new Error('The SDK must be given both addresses.');
  const config = {
    ZEEBE_GRPC_ADDRESS: grpcAddress,
    ZEEBE_REST_ADDRESS: restAddress,
    CAMUNDA_TOKEN_DISK_CACHE_DISABLE: true,
    ...(token && { CAMUNDA_AUTH_STRATEGY: 'BEARER' as const, CAMUNDA_OAUTH_TOKEN: token }),
    zeebeGrpcSettings: {
      ZEEBE_CLIENT_LOG_LEVEL: 'NONE' as const,
      ZEEBE_GRPC_CLIENT_RETRY: false,
      ZEEBE_GRPC_CLIENT_CONNECTION_TOLERANCE_MS: 0,
    },
  };
  const zeebe = new Zeebe.ZeebeGrpcClient({ config });
  afterTest(() => zeebe.close());

  const deploy = (...resources: Resource[]) =>
    zeebe.deployResources(resources.map(({ name, xml }) => ({ name, process: Buffer.from(xml) })));
  const create = async (bpmnProcessId: string, variables = {}) =>
    (await zeebe.createProcessInstance({ bpmnProcessId, variables })).processInstanceKey;
  /** Waits for a job, unless `requestTimeout` says otherwise. */
  const activate = (type: string, request = {}) =>
    zeebe.activateJobs({
      type,
      worker: 'test',
      timeout: 60_000,
      maxJobsToActivate: 10,
      requestTimeout: 0,
      ...request,
    });
  const available = (type: string) => activate(type, { requestTimeout: -1 });
  const rest = new CamundaRestClient({ config, retry: { limit: 0 } });
  return { zeebe, rest, deploy, create, activate, available };
}

/** A bare gRPC client, for what the SDK cannot send. */
export function bareClient(grpcAddress: string, token?: string) {
  const Client = makeGenericClientConstructor(loadZeebeService(), 'Gateway');
  const client = new Client(new URL(grpcAddress).host, credentials.createInsecure());
  afterTest(() => client.close());
  const metadata = new Metadata();
  if (token) metadata.set('authorization', `Bearer ${token}`);
  return {
    send: (name: string, request = {}) =>
      new Promise((resolve, reject) =>
        client[name](request, metadata, (error, reply) => (error ? reject(error) : resolve(reply))),
      ),
    stream(name: string, request: object) {
      const stream = client[name](request, metadata).on('error', () => undefined);
      afterTest(() => stream.cancel());
      return stream;
    },
  };
}

/** A node with its gateway on, and the SDK signed in to it as the ministry. */
export async function startGateway(environment = {}) {
  const system = await startSystem({ ...GATEWAY_ON, ...environment });
  const { gateway } = system.node;
  const { token } = system.ministry;
  return {
    ...system,
    ...sdkClients(gateway, token),
    bare: bareClient(gateway.grpcAddress!, token),
  };
}

/** The gRPC status of a call: 0 if it succeeds. */
export const statusOf = (call: Promise<unknown>) =>
  call.then(
    () => 0,
    (error) => error.code ?? error,
  );
