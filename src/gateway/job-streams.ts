import { once } from 'node:events';
import type { ServerWritableStream } from '@grpc/grpc-js';
import { BY_SERVICE } from '../auth/cause.js';
import { ignoring } from '../engine/camunda/failures.js';
import {
  DEFAULT_TENANT,
  type ActivatedJob,
  type ActivateJobsRequest,
  type StreamJobsRequest,
} from '../engine/camunda/protocol.js';
import type { JobRequest, LeasedJob } from '../engine/embedded/external-jobs.js';
import { keyOf } from '../engine/embedded/keys.js';
import { invalid, Refusal } from '../errors/errors.js';
import { MAX_NAME_LENGTH } from '../models/bpmn/limits.js';
import type { Backend } from './backend.js';
import type { OpenCall } from './open-call.js';
import { checkTenant, durationOf, fetchVariables, MAX_MESSAGE_BYTES } from './requests.js';

const MAX_REPLY_BYTES = 4 * MAX_MESSAGE_BYTES;
const JOB_OVERHEAD_BYTES = 4 * 1024;
const DEFAULT_POLL_MS = 10_000;
const STREAM_BATCH = 16;
// A client cannot tell when its stream has opened, so jobs from this long before that are pushed too.
const STREAM_LEAD_MS = 1_000;

const TOO_LARGE = {
  retries: 0,
  backOffMs: 0,
  variables: {},
  message: 'The job is too large to send. Let its worker fetch fewer variables.',
};

/** The long poll: it ends as soon as it has found any jobs. */
export async function pollJobs(
  backend: Backend,
  request: ActivateJobsRequest,
  call: OpenCall,
): Promise<ActivatedJob[]> {
  if (request.maxJobsToActivate < 1) throw invalid('maxJobsToActivate must be at least 1.');
  const wanted = jobRequestOf(request, request.maxJobsToActivate);
  const until = call.endAfter(Number(request.requestTimeout) || DEFAULT_POLL_MS);
  for await (const leased of backend.jobs.take(wanted, until)) {
    if (!call.client.hasLeft()) return sendable(backend, leased, request);
    await backend.jobs.handBack(leased);
  }
  return [];
}

export async function activateJobs(
  backend: Backend,
  stream: ServerWritableStream<ActivateJobsRequest, { jobs: ActivatedJob[] }>,
  call: OpenCall,
): Promise<void> {
  for (const jobs of inMessages(await pollJobs(backend, stream.request, call)))
    stream.write({ jobs });
}

/**
 * Pushes new jobs only. As on Zeebe, older jobs are left to polls, because a stream's client sets no
 * limit on how many it takes.
 */
export async function streamActivatedJobs(
  backend: Backend,
  stream: ServerWritableStream<StreamJobsRequest, ActivatedJob>,
  call: OpenCall,
): Promise<void> {
  const wanted = {
    ...jobRequestOf(stream.request, STREAM_BATCH),
    since: Date.now() - STREAM_LEAD_MS,
  };
  const until = call.endAfter(Infinity);
  for await (const leased of backend.jobs.take(wanted, until)) {
    if (stream.cancelled) return backend.jobs.handBack(leased);
    for (const job of await sendable(backend, leased, stream.request)) stream.write(job);
    if (stream.writableNeedDrain)
      await once(stream, 'drain', { signal: until }).catch(() => undefined);
  }
  if (stream.cancelled) return;
  throw backend.stopping.aborted
    ? new Refusal('UNAVAILABLE', 'The gateway is stopping.')
    : new Refusal('UNAUTHENTICATED', 'The token has expired.');
}

function jobRequestOf(
  { type, timeout, tenantIds }: StreamJobsRequest,
  maxJobs: number,
): JobRequest {
  tenantIds.forEach(checkTenant);
  if (type === '' || type.length > MAX_NAME_LENGTH || type.includes('\0')) {
    throw invalid(`type must be text of 1 to ${MAX_NAME_LENGTH} characters.`);
  }
  const leaseMs = durationOf(timeout);
  if (leaseMs < 1) throw invalid('timeout must be at least 1 ms.');
  return { type, maxJobs, leaseMs };
}

/** Hands back the jobs that do not fit in one reply. A job too large for any message becomes an incident. */
async function sendable(
  backend: Backend,
  leased: LeasedJob[],
  request: StreamJobsRequest,
): Promise<ActivatedJob[]> {
  const jobs: ActivatedJob[] = [];
  let replyBytes = 0;
  for (const [index, each] of leased.entries()) {
    if (replyBytes > MAX_REPLY_BYTES) {
      await backend.jobs.handBack(leased.slice(index));
      break;
    }
    const job = describeJob(each, request);
    const bytes = bytesOf(job);
    replyBytes += bytes;
    if (bytes <= MAX_MESSAGE_BYTES) jobs.push(job);
    else
      await backend.commands
        .by(BY_SERVICE.actor)
        .failJob(job.key, TOO_LARGE)
        .catch(ignoring('NOT_FOUND', 'INVALID_STATE'));
  }
  return jobs;
}

function describeJob(
  { row, wait, variables }: LeasedJob,
  { worker, fetchVariable }: StreamJobsRequest,
): ActivatedJob {
  return {
    key: keyOf(row.ownerId, wait.id),
    type: wait.type,
    processInstanceKey: keyOf(row.ownerId, wait.processScopeId),
    bpmnProcessId: wait.process.id,
    processDefinitionVersion: wait.process.version,
    processDefinitionKey: String(wait.process.key),
    elementId: wait.elementId,
    elementInstanceKey: keyOf(row.ownerId, wait.scopeId),
    customHeaders: JSON.stringify(wait.headers),
    worker: worker.slice(0, MAX_NAME_LENGTH),
    retries: row.attemptsLeft,
    deadline: String(row.availableAt.getTime()),
    variables: fetchVariables(variables, fetchVariable),
    tenantId: DEFAULT_TENANT,
    kind: wait.listener ? 'EXECUTION_LISTENER' : 'BPMN_ELEMENT',
    listenerEventType: wait.listener?.toUpperCase() ?? 'UNSPECIFIED',
  };
}

function bytesOf({ variables, customHeaders }: ActivatedJob): number {
  return Buffer.byteLength(variables) + Buffer.byteLength(customHeaders) + JOB_OVERHEAD_BYTES;
}

function inMessages(jobs: ActivatedJob[]): ActivatedJob[][] {
  const messages: ActivatedJob[][] = [];
  let room = 0;
  for (const job of jobs) {
    const bytes = bytesOf(job);
    if (bytes > room) {
      messages.push([]);
      room = MAX_MESSAGE_BYTES;
    }
    messages.at(-1)?.push(job);
    room -= bytes;
  }
  return messages;
}
