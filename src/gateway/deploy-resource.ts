import type { Requests } from '../engine/camunda/protocol.js';
import type { Definition } from '../engine/embedded/catalog.js';
import { compileFiles, deployFiles, type CompiledFile } from '../engine/embedded/deploy.js';
import { requirementsKeyOf } from '../engine/embedded/external-deletions.js';
import { invalid } from '../errors/errors.js';
import type { Resource } from '../models/bpmn/protocol.js';
import { audit } from '../records/record.js';
import type { Backend } from './backend.js';
import type { OpenCall } from './open-call.js';
import { checkTenant } from './requests.js';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** One thing that a deployment has defined. The two protocols name its fields differently. */
export interface DeployedItem {
  kind: 'process' | 'decision' | 'form' | 'decisionRequirements';
  key: string;
  id: string;
  version: number;
  resourceName: string;
  name?: string | undefined;
  /** For a decision, the key and id of the DMN file that defines it. */
  requirements?: { key: string; id: string };
}

/** No id is reserved here, because deploying over a shipped model does not change what assessments run. */
export async function deployResource(
  { runtime }: Backend,
  request: Requests['deployResource'],
  { actor }: OpenCall,
): Promise<{ key: string; items: DeployedItem[] }> {
  checkTenant(request.tenantId);
  const files = await compileFiles(request.resources.map(decode));
  const deployed = await deployFiles(runtime, files, (tx) => {
    audit(tx, 'deployResource', files.map(({ file }) => file).join(', '), { actor });
    return runtime.onDeployed(tx, runtime.catalog, { actor });
  });
  return {
    key: String(Math.max(1, ...deployed.flat().map(({ deployment }) => deployment))),
    items: files.flatMap((file, index) => describe(file, deployed[index] ?? [])),
  };
}

function decode({ name, content }: { name: string; content: Buffer }): Resource {
  try {
    return { name, xml: utf8.decode(content) };
  } catch {
    throw invalid(`${name}: the file is not UTF-8.`);
  }
}

function describe(
  { file: resourceName, loaded }: CompiledFile,
  definitions: Definition[],
): DeployedItem[] {
  const items = definitions.map(({ kind, key, id, version }) => ({
    kind,
    key: String(key),
    id,
    version,
    resourceName,
  }));
  const graph = loaded.decisions;
  if (!graph) return items;
  const requirements = { key: requirementsKeyOf(definitions), id: graph.id };
  const version = Math.max(1, ...items.map((item) => item.version));
  return [
    ...items.map((item) => ({ ...item, name: graph.decisions.get(item.id)?.name, requirements })),
    { ...requirements, kind: 'decisionRequirements', name: graph.name, version, resourceName },
  ];
}
