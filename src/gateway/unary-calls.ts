import { type CreateRequest, DEFAULT_TENANT, type Requests } from '../engine/camunda/protocol.js';
import type { Started } from '../engine/embedded/external-starts.js';
import { keyOf } from '../engine/embedded/keys.js';
import { publishMessage } from '../engine/embedded/messages.js';
import { invalid } from '../errors.js';
import type { Backend } from './backend.js';
import { ProtocolError } from './failures.js';
import { deployResource, evaluateDecision } from './model-calls.js';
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

export interface UnaryCall<Request> {
  /** Zeebe's name for the command, which clients look for in a rejection. */
  intent: string;
  answer(backend: Backend, request: Request, call: OpenCall): Promise<object | void> | object;
}

export const UNARY_CALLS: { [Name in keyof Requests]: UnaryCall<Requests[Name]> } = {
  topology: {
    intent: 'TOPOLOGY',
    answer: (backend) => backend.topology({ role: 'LEADER', health: 'HEALTHY' }),
  },
  deployResource: { intent: 'CREATE', answer: deployResource },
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
    answer: ({ commands }, { processInstanceKey }) => commands.cancel(processInstanceKey),
  },
  completeJob: {
    intent: 'COMPLETE',
    answer: ({ commands }, { jobKey, variables }) =>
      commands.completeJob(jobKey, parseVariables(variables)),
  },
  failJob: {
    intent: 'FAIL',
    answer: ({ commands }, { jobKey, retries, errorMessage, retryBackOff, variables }) =>
      commands.failJob(jobKey, {
        retries,
        message: errorMessageOf(errorMessage) || 'The job failed, and its worker gave no reason.',
        backOffMs: durationOf(retryBackOff),
        variables: parseVariables(variables),
      }),
  },
  throwError: {
    intent: 'THROW_ERROR',
    answer: ({ commands }, { jobKey, errorCode, errorMessage, variables }) =>
      commands.throwError(
        jobKey,
        errorMessageOf(errorCode),
        errorMessageOf(errorMessage),
        parseVariables(variables),
      ),
  },
  updateJobRetries: {
    intent: 'UPDATE_RETRIES',
    answer({ commands }, { jobKey, retries }) {
      if (retries < 1) throw invalid('retries must be at least 1.');
      return commands.updateJobRetries(jobKey, retries);
    },
  },
  updateJobTimeout: {
    intent: 'UPDATE_TIMEOUT',
    answer: ({ commands }, { jobKey, timeout }) =>
      commands.updateJobTimeout(jobKey, durationOf(timeout)),
  },
  resolveIncident: {
    intent: 'RESOLVE',
    answer: ({ commands }, { incidentKey }) => commands.resolveIncident(incidentKey),
  },
  setVariables: {
    intent: 'UPDATE',
    async answer({ commands }, { elementInstanceKey: key, variables, local }) {
      await commands.setVariables(key, parseVariables(variables), local);
      return { key };
    },
  },
  publishMessage: {
    intent: 'PUBLISH',
    async answer({ runtime }, request) {
      checkTenant(request.tenantId);
      const key = await publishMessage(runtime, {
        name: request.name,
        correlationKey: request.correlationKey,
        variables: parseVariables(request.variables),
        timeToLiveMs: durationOf(request.timeToLive),
        messageId: request.messageId || undefined,
      });
      return { key, tenantId };
    },
  },
};

function start({ starts }: Backend, request: CreateRequest): Promise<Started> {
  checkTenant(request.tenantId);
  if (request.startInstructions.length > 0) {
    throw new ProtocolError('UNIMPLEMENTED', 'Start instructions are not supported.');
  }
  const { processDefinitionKey, bpmnProcessId: id, version } = request;
  const selector = { key: Number(processDefinitionKey), id, version };
  return starts.start({ selector, variables: parseVariables(request.variables) });
}

function describeStart({ definition: { key, id, version }, instance }: Started): object {
  return {
    processDefinitionKey: key,
    bpmnProcessId: id,
    version,
    processInstanceKey: keyOf(instance.id),
    tenantId,
  };
}
