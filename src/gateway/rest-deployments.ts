import type { Request } from 'express';
import { DEFAULT_TENANT, type Requests } from '../engine/camunda/protocol.js';
import { invalid } from '../errors/errors.js';
import type { DeployedItem } from './deploy-resource.js';

const EXPECTED = 'Send multipart/form-data, with each file in a part named "resources".';

export async function readDeployment(request: Request): Promise<Requests['deployResource']> {
  const headers = { 'content-type': request.headers['content-type'] ?? '' };
  const form = await new Response(request.body as Uint8Array<ArrayBuffer>, { headers })
    .formData()
    .catch(() => Promise.reject(invalid(EXPECTED)));
  const resources = [];
  for (const part of form.getAll('resources')) {
    if (typeof part === 'string') throw invalid('Each resource needs a file name.');
    resources.push({ name: part.name, content: Buffer.from(await part.arrayBuffer()) });
  }
  if (resources.length === 0) throw invalid(EXPECTED);
  const tenant = form.get('tenantId') ?? '';
  return { resources, tenantId: typeof tenant === 'string' ? tenant : await tenant.text() };
}

export function restDeployment({ key, items }: { key: string; items: DeployedItem[] }): object {
  return { deploymentKey: key, deployments: items.map(restItem), tenantId: DEFAULT_TENANT };
}

function restItem(item: DeployedItem): object {
  const { kind, key, id, name, version, resourceName, requirements } = item;
  const tenantId = DEFAULT_TENANT;
  switch (kind) {
    case 'process':
      return {
        processDefinition: {
          processDefinitionKey: key,
          processDefinitionId: id,
          processDefinitionVersion: version,
          resourceName,
          tenantId,
        },
      };
    case 'form':
      return { form: { formKey: key, formId: id, version, resourceName, tenantId } };
    case 'decision':
      return {
        decisionDefinition: {
          decisionDefinitionKey: key,
          decisionDefinitionId: id,
          decisionRequirementsKey: requirements?.key,
          decisionRequirementsId: requirements?.id,
          name,
          version,
          tenantId,
        },
      };
    case 'decisionRequirements':
      return {
        decisionRequirements: {
          decisionRequirementsKey: key,
          decisionRequirementsId: id,
          decisionRequirementsName: name,
          version,
          resourceName,
          tenantId,
        },
      };
  }
}
