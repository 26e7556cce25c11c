import pMap from 'p-map';
import type { Sql } from '../../database/connection.js';
import { codeOf } from '../../errors/errors.js';
import { USER_TASK_JOB } from '../../models/bpmn/user-tasks.js';
import type { ModelVersion } from '../../models/runs/journal.js';
import { noWorkerFor, type InstanceReport } from '../engine.js';
import type { OutsideWait } from '../waits.js';
import type { Definitions } from './definitions.js';
import { PermissionRefusal } from './failures.js';
import { forgetTroubles, readTroubles } from './noted-troubles.js';
import { TASK_UNSEEN, type Permissions } from './permissions.js';
import type {
  ElementInstanceItem,
  IncidentItem,
  JobItem,
  ProcessInstanceItem,
  SubscriptionItem,
} from './protocol.js';
import { byRoot, hasEnded, PARALLEL_SEARCHES, type Family, type Searches } from './searches.js';

// Camunda's clock may be behind ours.
const CLOCK_SLACK_MS = 30_000;

export const NO_RECORD = {
  step: 'camunda',
  message: 'Camunda has no record of the workflow. If that lasts, retry afresh.',
};

type Trouble = InstanceReport['trouble'];

interface Sources {
  sql: Sql;
  searches: Searches;
  definitions: Definitions;
  permissions: Permissions;
  unservedAfterMs: number;
  findModel: (process: ProcessInstanceItem) => Promise<ModelVersion | undefined>;
}

/** One inspection of some root instances. A search that several of them need is made only once. */
export class Inspection {
  private readonly cache = new Map<string, Promise<unknown>>();
  /** What began before this has waited too long. */
  private readonly since: Date;
  private jobs: JobItem[] = [];
  private subscriptions: SubscriptionItem[] = [];
  private withPendingIncidents = new Set<string>();
  private noted: Awaited<ReturnType<typeof readTroubles>> = [];

  constructor(private readonly sources: Sources) {
    this.since = new Date(Date.now() - sources.unservedAfterMs);
  }

  async of(keys: string[]): Promise<Map<string, InstanceReport>> {
    const { sql, searches } = this.sources;
    if (keys.length === 0) return new Map();
    const families = await searches.findFamilies(keys);
    const running = families.flatMap(runningIn).map((process) => process.processInstanceKey);
    [this.jobs, this.subscriptions, this.noted, this.withPendingIncidents] = await Promise.all([
      searches.findOpenJobs(running),
      searches.findSubscriptions(running),
      readTroubles(sql, keys),
      running.length > 0
        ? searches.findProcessesWithPendingIncidents().then((found) => new Set(found))
        : new Set<string>(),
    ]);
    const reports = await byRoot(families, (family) => this.reportOn(family));
    const missing = keys.filter((key) => !reports.has(key));
    const explain = async (key: string): Promise<void> => {
      const trouble = await this.explainAbsence(key);
      if (trouble) reports.set(key, { ended: false, trouble });
    };
    await pMap(missing, explain, { concurrency: PARALLEL_SEARCHES });
    await forgetTroubles(
      sql,
      this.noted.flatMap(({ instanceKey }) => (reports.get(instanceKey)?.ended ? instanceKey : [])),
    );
    return reports;
  }

  /**
   * An instance that the searches lack may only be new, so the broker is asked. If the broker lacks it
   * too, that is reported for a person to look at, and is never taken to mean that the instance has ended.
   */
  private async explainAbsence(key: string): Promise<Trouble> {
    const { permissions } = this.sources;
    const lack = await permissions.findLackForSearches(key);
    if (lack) return { step: NO_RECORD.step, message: lack.message };
    const failure = await permissions.writeNothingTo(key).catch((error: unknown) => error);
    return codeOf(failure) === 'NOT_FOUND' ? NO_RECORD : undefined;
  }

  private async reportOn(family: Family): Promise<InstanceReport> {
    const ended = hasEnded(family[0]);
    try {
      // Calls are read only after the end, since until then the searches may lack the last one.
      if (ended) return { ended, called: await this.findCalled(family) };
      const trouble =
        (await this.findIncident(family)) ??
        (await this.findUnserved(family)) ??
        (await this.findUnseenTask(family));
      return { ended, trouble, waits: await this.findWaits(family) };
    } catch (error) {
      if (!(error instanceof PermissionRefusal)) throw error;
      return { ended, trouble: { step: NO_RECORD.step, message: error.message } };
    }
  }

  private async findCalled([root, ...others]: Family): Promise<ModelVersion[]> {
    const members = others.sort((a, b) => Date.parse(a.startDate) - Date.parse(b.startDate));
    // A call that gave no result is made again, and only the last counts.
    const last = members.findLast(
      (member) => member.parentProcessInstanceKey === root.processInstanceKey,
    );
    const calledAt = Date.parse(last?.startDate ?? '');
    const called = await Promise.all(
      members
        .filter(({ startDate }) => Date.parse(startDate) >= calledAt)
        .map((process) =>
          this.once(`model ${process.processDefinitionKey}`, () => this.sources.findModel(process)),
        ),
    );
    return [...new Set(called.flatMap((model) => model ?? []))];
  }

