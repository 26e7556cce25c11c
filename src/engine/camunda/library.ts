import type { Sql } from '../../database/connection.js';
import type { Database } from '../../database/database.js';
import type { Transaction } from '../../database/transaction.js';
import type { Resource } from '../../models/bpmn/protocol.js';
import { bindingsIn, versionTagOf } from '../../models/outline.js';
import type { ModelVersion } from '../../models/runs/journal.js';
import type { ModelLibrary, OnStored } from '../engine.js';
import { CompiledResources, lockDeployments, storeResource } from '../resources.js';
import { readModelNames } from './model-names.js';

/** The version that is stored for one of the service's own files until Camunda has given it a real one. */
const NOT_DEPLOYED = 0;

/** Thrown to roll a rehearsal back. */
class RehearsalPassed extends Error {}

/** The service's copy of what it has deployed to Camunda, or has seen run there. */
export class CamundaLibrary implements ModelLibrary {
  readonly isComplete = false;
  readonly resources: CompiledResources;

  constructor(private readonly database: Database) {
    this.resources = new CompiledResources(database);
  }

  readLatest(sql: Sql): Promise<ModelVersion[]> {
    return sql.query(
      `select distinct on (kind, id) * from aq.camunda_definitions
       order by kind desc, id desc, version desc`,
    );
  }

  async find(
    kind: ModelVersion['kind'],
    id: string,
    version: number,
  ): Promise<ModelVersion | undefined> {
    const [found] = await this.database.query<ModelVersion>(
      'select * from aq.camunda_definitions where kind = $1 and id = $2 and version = $3',
      [kind, id, version],
    );
    return found;
  }

  /** Without `versions`, it records files that are not deployed yet. */
  record(
    files: Resource[],
    versions: Omit<ModelVersion, 'resourceId'>[] | undefined,
    onStored?: OnStored,
  ): Promise<ModelVersion[]> {
    return this.database.transaction(async (tx) => {
      lockDeployments(tx);
      const recorded = await storeDefinitions(tx, files, versions);
      await onStored?.(tx, recorded, { canRefuse: false });
      return recorded;
    });
  }

  /** Records the files as the next versions and rolls back, to learn whether `onStored` refuses them. */
  async rehearse(files: Resource[], onStored: OnStored): Promise<void> {
    try {
      await this.database.transaction(async (tx) => {
        lockDeployments(tx);
        const latest = await this.readLatest(tx);
        const versions = files
          .flatMap((file) => readModelNames(file).defines)
          .map(({ kind, id }) => {
            const known = latest.find((each) => each.kind === kind && each.id === id);
            return { kind, id, version: (known?.version ?? NOT_DEPLOYED) + 1 };
          });
        await onStored(tx, await storeDefinitions(tx, files, versions), { canRefuse: true });
        throw new RehearsalPassed();
      });
    } catch (error) {
      if (!(error instanceof RehearsalPassed)) throw error;
    }
  }
}

async function storeDefinitions(
  tx: Transaction,
  files: Resource[],
  versions: Omit<ModelVersion, 'resourceId'>[] | undefined,
): Promise<ModelVersion[]> {
  const recorded: ModelVersion[] = [];
  const [{ deployment } = { deployment: 0 }] = await tx.query<{ deployment: number }>(
    'select coalesce(max(deployment), 0) + 1 as deployment from aq.camunda_definitions',
  );
  for (const file of files) {
    const bindings = bindingsIn(file.xml);
    const resourceId = await storeResource(tx, file);
    for (const { kind, id } of readModelNames(file).defines) {
      const deployed = versions?.find((each) => each.kind === kind && each.id === id);
      if (versions && !deployed) continue;
      const version = deployed?.version ?? NOT_DEPLOYED;
      recorded.push({ kind, id, version, resourceId });
      tx.send(
        `insert into aq.camunda_definitions values ($1, $2, $3, $4, $5, $6)
             on conflict (kind, id, version) do update set resource_id = excluded.resource_id`,
        [kind, id, version, resourceId, deployment, versionTagOf(bindings, { kind, id })],
      );
    }
  }
  return recorded;
}
