import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { takeAdvisoryLock } from '../database/advisory-lock.js';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import type { Bindable } from '../models/bpmn/bindings.js';
import { type LoadedResource, loadResource } from '../models/bpmn/load-resource.js';
import type { Resource } from '../models/bpmn/protocol.js';
import type { ModelVersion } from '../models/runs/journal.js';

export async function findResource(sql: Sql, resourceId: number): Promise<Resource | undefined> {
  return (
    await sql.query<Resource>('select name, xml from aq.workflow_resources where id = $1', [
      resourceId,
    ])
  )[0];
}

export async function readResource(sql: Sql, resourceId: number): Promise<Resource> {
  const resource = await findResource(sql, resourceId);
  if (!resource) throw new Error(`There is no resource ${resourceId}.`);
  return resource;
}

/** A version, with the deployment and version tag by which a call can be bound to it. */
export type BindableVersion = ModelVersion & Bindable;

/**
 * Every version that was deployed and not deleted, oldest first. `isComplete` tells which engine's
 * table to read: it is false only for Camunda.
 */
export function readVersions(
  sql: Sql,
  library: { isComplete: boolean },
): Promise<BindableVersion[]> {
  const embedded = `aq.workflow_definitions
    where key::text not in (select id from aq.workflow_definitions where kind = 'deletion')`;
  return sql.query(
    `select kind, id, version, resource_id, deployment, version_tag
     from ${library.isComplete ? embedded : 'aq.camunda_definitions'} order by version`,
  );
}

export function findVersion(
  versions: BindableVersion[],
  { kind, id, version }: ModelVersion,
): BindableVersion | undefined {
  return versions.find(
    (other) => other.id === id && other.kind === kind && other.version === version,
  );
}

/** Deployments and changes of policy take turns, so that each sees the one before. */
export function lockDeployments(tx: Transaction): void {
  takeAdvisoryLock(tx, 'deployments');
}

export function checksumOf({ name, xml }: Resource): string {
  return createHash('sha256').update(`${name}\n${xml}`).digest('hex');
}

/** Stores a file that the embedded engine is not to run, unless it is stored already. */
export async function storeResource(sql: Sql, resource: Resource): Promise<number> {
  const [stored] = await sql.query<{ id: number }>(
    `with found as (select id from aq.workflow_resources where checksum = $2 order by id desc limit 1),
          added as (insert into aq.workflow_resources (name, checksum, xml)
                    select $1, $2, $3 where not exists (select from found) returning id)
     select id from found union all select id from added`,
    [resource.name, checksumOf(resource), resource.xml],
  );
  return stored?.id ?? 0;
}

/** The stored files that this node has compiled. A file never changes. */
export class CompiledResources {
  private readonly compiled = new LRUCache<number, LoadedResource>({
    max: 1_000,
    ignoreFetchAbort: true,
    fetchMethod: async (resourceId) => loadResource(await readResource(this.sql, resourceId)),
  });

  constructor(readonly sql: Sql) {}

  peek(resourceId: number): LoadedResource | undefined {
    return this.compiled.get(resourceId);
  }

  /** Rejects with a ModelError for a file that only Camunda can run. */
  load(resourceId: number): Promise<LoadedResource> {
    return this.compiled.forceFetch(resourceId);
  }

  remember(resourceId: number, loaded: LoadedResource): void {
    this.compiled.set(resourceId, loaded);
  }
}