  /**
   * Also reports a job that one of our workers saw run out of retries, until the searches show its incident.
   */
  private async findIncident(family: Family): Promise<Trouble> {
    const { sql, searches } = this.sources;
    const key = family[0].processInstanceKey;
    const noted = this.noted.filter(({ instanceKey }) => instanceKey === key);
    const isMarked = family.some(
      (member) => member.hasIncident || this.withPendingIncidents.has(member.processInstanceKey),
    );
    if (noted.length === 0 && !isMarked) return undefined;
    const incidents = (await searches.findIncidents(key)) ?? [];
    const shown = noted.filter(({ key: failedKey, notedAt }) =>
      incidents.some(
        ({ jobKey, creationTime }) =>
          jobKey === failedKey && Date.parse(creationTime) > notedAt.getTime() - CLOCK_SLACK_MS,
      ),
    );
    await forgetTroubles(
      sql,
      shown.map((trouble) => trouble.key),
    );
    for (const incident of incidents.filter((each) => searches.isOpen(each))) {
      if (await this.isLeftBehind(incident, family)) continue;
      return { step: incident.elementId, message: incident.errorMessage || incident.errorType };
    }
    const unshown = noted.find((trouble) => !shown.includes(trouble));
    return unshown && { step: unshown.step, message: unshown.message };
  }

  /**
   * A resolved incident may still show as pending, so a pending one counts only while its element is active.
   */
  private async isLeftBehind(incident: IncidentItem, family: Family): Promise<boolean> {
    const { state, processInstanceKey, elementInstanceKey } = incident;
    if (state !== 'PENDING') return false;
    const process = runningIn(family).find(
      (each) => each.processInstanceKey === processInstanceKey,
    );
    if (!process) return true;
    if (elementInstanceKey === processInstanceKey) return false;
    const active = await this.activeIn(process);
    return !active.some((element) => element.elementInstanceKey === elementInstanceKey);
  }

  /**
   * Camunda does not say which job types have workers, and a long wait may only be a backlog. So a
   * type counts as unserved if none of its jobs was completed lately. On 8.8 a job has no creation
   * date, so its element's start date tells how long it has waited.
   */
  private async findUnserved(family: Family): Promise<Trouble> {
    const { searches, permissions } = this.sources;
    for (const process of runningIn(family).filter((member) => this.isOld(member))) {
      for (const { type, elementInstanceKey } of within(process, this.jobs)) {
        // A person takes this one, and may take days.
        if (type === USER_TASK_JOB) continue;
        if (await this.once(`served ${type}`, () => searches.hasCompletedJob(type, this.since)))
          continue;
        const element = (await this.activeIn(process)).find(
          (each) => each.elementInstanceKey === elementInstanceKey,
        );
        if (!element || element.hasIncident || !this.isOld(element)) continue;
        const lack = await this.once(`lack ${process.processDefinitionId}`, () =>
          permissions.findLackForJobs(process.processInstanceKey),
        );
        return { step: element.elementId, message: lack?.message ?? noWorkerFor(type) };
      }
    }
    return undefined;
  }

  private async findUnseenTask(family: Family): Promise<Trouble> {
    const { searches, definitions } = this.sources;
    for (const process of runningIn(family).filter((member) => this.isOld(member))) {
      const { processDefinitionKey, processDefinitionId: id } = process;
      const { userTasks } = await definitions.elementsOf(processDefinitionKey);
      if (userTasks.size === 0) continue;
      // Permissions are given by process id, so one visible task proves that all of them are visible.
      if (await this.once(`tasks ${id}`, () => searches.showsAnyTask(id))) continue;
      const unseen = (await this.activeIn(process)).find(
        (element) =>
          userTasks.get(element.elementId)?.isForJobWorker === false && this.isOld(element),
      );
      if (unseen) return { step: unseen.elementId, message: TASK_UNSEEN };
    }
    return undefined;
  }

  /**
   * Skips the root process, whose jobs the service itself runs. The searches show neither when a
   * timer is due nor any boundary timer.
   */
  private async findWaits(family: Family): Promise<OutsideWait[]> {
    const waits: OutsideWait[] = [];
    for (const process of runningIn(family).slice(1)) {
      for (const { jobKey: key, elementId, type: name } of within(process, this.jobs)) {
        waits.push({ key, kind: 'job', elementId, name });
      }
      for (const subscription of within(process, this.subscriptions)) {
        const { messageSubscriptionKey: key, messageName: name } = subscription;
        const { elementId, correlationKey } = subscription;
        waits.push({ key, kind: 'message', elementId, name, correlationKey });
      }
      const { timers } = await this.sources.definitions.elementsOf(process.processDefinitionKey);
      if (timers.size === 0) continue;
      for (const { elementInstanceKey: key, elementId } of await this.activeIn(process)) {
        if (timers.has(elementId)) waits.push({ key, kind: 'timer', elementId });
      }
    }
    return waits;
  }

  private activeIn({
    processInstanceKey: key,
  }: ProcessInstanceItem): Promise<ElementInstanceItem[]> {
    return this.once(`elements ${key}`, () => this.sources.searches.findActiveElements(key));
  }

  private isOld({ startDate }: { startDate: string }): boolean {
    return new Date(startDate) < this.since;
  }

  private once<T>(question: string, ask: () => Promise<T>): Promise<T> {
    if (!this.cache.has(question)) this.cache.set(question, ask());
    return this.cache.get(question) as Promise<T>;
  }
}

function runningIn(family: Family): ProcessInstanceItem[] {
  return hasEnded(family[0]) ? [] : family.filter((member) => !hasEnded(member));
}

function within<Item extends { processInstanceKey: string }>(
  { processInstanceKey }: ProcessInstanceItem,
  items: Item[],
): Item[] {
  return items.filter((item) => item.processInstanceKey === processInstanceKey);
}
