import pMap from 'p-map';
import type { ModelVersion } from '../../models/runs/journal.js';
import {
  type InstanceReport,
  type InstanceTrace,
  noWorkerFor,
  type WorkflowStep,
} from '../engine.js';
import type { JobItem, ProcessInstanceItem } from './protocol.js';
import { type Family, hasEnded, PARALLEL_SEARCHES, type Searches } from './searches.js';

// A person is waiting for the answer.
const TRACE_DEADLINE_MS = 3_000;
/** A person takes this one, and may take days. */
const USER_TASK_JOB = 'io.camunda.zeebe:userTask';

type Trouble = InstanceReport['trouble'];

export async function inspectInstances(
  searches: Searches,
  keys: string[],
  unservedAfterMs: number,
  findModel: (process: ProcessInstanceItem) => Promise<ModelVersion | undefined>,
): Promise<Map<string, InstanceReport>> {
  const models = new Map<string, Promise<ModelVersion | undefined>>();
  const modelOf = (process: ProcessInstanceItem): Promise<ModelVersion | undefined> => {
    const model = models.get(process.processDefinitionKey) ?? findModel(process);
    models.set(process.processDefinitionKey, model);
    return model;
  };
  const families = await searches.findFamilies(keys);
  const since = new Date(Date.now() - unservedAfterMs);
  const idleJobs = await findIdleJobs(searches, families.flat(), since);
  return byRoot(families, async (family) => {
    const [root] = family;
    if (!hasEnded(root)) {
      const jobs = family.flatMap((member) => idleJobs.get(member.processInstanceKey) ?? []);
      const trouble =
        (await findIncident(searches, family)) ?? (await findUnserved(searches, jobs, since));
      // Before the end, the last call may be missing from the copy.
      return { ended: false, trouble };
    }
    const members = family
      .slice(1)
      .sort((a, b) => Date.parse(a.startDate) - Date.parse(b.startDate));
    // A call that gave no result is made again, and only the last counts.
    const last = members.findLastIndex(
      (member) => member.parentProcessInstanceKey === root.processInstanceKey,
    );
    const calledAt = Date.parse(members[last]?.startDate ?? '');
    const called = await Promise.all(
      members.filter(({ startDate }) => Date.parse(startDate) >= calledAt).map(modelOf),
    );
    return { ended: true, called: [...new Set(called.flatMap((model) => model ?? []))] };
  });
}

async function findIncident(searches: Searches, family: Family): Promise<Trouble> {
  if (!family.some((member) => member.hasIncident)) return undefined;
  const [incident] = (await searches.findIncidents(family[0].processInstanceKey)) ?? [];
  return (
    incident && { step: incident.elementId, message: incident.errorMessage || incident.errorType }
  );
}

/**
 * By process, the open jobs of the types that no worker has completed lately. Camunda does not say
 * which types workers ask for, and a long wait alone may only be a backlog.
 */
async function findIdleJobs(
  searches: Searches,
  processes: ProcessInstanceItem[],
  since: Date,
): Promise<Map<string, JobItem[]>> {
  const old = processes.filter((process) => !hasEnded(process) && isBefore(process, since));
  const isServed = new Map([[USER_TASK_JOB, true]]);
  const idle = new Map<string, JobItem[]>();
  for (const job of await searches.findUncompletedJobs(
    old.map((process) => process.processInstanceKey),
  )) {
    const { type, processInstanceKey: key } = job;
    if (!isServed.has(type)) isServed.set(type, await searches.hasCompletedJob(type, since));
    if (!isServed.get(type)) idle.set(key, [...(idle.get(key) ?? []), job]);
  }
  return idle;
}

/** On 8.8 a job has no date of its own, so its element's tells how long it has waited. */
async function findUnserved(searches: Searches, jobs: JobItem[], since: Date): Promise<Trouble> {
  for (const key of new Set(jobs.map((job) => job.processInstanceKey))) {
    for (const element of await searches.findActiveElements(key)) {
      if (element.hasIncident || !isBefore(element, since)) continue;
      const job = jobs.find((each) => each.elementInstanceKey === element.elementInstanceKey);
      if (job) return { step: element.elementId, message: noWorkerFor(job.type) };
    }
  }
  return undefined;
}

function isBefore({ startDate }: { startDate: string }, time: Date): boolean {
  return new Date(startDate) < time;
}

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

async function byRoot<T>(
  families: Family[],
  describe: (family: Family) => Promise<T>,
): Promise<Map<string, T>> {
  const entryOf = async (family: Family): Promise<[string, T]> => [
    family[0].processInstanceKey,
    await describe(family),
  ];
  return new Map(await pMap(families, entryOf, { concurrency: PARALLEL_SEARCHES }));
}
