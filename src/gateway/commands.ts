import { DEFAULT_TENANT, type CreateRequest, type Requests } from '../engine/camunda/protocol.js';
import { deleteResource } from '../engine/embedded/external-deletions.js';
import type { Started } from '../engine/embedded/external-starts.js';
import { keyOf } from '../engine/embedded/keys.js';
import { correlateMessage, publishMessage } from '../engine/embedded/messages.js';
import { broadcastSignal } from '../engine/embedded/signals.js';
import type { Message } from '../engine/engine.js';
import { invalid } from '../errors/errors.js';
import { audit } from '../records/record.js';
import type { Backend } from './backend.js';
import { deployResource } from './deploy-resource.js';
import { evaluateDecision } from './evaluate-decision.js';
import { ProtocolError } from './failures.js';
import type { OpenCall } from './open-call.js';
import {
  checkTenant,
  durationOf,
  errorMessageOf,
  fetchVariables,
  parseVariables,
} from './requests.js';

const DEFAULT_RESULT_TIMEOUT_MS = 15_000;
const tenantId = DEFAULT_TENANT;

export interface Command<Request> {
  /** Zeebe's name for the command, which clients look for in a rejection. */
  intent: string;
  answer(backend: Backend, request: Request, call: OpenCall): Promise<object | void> | object;
}

export interface StartReply {
  processDefinitionKey: string;
  bpmnProcessId: string;
  version: number;
  processInstanceKey: string;
  tenantId: string;
  variables?: string;
}

/** Each command, written once. It has gRPC's names for things, and REST translates to those. */
export const COMMANDS = {
  topology: {
    intent: 'TOPOLOGY',
    answer: (backend) => backend.topology({ role: 'LEADER', health: 'HEALTHY' }),
  },
  deployResource: { intent: 'CREATE', answer: deployResource },
  deleteResource: {
    intent: 'DELETE',
    answer: ({ runtime }, { resourceKey }, { actor }) =>
      deleteResource(runtime, resourceKey, (tx, names) =>
        audit(tx, 'deleteResource', names, { actor }),
      ),
  },
  evaluateDecision: { intent: 'EVALUATE', answer: evaluateDecision },
  createProcessInstance: {
    intent: 'CREATE',
    answer: async (backend, request) => describeStart(await start(backend, request)),
  },
  createProcessInstanceWithResult: {
    intent: 'CREATE_WITH_AWAITING_RESULT',
    async answer(backend, { request, requestTimeout, fetchVariables: names }, call) {
      if (!request) throw invalid('The request names no process.');
      const started = await start(backend, request);
      const timeoutMs = durationOf(requestTimeout) || DEFAULT_RESULT_TIMEOUT_MS;
      const result = await backend.starts.resultOf(started.instance, call.endAfter(timeoutMs));
      if (result) return { ...describeStart(started), variables: fetchVariables(result, names) };
      throw new ProtocolError(
        'TIMED_OUT',
        'The instance was started, but has not completed in time.',
      );
    },
  },
  cancelProcessInstance: {
    intent: 'CANCEL',
    answer: ({ commands }, { processInstanceKey }, { actor }) =>
      commands.by(actor).cancel(processInstanceKey),
  },
  completeJob: {
    intent: 'COMPLETE',
    answer: ({ commands }, { jobKey, variables }, { actor }) =>
      commands.by(actor).completeJob(jobKey, parseVariables(variables)),
  },
  failJob: {
    intent: 'FAIL',
    answer: ({ commands }, { jobKey, retries, errorMessage, retryBackOff, variables }, { actor }) =>
      commands.by(actor).failJob(jobKey, {
        retries,
        message: errorMessageOf(errorMessage) || 'The job failed, and its worker gave no reason.',
        backOffMs: durationOf(retryBackOff),
        variables: parseVariables(variables),
      }),
  },
  throwError: {
    intent: 'THROW_ERROR',
    answer: ({ commands }, { jobKey, errorCode, errorMessage, variables }, { actor }) =>
      commands
        .by(actor)
        .throwError(
          jobKey,
          errorMessageOf(errorCode),
          errorMessageOf(errorMessage),
          parseVariables(variables),
        ),
  },
  updateJobRetries: {
    intent: 'UPDATE_RETRIES',
    answer: ({ commands }, { jobKey, retries }, { actor }) =>
      commands.by(actor).updateJob(jobKey, { retries }),
  },
  updateJobTimeout: {
    intent: 'UPDATE_TIMEOUT',
    answer: ({ commands }, { jobKey, timeout }, { actor }) =>
      commands.by(actor).updateJob(jobKey, { timeoutMs: durationOf(timeout) }),
  },
  resolveIncident: {
    intent: 'RESOLVE',
    answer: ({ commands }, { incidentKey }, { actor }) =>
      commands.by(actor).resolveIncident(incidentKey),
  },
  setVariables: {
    intent: 'UPDATE',
    async answer({ commands }, { elementInstanceKey: key, variables, local }, { actor }) {
      await commands.by(actor).setVariables(key, parseVariables(variables), local);
      return { key };
    },
  },
  publishMessage: {
    intent: 'PUBLISH',
    async answer({ runtime }, request, { actor }) {
      const key = await publishMessage(runtime, {
        ...messageIn(request, actor),
        timeToLiveMs: durationOf(request.timeToLive),
        messageId: request.messageId || undefined,
      });
      return { key: String(key), tenantId };
    },
  },
  broadcastSignal: {
    intent: 'BROADCAST',
    async answer({ runtime }, request, { actor }) {
      checkTenant(request.tenantId);
      const signal = { name: request.signalName, variables: parseVariables(request.variables) };
      return { key: String(await broadcastSignal(runtime, signal, actor)), tenantId };
    },
  },
} satisfies { [Name in keyof Requests]: Command<Requests[Name]> };

type MessageRequest = Omit<Requests['publishMessage'], 'timeToLive' | 'messageId'>;

/** Correlates a message. It is not among `COMMANDS`, because only REST has this call. */
export async function correlate(
  { runtime }: Backend,
  request: MessageRequest,
  { actor }: OpenCall,
): Promise<object> {
  const { key, processInstanceKey } = await correlateMessage(runtime, messageIn(request, actor));
  return { messageKey: String(key), processInstanceKey, tenantId };
}

function messageIn(request: MessageRequest, actor: string): Message {
  checkTenant(request.tenantId);
  const { name, correlationKey } = request;
  return {
    name,
    correlationKey,
    variables: parseVariables(request.variables),
    timeToLiveMs: 0,
    actor,
  };
}

function start({ starts }: Backend, request: CreateRequest): Promise<Started> {
  checkTenant(request.tenantId);
  const { processDefinitionKey, bpmnProcessId: id, version } = request;
  const selector = { key: Number(processDefinitionKey), id, version };
  const before = request.startInstructions.map(({ elementId }) => elementId);
  return starts.start({ selector, before, variables: parseVariables(request.variables) });
}

function describeStart({ definition: { key, id, version }, instance }: Started): StartReply {
  return {
    processDefinitionKey: String(key),
    bpmnProcessId: id,
    version,
    processInstanceKey: keyOf(instance.id),
    tenantId,
  };
}
