import type { Router } from 'express';
import { z } from 'zod';
import type { ActivatedJob } from '../engine/camunda/protocol.js';
import { invalid } from '../errors/errors.js';
import type { Backend } from './backend.js';
import { COMMANDS, correlate, type StartReply } from './commands.js';
import type { DecisionReply, DecisionResult } from './evaluate-decision.js';
import { pollJobs } from './job-streams.js';
import { durationOf } from './requests.js';
import { readDeployment, restDeployment } from './rest-deployments.js';
import {
  answering,
  key,
  keyedRouter,
  milliseconds,
  names,
  orElse,
  text,
  variables,
  withBody,
} from './rest-requests.js';

type Route = <Shape extends z.ZodRawShape>(
  path: string,
  ...handling: Parameters<typeof withBody<Shape>>
) => void;

const tenantId = text;
const flag = orElse(z.boolean(), false);
/** Refuses a list that we do not support, since ignoring it would not do what the caller asked. */
const unsupported = z.array(z.unknown()).max(0, 'is not supported').nullish();

const CREATE = {
  processDefinitionKey: key,
  processDefinitionId: text,
  processDefinitionVersion: orElse(z.int32(), -1),
  startInstructions: orElse(z.array(z.object({ elementId: z.string() })), []),
  runtimeInstructions: unsupported,
  tags: unsupported,
  awaitCompletion: flag,
  fetchVariables: names,
  requestTimeout: milliseconds,
  variables,
  tenantId,
};
const ACTIVATE = {
  type: z.string(),
  worker: text,
  timeout: milliseconds,
  maxJobsToActivate: z.int32(),
  fetchVariable: names,
  requestTimeout: milliseconds,
  tenantIds: names,
};
const FAIL = {
  retries: orElse(z.int32(), 0),
  errorMessage: text,
  retryBackOff: milliseconds,
  variables,
};
const JOB_CHANGES = z.object({ retries: z.int32().nullish(), timeout: z.int().nullish() });
const MESSAGE = { name: z.string(), correlationKey: text, variables, tenantId };
const EVALUATE = { decisionDefinitionKey: key, decisionDefinitionId: text, variables, tenantId };
const THROW = { errorCode: z.string(), errorMessage: text, variables };
const PUBLISH = { ...MESSAGE, timeToLive: milliseconds, messageId: text };
const BROADCAST = { signalName: z.string(), variables, tenantId };
// The SDK's older REST client sends the changes at the top level, without `changeset`.
const UPDATE_JOB = { changeset: JOB_CHANGES.optional(), ...JOB_CHANGES.shape };

