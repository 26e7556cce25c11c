import { createRequire } from 'node:module';
import { createServer } from 'node:net';
import {
  type handleServerStreamingCall,
  type handleUnaryCall,
  Metadata,
  Server,
  ServerCredentials,
  type ServerUnaryCall,
  type ServerWritableStream,
  type ServiceDefinition,
  status,
  type StatusObject,
} from '@grpc/grpc-js';
import { loadSync } from '@grpc/proto-loader';
import type { Requests } from '../engine/camunda/protocol.js';
import type { Backend, Listener } from './backend.js';
import { type Command, COMMANDS } from './commands.js';
import { type CallFailure, describeFailure, REJECTIONS } from './failures.js';
import { grpcDeployment } from './grpc-deployments.js';
import { activateJobs, streamActivatedJobs } from './job-streams.js';
import { type Client, OpenCall } from './open-call.js';

// A status travels in a header, and clients drop the connection over a large one.
const MAX_DETAILS_LENGTH = 800;

// The SDK gzips every request, however small, until a reply has this header. Gzip is still accepted.
const PREFER_PLAIN = Metadata.fromHttp2Headers({ 'grpc-accept-encoding': 'identity' });

const STATUSES: Record<CallFailure['code'], status> = {
  BAD_USER_INPUT: status.INVALID_ARGUMENT,
  LIMIT_EXCEEDED: status.INVALID_ARGUMENT,
  NOT_FOUND: status.NOT_FOUND,
  CONFLICT: status.ALREADY_EXISTS,
  STALE_CURSOR: status.FAILED_PRECONDITION,
  INVALID_STATE: status.FAILED_PRECONDITION,
  UNAUTHENTICATED: status.UNAUTHENTICATED,
  FORBIDDEN: status.PERMISSION_DENIED,
  UNAVAILABLE: status.UNAVAILABLE,
  BUSY: status.RESOURCE_EXHAUSTED,
  TIMED_OUT: status.DEADLINE_EXCEEDED,
  UNIMPLEMENTED: status.UNIMPLEMENTED,
  INTERNAL: status.INTERNAL,
};

/** Reads Zeebe's protocol file from the installed SDK, because the file is not ours to copy. */
export function loadZeebeService(): ServiceDefinition {
  const file = createRequire(import.meta.url).resolve('@camunda8/sdk/dist/proto/zeebe.proto');
  const options = { keepCase: true, longs: String, enums: String, defaults: true, oneofs: true };
  return loadSync(file, options)['gateway_protocol.Gateway'] as ServiceDefinition;
}

/** grpc-js itself answers UNIMPLEMENTED to the calls that are not listed. */
export function grpcListener(backend: Backend): Listener {
  const grpc = new Server({ 'grpc.enable_channelz': 0, 'grpc.keepalive_time_ms': 60_000 });
  const deployResource: Command<Requests['deployResource']> = {
    ...COMMANDS.deployResource,
    answer: (_backend, request, call) =>
      COMMANDS.deployResource.answer(backend, request, call).then(grpcDeployment),
  };
  const unaryCalls = Object.entries<Command<unknown>>({ ...COMMANDS, deployResource });
  grpc.addService(loadZeebeService(), {
    ...Object.fromEntries(unaryCalls.map(([name, call]) => [name, unary(backend, name, call)])),
    activateJobs: streaming(backend, 'activateJobs', activateJobs),
    streamActivatedJobs: streaming(backend, 'streamActivatedJobs', streamActivatedJobs),
  });
  // We listen on our own socket, because grpc-js prints a failure to bind and hides its cause.
  const injector = grpc.createConnectionInjector(ServerCredentials.createInsecure());
  return {
    server: createServer({ noDelay: true }, (socket) => injector.injectConnection(socket)),
    drain: () => new Promise((resolve) => grpc.tryShutdown(() => resolve())),
    drop: () => grpc.forceShutdown(),
  };
}

function unary(
  backend: Backend,
  name: string,
  definition: Command<unknown>,
): handleUnaryCall<unknown, object> {
  return (call, reply) => {
    admitted(backend, name, call, (open) => definition.answer(backend, call.request, open)).then(
      (response) => {
        call.sendMetadata(PREFER_PLAIN);
        reply(null, response ?? {});
      },
      (error: unknown) => reply(statusOf(backend, definition.intent, error)),
    );
  };
}

function streaming<Request, Response>(
  backend: Backend,
  name: string,
  answer: (
    backend: Backend,
    stream: ServerWritableStream<Request, Response>,
    call: OpenCall,
  ) => Promise<void>,
): handleServerStreamingCall<Request, Response> {
  return (stream) => {
    stream.sendMetadata(PREFER_PLAIN);
    admitted(backend, name, stream, (open) => answer(backend, stream, open)).then(
      () => stream.end(),
      (error: unknown) => stream.emit('error', statusOf(backend, 'ACTIVATE', error)),
    );
  };
}

async function admitted<T>(
  { admit, stopping }: Backend,
  name: string,
  call: ServerUnaryCall<unknown, unknown>,
  answer: (call: OpenCall) => Promise<T> | T,
): Promise<T> {
  const caller = await admit(name, call.metadata.get('authorization')[0]?.toString());
  const client: Client = {
    hasLeft: () => call.cancelled,
    onLeaving: (listener) => call.once('cancelled', listener),
  };
  return new OpenCall(client, stopping, caller).during(answer);
}

function statusOf({ log }: Backend, intent: string, error: unknown): Partial<StatusObject> {
  const { code, message } = describeFailure(error, log);
  const rejection = REJECTIONS[code];
  const details = rejection
    ? `Command '${intent}' rejected with code '${rejection}': ${message}`
    : message;
  // The cut may split a surrogate pair. Encoding to UTF-8 and back replaces the half that is left.
  return {
    code: STATUSES[code],
    details: Buffer.from(details.slice(0, MAX_DETAILS_LENGTH)).toString(),
  };
}
