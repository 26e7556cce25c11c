import type { Cause } from '../cause.js';
import { badInput, checkName, checkStorable } from '../checks.js';
import { audit, checkNote } from '../cluster/audit.js';
import type { Database } from '../database/database.js';
import type { DeployedDefinition, WorkflowEngine } from '../engine/engine.js';
import { Refusal } from '../errors.js';
import { LIMITS } from '../limits.js';
import type { Resource } from '../models/bpmn/protocol.js';

export interface PolicyParts {
  database: Database;
  engine: WorkflowEngine;
}

export async function deployWorkflows(
  { database, engine }: PolicyParts,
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