/** Translates each request into its command, and the reply back. */
export function commandRoutes(backend: Backend): Router {
  const router = keyedRouter();
  const post: Route = (path, shape, answer) => router.post(path, withBody(shape, answer));
  const put: Route = (path, shape, answer) => router.put(path, withBody(shape, answer));
  const patch: Route = (path, shape, answer) => router.patch(path, withBody(shape, answer));

  router.post(
    '/deployments',
    answering(async ({ request, call }) => {
      const files = await readDeployment(request);
      return restDeployment(await COMMANDS.deployResource.answer(backend, files, call));
    }),
  );
  post('/resources/:key/deletion', {}, (_body, { key, call }) =>
    COMMANDS.deleteResource.answer(backend, { resourceKey: key }, call),
  );
  post('/decision-definitions/evaluation', EVALUATE, async (body) => {
    const { decisionDefinitionKey: decisionKey, decisionDefinitionId: decisionId } = body;
    const request = { ...body, decisionKey, decisionId };
    return restEvaluation(await COMMANDS.evaluateDecision.answer(backend, request));
  });

  post('/process-instances', CREATE, async (body, { call }) => {
    const { processDefinitionId: bpmnProcessId, processDefinitionVersion: version } = body;
    const request = { ...body, bpmnProcessId, version };
    const started = body.awaitCompletion
      ? COMMANDS.createProcessInstanceWithResult.answer(backend, { ...body, request }, call)
      : COMMANDS.createProcessInstance.answer(backend, request);
    return restStart(await started);
  });
  post('/process-instances/:key/cancellation', {}, (_body, { key, call }) =>
    COMMANDS.cancelProcessInstance.answer(backend, { processInstanceKey: key }, call),
  );
  put(
    '/element-instances/:key/variables',
    { variables, local: flag },
    async (body, { key, call }) => {
      await COMMANDS.setVariables.answer(backend, { ...body, elementInstanceKey: key }, call);
    },
  );
  post('/incidents/:key/resolution', {}, (_body, { key, call }) =>
    COMMANDS.resolveIncident.answer(backend, { incidentKey: key }, call),
  );

  post('/jobs/activation', ACTIVATE, async (body, { call }) => ({
    jobs: (await pollJobs(backend, body, call)).map(restJob),
  }));
  post('/jobs/:key/completion', { variables }, (body, { key, call }) =>
    COMMANDS.completeJob.answer(backend, { ...body, jobKey: key }, call),
  );
  post('/jobs/:key/failure', FAIL, (body, { key, call }) =>
    COMMANDS.failJob.answer(backend, { ...body, jobKey: key }, call),
  );
  post('/jobs/:key/error', THROW, (body, { key, call }) =>
    COMMANDS.throwError.answer(backend, { ...body, jobKey: key }, call),
  );
  patch('/jobs/:key', UPDATE_JOB, (body, { key, call }) => {
    const { retries = null, timeout = null } = body.changeset ?? body;
    if (retries === null && timeout === null) throw invalid('Give retries, a timeout or both.');
    return backend.commands.by(call.actor).updateJob(key, {
      retries: retries ?? undefined,
      timeoutMs: timeout === null ? undefined : durationOf(String(timeout)),
    });
  });

  post('/messages/publication', PUBLISH, async (body, { call }) => {
    const reply = await COMMANDS.publishMessage.answer(backend, body, call);
    return { messageKey: reply.key, tenantId: reply.tenantId };
  });
  post('/messages/correlation', MESSAGE, (body, { call }) => correlate(backend, body, call));
  post('/signals/broadcast', BROADCAST, async (body, { call }) => {
    const reply = await COMMANDS.broadcastSignal.answer(backend, body, call);
    return { signalKey: reply.key, tenantId: reply.tenantId };
  });
  return router;
}

function restStart({
  bpmnProcessId,
  version,
  variables: result = '{}',
  ...keys
}: StartReply): object {
  return {
    ...keys,
    processDefinitionId: bpmnProcessId,
    processDefinitionVersion: version,
    variables: JSON.parse(result) as unknown,
    tags: [],
  };
}

function restJob({ key: jobKey, bpmnProcessId, ...job }: ActivatedJob): object {
  return {
    ...job,
    jobKey,
    processDefinitionId: bpmnProcessId,
    deadline: Number(job.deadline),
    customHeaders: JSON.parse(job.customHeaders) as unknown,
    variables: JSON.parse(job.variables) as unknown,
    tags: [],
  };
}

function restEvaluation({ evaluatedDecisions, failedDecisionId, ...reply }: DecisionReply): object {
  return {
    ...restDecision(reply),
    decisionEvaluationKey: reply.decisionInstanceKey,
    failedDecisionDefinitionId: failedDecisionId,
    evaluatedDecisions: evaluatedDecisions.map(({ decisionType, ...decision }, index) => ({
      ...restDecision(decision),
      decisionDefinitionType: decisionType,
      decisionEvaluationInstanceKey: `${reply.decisionInstanceKey}-${index + 1}`,
    })),
  };
}

function restDecision(decision: DecisionResult): object {
  const { decisionKey, decisionId, decisionName, decisionVersion, decisionOutput, ...same } =
    decision;
  return {
    ...same,
    decisionDefinitionKey: decisionKey,
    decisionDefinitionId: decisionId,
    decisionDefinitionName: decisionName,
    decisionDefinitionVersion: decisionVersion,
    output: decisionOutput,
  };
}
