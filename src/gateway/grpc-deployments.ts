import { DEFAULT_TENANT } from '../engine/camunda/protocol.js';
import type { DeployedItem } from './deploy-resource.js';

export function grpcDeployment({ key, items }: { key: string; items: DeployedItem[] }): object {
  const deployments = items.map((item) => ({
    [item.kind]: { ...item, ...grpcNames(item), tenantId: DEFAULT_TENANT },
  }));
  return { key, deployments, tenantId: DEFAULT_TENANT };
}

function grpcNames({ kind, key, id, name, requirements }: DeployedItem): object {
  switch (kind) {
    case 'process':
      return { bpmnProcessId: id, processDefinitionKey: key };
    case 'form':
      return { formId: id, formKey: key };
    case 'decision':
      return {
        dmnDecisionId: id,
        dmnDecisionName: name,
        decisionKey: key,
        dmnDecisionRequirementsId: requirements?.id,
        decisionRequirementsKey: requirements?.key,
      };
    case 'decisionRequirements':
      return {
        dmnDecisionRequirementsId: id,
        dmnDecisionRequirementsName: name,
        decisionRequirementsKey: key,
      };
  }
}
