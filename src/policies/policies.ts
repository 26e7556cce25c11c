import type { Cause } from '../cause.js';
import { badInput, checkAnswers, checkName, checkStorable, checkText } from '../checks.js';
import { audit, checkNote } from '../cluster/audit.js';
import type { Database } from '../database/database.js';
import type { DeployedDefinition, Message, WorkflowEngine } from '../engine/engine.js';
import { Policy } from '../entities/policy.js';
import { Refusal } from '../errors.js';
import { LIMITS } from '../limits.js';
import type { Resource } from '../models/bpmn/protocol.js';
import { EXAMPLE_YEAR, PROCESS_ID } from '../workflow-names.js';

interface Parts {
  database: Database;
  engine: WorkflowEngine;
}

export async function deployWorkflows(
  { database, engine }: Parts,
  resources: Resource[],
  cause: Cause,
): Promise<DeployedDefinition[]> {
  if (resources.length === 0) throw badInput('resources', 'must not be empty');
  const bytes = resources.reduce((sum, { xml }) => sum + Buffer.byteLength(xml), 0);
  if (bytes > LIMITS.deploymentBytes) {
    throw new Refusal(
      'LIMIT_EXCEEDED',
      `A deployment holds ${LIMITS.deploymentBytes} bytes at most.`,
    );
  }
  for (const { name, xml } of resources) {
    checkName("A resource's name", name);
    checkStorable(name, xml);
  }
  checkNote(cause);
  const deployed = await engine.deploy(resources);
  const versions = deployed
    .filter(({ kind }) => kind === 'process')
    .map(({ id, version }) => `${id} v${version}`);
  const target = versions.join(', ') || resources.map(({ name }) => name).join(', ');
  await database.transaction((tx) => audit(tx, 'deployWorkflows', target, cause));
  return deployed;
}

export async function setPolicy(
  { database, engine }: Parts,
  { programYear, processId }: Policy,
  cause: Cause,
): Promise<void> {
  checkName('programYear', programYear);
  checkName('processId', processId);
  if (programYear === EXAMPLE_YEAR) {
    throw badInput('programYear', `"${EXAMPLE_YEAR}" always has the example policy`);
  }
  if (processId === PROCESS_ID)
    throw badInput('processId', 'names the workflow that calls policies');
  if (!(await engine.mayHaveProcess(processId))) {
    throw new Refusal('NOT_FOUND', `No process with the id "${processId}" is deployed.`);
  }
  await database.transaction((tx) => {
    audit(tx, 'setPolicy', `${programYear}: ${processId}`, cause);
    void tx.execute((em) =>
      em.qb(Policy).insert({ programYear, processId }).onConflict('programYear').merge(),
    );
  });
}

export async function publishMessage(
  { database, engine }: Parts,
  message: Message,
  cause: Cause,
): Promise<void> {
  checkName('name', message.name);
  if (message.correlationKey !== '') checkText('correlationKey', message.correlationKey);
  if (message.messageId !== undefined) checkName('messageId', message.messageId);
  if (message.timeToLiveMs < 0) throw badInput('timeToLiveSeconds', 'must not be negative');
  checkAnswers('variables', message.variables);
  checkNote(cause);
  await engine.publishMessage(message);
  await database.transaction((tx) => audit(tx, 'publishMessage', message.name, cause));
}
