import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Transaction } from '../../database/transaction.js';
import { invalid } from '../../errors/errors.js';
import { loadResource, type LoadedResource } from '../../models/bpmn/load-resource.js';
import type { ProcessModel } from '../../models/bpmn/model.js';
import type { Resource } from '../../models/bpmn/protocol.js';
import { ModelError } from '../../models/dmn/model-error.js';
import { versionTagOf } from '../../models/outline.js';
import type { OnStored } from '../engine.js';
import type { ModelNames } from '../reserved.js';
import { checksumOf, lockDeployments } from '../resources.js';
import type { Catalog, Definition } from './catalog.js';
import type { Runtime } from './runtime.js';
import { replaceTimerStarts } from './timer-starts.js';

export interface CompiledFile extends ModelNames {
  resource: Resource;
  checksum: string;
  loaded: LoadedResource;
  defines: Pick<Definition, 'kind' | 'id' | 'versionTag' | 'messageStarts' | 'signalStarts'>[];
}

export async function compileFiles(resources: Resource[]): Promise<CompiledFile[]> {
  if (resources.length === 0) throw invalid('There is no file to deploy.');
  const files: CompiledFile[] = [];
  const definedIn = new Map<string, string>();
  for (const resource of resources) {
    const file = await compileFile(resource);
    for (const { kind, id } of file.defines) {
      const other = definedIn.get(`${kind} ${id}`);
      if (other !== undefined) {
        throw invalid(`${file.file}: the ${kind} ${id} is also in ${other}.`);
      }
      definedIn.set(`${kind} ${id}`, file.file);
    }
    files.push(file);
    await yieldToOthers();
  }
  for (const { file, loaded } of files) {
    for (const { kind, id, binding } of loaded.bindings.calls) {
      if (binding !== 'deployment' || id === null || definedIn.has(`${kind} ${id}`)) continue;
      throw invalid(`${file}: the ${kind} ${id} is bound to the deployment, but is not in it.`);
    }
  }
  return files;
}

async function compileFile(resource: Resource): Promise<CompiledFile> {
  const loaded = await loadResource(resource).catch((error: unknown) => {
    throw error instanceof ModelError ? invalid(error.message) : error;
  });
  const defines: CompiledFile['defines'] = [];
  const define = (kind: Definition['kind'], id: string, process?: ProcessModel): void => {
    defines.push({
      kind,
      id,
      versionTag: versionTagOf(loaded.bindings, { kind, id }),
      messageStarts: process?.messageStarts ?? [],
      signalStarts: [...(process?.startsBySignal.keys() ?? [])],
    });
  };
  for (const process of loaded.processes) define('process', process.id, process);
  for (const id of loaded.decisions?.decisions.keys() ?? []) define('decision', id);
  if (loaded.form) define('form', loaded.form.id);
  return {
    file: resource.name,
    ids: defines.map(({ id }) => id),
    jobTypes: loaded.processes.flatMap((process) => process.jobTypes),
    resource,
    checksum: checksumOf(resource),
    loaded,
    defines,
  };
}

/**
 * Returns each file's definitions. As in Zeebe, nothing is stored if every file equals its latest
 * version; otherwise every file gets a new one.
 */
export async function deployFiles(
  runtime: Runtime,
  files: CompiledFile[],
  onStored?: OnStored,
): Promise<Definition[][]> {
  const { database, catalog } = runtime;
  const deployed = await database.transaction(async (tx) => {
    // Deployments take turns, so keys commit in order and the catalog need only read past its newest key.
    lockDeployments(tx);
    await catalog.refresh(tx);
    const unchanged = await Promise.all(files.map((file) => findUnchanged(tx, catalog, file)));
    // A `deployment` binding needs its files in one deployment, so unchanged files that were
    // deployed separately are stored again.
    const mustJoin =
      new Set(unchanged.flat().map((found) => found?.deployment)).size > 1 &&
      files.some(({ loaded }) =>
        loaded.bindings.calls.some((call) => call.binding === 'deployment'),
      );
    const stored =
      unchanged.every((found) => found !== undefined) && !mustJoin
        ? unchanged
        : await storeFiles(runtime, tx, files);
    await onStored?.(tx, stored.flat(), { canRefuse: true });
    return stored;
  });
  files.forEach((file, index) => {
    for (const { resourceId } of deployed[index] ?? [])
      catalog.resources.remember(resourceId, file.loaded);
  });
  await catalog.refresh();
  return deployed;
}

async function findUnchanged(
  tx: Transaction,
  catalog: Catalog,
  file: CompiledFile,
): Promise<Definition[] | undefined> {
  const latest = file.defines.map(({ kind, id }) => catalog.find(kind, id));
  if (!latest.every((found) => found !== undefined)) return undefined;
  const differing = await tx.query(
    'select from aq.workflow_resources where id = any($1) and checksum <> $2',
    [latest.map((found) => found.resourceId), file.checksum],
  );
  return differing.length === 0 ? latest : undefined;
}

async function storeFiles(
  runtime: Runtime,
  tx: Transaction,
  files: CompiledFile[],
): Promise<Definition[][]> {
  const [{ deployment } = { deployment: 0 }] = await tx.query<{ deployment: number }>(
    'select coalesce(max(deployment), 0) + 1 as deployment from aq.workflow_definitions',
  );
  const stored = await Promise.all(
    files.map((file) => storeFile(tx, runtime.catalog, file, deployment)),
  );
  const processes = files.flatMap(({ loaded }) => loaded.processes);
  for (const ref of stored.flat()) {
    const model = ref.kind === 'process' && processes.find(({ id }) => id === ref.id);
    if (model) await replaceTimerStarts(runtime, tx, ref.id, { ref, model });
  }
  return stored;
}

function storeFile(
  tx: Transaction,
  catalog: Catalog,
  file: CompiledFile,
  deployment: number,
): Promise<Definition[]> {
  const versioned = file.defines.map((defined) => ({
    ...defined,
    version: catalog.nextVersion(defined.kind, defined.id),
  }));
  return tx.query(
    `with resource as (
       insert into aq.workflow_resources (name, checksum, xml) values ($1, $2, $3) returning id
     )
     insert into aq.workflow_definitions
       (kind, id, version, version_tag, message_starts, signal_starts, resource_id, deployment)
     select defined.*, resource.id, $5
     from resource, json_to_recordset($4) as defined (
       kind text, id text, version integer, "versionTag" text, "messageStarts" jsonb, "signalStarts" jsonb)
     returning *`,
    [file.resource.name, file.checksum, file.resource.xml, JSON.stringify(versioned), deployment],
  );
}
