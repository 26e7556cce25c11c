import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { status } from '@grpc/grpc-js';
import { afterTest } from '../../support/after-test.js';
import { built, importOnce } from '../../support/built.js';
import { type Addresses, camundaAt } from './broker.js';

const { credentials, makeGenericClientConstructor, Server, ServerCredentials } =
  await importOnce('@grpc/grpc-js');
const { loadZeebeService } = await built('gateway/grpc.js');

/** Stands between a call and the broker. It throws `{ code, details }` to answer with a status. */
type Fault = (forward: () => Promise<unknown>, request) => Promise<unknown>;

export const failing =
  (code: status, details = 'A fault.') =>
  () =>
    Promise.reject({ code, details });

/** A status and a body, or nothing to let the broker answer. */
type Reply = [number, string] | undefined;

export const forbidden = (permission: string): Reply => [
  403,
  JSON.stringify({ status: 403, detail: `Unauthorized to perform operation '${permission}'` }),
];

interface Certificate {
  key: Buffer;
  cert: Buffer;
}

/** An HTTP server on loopback, for the present test. Returns its address. */
export async function serveHttp(answer: http.RequestListener, certificate?: Certificate) {
  const server = certificate ? https.createServer(certificate, answer) : http.createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterTest(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return certificate ? `https://localhost:${port}` : `http://127.0.0.1:${port}`;
}

/** A proxy on loopback for both of the broker's protocols, which fails as a test tells it to. */
export async function startProxy(broker: Addresses, certificate?: Certificate) {
  const service = loadZeebeService();
  const Client = makeGenericClientConstructor(service, 'Gateway');
  const upstream = new Client(new URL(broker.grpcAddress).host, credentials.createInsecure());
  const faults: Record<string, Fault | undefined> = {};
  const calls: { name: string; authorization: unknown }[] = [];
  let restFault: ((path: string, body?: string) => Reply | Promise<Reply>) | undefined;
  let isDown = false;

  const pass = (name: string, call, forward: () => Promise<unknown>) => {
    calls.push({ name, authorization: call.metadata.get('authorization')[0] });
    return (faults[name] ?? forward)(forward, call.request);
  };
  const unary = (name: string) => (call, reply) => {
    const forward = () =>
      new Promise((resolve, reject) =>
        upstream[name](call.request, (error, response) =>
          error ? reject(error) : resolve(response),
        ),
      );
    pass(name, call, forward).then((response) => reply(null, response), reply);
  };
  const activateJobs = (call) => {
    const forward = async () => {
      const poll = upstream.activateJobs(call.request);
      call.on('cancelled', () => poll.cancel());
      return poll.toArray();
    };
    pass('activateJobs', call, forward).then(
      (replies) => (replies.forEach((reply) => call.write(reply)), call.end()),
      (error) => call.emit('error', error),
    );
  };
  const names = Object.values(service).flatMap((method) =>
    method.responseStream ? [] : [method.originalName!],
  );
  const handlers = {
    ...Object.fromEntries(names.map((name) => [name, unary(name)])),
    activateJobs,
  };
  const security = certificate
    ? ServerCredentials.createSsl(null, [
        { private_key: certificate.key, cert_chain: certificate.cert },
      ])
    : ServerCredentials.createInsecure();

  let server: Server;
  let port = 0;
  async function up() {
    server = new Server();
    server.addService(service, handlers);
    port = await new Promise((resolve, reject) =>
      server.bindAsync(`127.0.0.1:${port}`, security, (error, bound) =>
        error ? reject(error) : resolve(bound),
      ),
    );
    isDown = false;
  }
  function down() {
    isDown = true;
    server.forceShutdown();
  }
  await up();
  afterTest(() => (down(), upstream.close()));

  const restAddress = await serveHttp(async (request, response) => {
    if (isDown) return response.destroy();
    const { method, url, headers } = request;
    calls.push({ name: 'rest', authorization: headers.authorization });
    const body = (await text(request)) || undefined;
    const forward = async () => {
      const reply = await fetch(broker.restAddress + url, { method, body });
      return [reply.status, await reply.text()] as const;
    };
    const [code, reply] = (await restFault?.(url!, body)) ?? (await forward());
    response.writeHead(code, { 'content-type': 'application/json' }).end(reply);
  }, certificate);

  const grpcAddress = certificate ? `grpcs://localhost:${port}` : `grpc://127.0.0.1:${port}`;
  return {
    grpcAddress,
    restAddress,
    settings: camundaAt({ grpcAddress, restAddress }),
    faults,
    calls,
    count: (name: string) => calls.filter((call) => call.name === name).length,
    answerRest: (fault: typeof restFault) => (restFault = fault),
    up,
    down,
  };
}
