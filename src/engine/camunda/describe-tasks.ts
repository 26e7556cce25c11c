import pMap from 'p-map';
import { codeOf, messageOf } from '../../errors/errors.js';
import { ModelError } from '../../models/dmn/model-error.js';
import type { JsonObject } from '../../values/json.js';
import type { WorkflowJob } from '../engine.js';
import type { OpenedTask } from '../waits.js';
import type { Definitions } from './definitions.js';
import { PermissionRefusal } from './failures.js';
import type { NotedTrouble } from './noted-troubles.js';
import type { UserTaskItem } from './protocol.js';
import { PARALLEL_SEARCHES, type Searches } from './searches.js';

const DEFAULT_PRIORITY = 50;

export interface TaskSources {
  searches: Searches;
  definitions: Definitions;
  ownProcessIds: Set<string>;
  businessIdOf: (job: WorkflowJob) => number;
  /** The root's variables that `businessIdOf` reads. */
  businessIdNames: string[];
}

/** A task is in none of these lists until the searches, which lag, show its instance, variables and form. */
interface Described {
  opened: OpenedTask[];
  faulty: NotedTrouble[];
  /** The keys of tasks in other people's processes. */
  foreign: string[];
}

export async function describeTasks(
  { searches, definitions, ownProcessIds, businessIdOf, businessIdNames }: TaskSources,
  tasks: UserTaskItem[],
): Promise<Described> {
  const described: Described = { opened: [], faulty: [], foreign: [] };
  const roots = await searches.findRoots(tasks.map((task) => task.processInstanceKey));
  const own = tasks.flatMap((task) => {
    const root = roots.get(task.processInstanceKey);
    if (!root) return [];
    if (ownProcessIds.has(root.processDefinitionId)) {
      return { task, instanceKey: root.processInstanceKey };
    }
    described.foreign.push(task.userTaskKey);
    return [];
  });
  const rootKeys = own.map(({ instanceKey }) => instanceKey);
  const ofRoots = await searches.findVariables(rootKeys, businessIdNames);
  const ofTasks = await searches.findVariables(own.map(({ task }) => task.elementInstanceKey));

  async function describe({ task, instanceKey }: (typeof own)[number]): Promise<void> {
    const { userTaskKey: key, elementId } = task;
    const noteFault = (cause: string): void => {
      const message = `A task cannot be shown. ${cause}`;
      described.faulty.push({ kind: 'task', key, instanceKey, step: elementId, message });
    };
    try {
      const element = (await definitions.elementsOf(task.processDefinitionKey)).userTasks.get(
        elementId,
      );
      const form = await definitions.formOf(task);
      if (form?.fault !== undefined) return noteFault(form.fault);
      const rootVariables = ofRoots.get(instanceKey);
      const variables = pick(ofTasks.get(task.elementInstanceKey), element?.inputNames ?? []);
      if (!rootVariables || !variables) return;
      described.opened.push({
        key,
        businessId: businessIdOf({ instanceKey, variables: rootVariables }),
        instanceKey,
        elementId,
        name: element?.name ?? elementId,
        variables,
        schema: form?.schema,
        assignee: task.assignee || undefined,
        // Camunda puts a group's id in place of its name, and the name decides the audience.
        candidateGroups: element?.fixedGroups ?? task.candidateGroups ?? [],
        candidateUsers: task.candidateUsers ?? [],
        dueAt: task.dueDate ? Date.parse(task.dueDate) : undefined,
        followUpAt: task.followUpDate ? Date.parse(task.followUpDate) : undefined,
        priority: task.priority ?? DEFAULT_PRIORITY,
      });
    } catch (error) {
      if (error instanceof ModelError || error instanceof PermissionRefusal) {
        noteFault(messageOf(error));
      } else if (codeOf(error) !== 'NOT_FOUND') throw error;
    }
  }
  await pMap(own, describe, { concurrency: PARALLEL_SEARCHES });
  return described;
}

/**
 * Returns undefined if any of the variables is missing. An input mapping always writes its
 * variable, even if null, so a missing one means that the searches are behind.
 */
function pick(variables: JsonObject = {}, names: string[]): JsonObject | undefined {
  if (!names.every((name) => Object.hasOwn(variables, name))) return undefined;
  return Object.fromEntries(names.map((name) => [name, variables[name] ?? null]));
}
