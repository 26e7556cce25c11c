import type { Router } from 'express';
import { z } from 'zod';
import type { ActivatedJob } from '../engine/camunda/protocol.js';
import { invalid } from '../errors.js';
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

const tenantId = text;
const flag = orElse(z.boolean(), false);
/** To ignore one of these would be to do something other than what was asked. */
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

/** Translates each request into its command, and the reply back. */
export function commandRoutes(backend: Backend): Router {
  return (
    keyedRouter()
      .post(
        '/deployments',
        answering(async ({ request }) =>
          restDeployment(
            await COMMANDS.deployResource.answer(backend, await readDeployment(request)),
          ),
        ),
      )
      .post(
        '/resources/:key/deletion',
        answering(({ key: resourceKey }) =>
          COMMANDS.deleteResource.answer(backend, { resourceKey }),
        ),
      )
      .post(
        '/decision-definitions/evaluation',
        withBody(
          { decisionDefinitionKey: key, decisionDefinitionId: text, variables, tenantId },
          async ({
            decisionDefinitionKey: decisionKey,
            decisionDefinitionId: decisionId,
            ...body
          }) =>
            restEvaluation(
              await COMMANDS.evaluateDecision.answer(backend, { ...body, decisionKey, decisionId }),
            ),
        ),
      )
      .post(
        '/process-instances',
        withBody(CREATE, async (body, { call }) => {
          const { processDefinitionId: bpmnProcessId, processDefinitionVersion: version } = body;
          const request = { ...body, bpmnProcessId, version };
          return restStart(
            await (body.awaitCompletion
              ? COMMANDS.createProcessInstanceWithResult.answer(backend, { ...body, request }, call)
              : COMMANDS.createProcessInstance.answer(backend, request)),
          );
        }),
      )
      .post(
        '/process-instances/:key/cancellation',
        answering(({ key: processInstanceKey }) =>
          COMMANDS.cancelProcessInstance.answer(backend, { processInstanceKey }),
        ),
      )
      .put(
        '/element-instances/:key/variables',
        withBody({ variables, local: flag }, async (body, { key: elementInstanceKey }) => {
          await COMMANDS.setVariables.answer(backend, { ...body, elementInstanceKey });
        }),
      )
      .post(
        '/jobs/activation',
        withBody(ACTIVATE, async (body, { call }) => ({
          jobs: (await pollJobs(backend, body, call)).map(restJob),
        })),
      )
      .post(
        '/jobs/:key/completion',
        withBody({ variables }, (body, { key: jobKey }) =>
          COMMANDS.completeJob.answer(backend, { ...body, jobKey }),
        ),
      )
      .post(
        '/jobs/:key/failure',
        withBody(FAIL, (body, { key: jobKey }) =>
          COMMANDS.failJob.answer(backend, { ...body, jobKey }),
        ),
      )
      .post(
        '/jobs/:key/error',
        withBody(
          { errorCode: z.string(), errorMessage: text, variables },
          (body, { key: jobKey }) => COMMANDS.throwError.answer(backend, { ...body, jobKey }),
        ),
      )
      // The SDK's older REST client sends the changes bare.
      .patch(
        '/jobs/:key',
        withBody(
          { changeset: JOB_CHANGES.optional(), ...JOB_CHANGES.shape },
          (body, { key: jobKey }) => updateJob(backend, jobKey, body.changeset ?? body),
        ),
      )
      .post(
        '/incidents/:key/resolution',
        answering(({ key: incidentKey }) =>
          COMMANDS.resolveIncident.answer(backend, { incidentKey }),
        ),
      )
      .post(
        '/messages/publication',
        withBody({ ...MESSAGE, timeToLive: milliseconds, messageId: text }, async (body) => {
          const reply = await COMMANDS.publishMessage.answer(backend, body);
          return { messageKey: reply.key, tenantId: reply.tenantId };
        }),
      )
      .post(
        '/messages/correlation',
        withBody(MESSAGE, (body) => correlate(backend, body)),
      )
      .post(
        '/signals/broadcast',
        withBody({ signalName: z.string(), variables, tenantId }, async (body) => {
          const reply = await COMMANDS.broadcastSignal.answer(backend, body);
          return { signalKey: reply.key, tenantId: reply.tenantId };
        }),
      )
  );
}

async function updateJob(
  backend: Backend,
  jobKey: string,
  { retries = null, timeout = null }: z.output<typeof JOB_CHANGES>,
): Promise<void> {
  if (retries === null && timeout === null) throw invalid('Give retries, a timeout or both.');
  await backend.commands.updateJob(jobKey, {
    retries: retries ?? undefined,
    timeoutMs: timeout === null ? undefined : durationOf(String(timeout)),
  });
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
