import { takeAdvisoryLock } from '../database/advisory-lock.js';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import type { Resource } from '../models/bpmn/protocol.js';

export async function readResource(sql: Sql, resourceId: number): Promise<Resource> {
  const [resource] = await sql.query<Resource>(
    'select name, xml from aq.workflow_resources where id = $1',
    [resourceId],
  );
  if (!resource) throw new Error(`There is no resource ${resourceId}.`);
  return resource;
}

/** Deployments and changes of policy take turns, so that each sees the one before. */
export function lockDeployments(tx: Transaction): void {
  takeAdvisoryLock(tx, 'deployments');
}
