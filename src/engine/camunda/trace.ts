import type { InstanceTrace, WorkflowStep } from '../engine.js';
import { byRoot, hasEnded, type Searches } from './searches.js';

// A person is waiting for the answer.
const TRACE_DEADLINE_MS = 3_000;

/** Camunda does not say which node did what, so there are no activities. */
export async function traceInstances(
  searches: Searches,
  keys: string[],
): Promise<Map<string, InstanceTrace>> {
  return byRoot(await searches.findFamilies(keys, TRACE_DEADLINE_MS), async (family) => {
    const steps = new Map<string, WorkflowStep>();
    let since = Date.parse(family[0].endDate ?? family[0].startDate);
    for (const { processInstanceKey } of family.filter((member) => !hasEnded(member))) {
      for (const element of await searches.findActiveElements(
        processInstanceKey,
        TRACE_DEADLINE_MS,
      )) {
        const {
          processDefinitionKey: definitionKey,
          processDefinitionId: processId,
          elementId,
        } = element;
        const name = `${definitionKey} ${elementId}`;
        const hasIncident = element.hasIncident || (steps.get(name)?.hasIncident ?? false);
        steps.set(name, { definitionKey, processId, elementId, hasIncident });
        since = Math.max(since, Date.parse(element.startDate));
      }
    }
    return { steps: [...steps.values()], since: new Date(since), activities: [] };
  });
}
