import { LRUCache } from 'lru-cache';
import pMap from 'p-map';
import { codeOf } from '../../errors/errors.js';
import type { Json, JsonObject } from '../../values/json.js';
import type { CamundaConnection } from './connection.js';
import { ignoring, unavailable } from './failures.js';
import type {
  DeliveryItem,
  ElementInstanceItem,
  IncidentItem,
  JobItem,
  Page,
  ProcessInstanceItem,
  SubscriptionItem,
  UserTaskItem,
  VariableItem,
} from './protocol.js';

const PAGE_SIZE = 200;
export const PARALLEL_SEARCHES = 8;
export const OPEN_JOB = { $in: ['CREATED', 'FAILED', 'RETRIES_UPDATED', 'TIMED_OUT', 'MIGRATED'] };
// A task whose listeners are at work on a change is still open.
const OPEN_TASK = { $in: ['CREATED', 'ASSIGNING', 'UPDATING'] };
const OPEN_INCIDENT = ['ACTIVE', 'PENDING', 'MIGRATED'];

/** A root instance, then the processes that it has called, level by level. */
export type Family = [ProcessInstanceItem, ...ProcessInstanceItem[]];

/**
 * Camunda's search API. It reads an exported copy of the broker's state, and that copy lags, so an
 * instance that is missing from it may well exist.
 */
export class Searches {
  /** Incidents that this node has resolved, which the searches go on showing as open for a while. */
  private readonly resolved = new LRUCache<string, true>({ max: 10_000, ttl: 600_000 });

  constructor(private readonly connection: CamundaConnection) {}

  /** The incidents of an instance and of what it has called; undefined if the copy lacks it. */
  findIncidents(key: string): Promise<IncidentItem[] | undefined> {
    // On 8.8 this search takes no filter.
    return this.search<IncidentItem>(`process-instances/${key}/incidents/search`).catch(
      ignoring('NOT_FOUND'),
    );
  }

  /**
   * The keys of the processes that have a pending incident. Camunda's exporter later makes an incident
   * active and marks its process, but that step can fall behind or skip one for good.
   */
  findProcessesWithPendingIncidents(): Promise<string[]> {
    return this.findProcessKeys('incidents', { state: 'PENDING' });
  }

  isOpen({ state, incidentKey }: IncidentItem): boolean {
    return OPEN_INCIDENT.includes(state) && !this.resolved.has(incidentKey);
  }

  noteResolved(incidentKey: string): void {
    this.resolved.set(incidentKey, true);
  }

  async findFamilies(keys: string[], deadlineMs?: number): Promise<Family[]> {
    let level = await this.findInstances('processInstanceKey', keys, deadlineMs);
    const families = level.map((root): Family => [root]);
    const familyOf = new Map(families.map((family) => [family[0].processInstanceKey, family]));
    while (level.length > 0) {
      const parents = level.map((parent) => parent.processInstanceKey);
      const children = await this.findInstances('parentProcessInstanceKey', parents, deadlineMs);
      for (const child of children) {
        const family = familyOf.get(child.parentProcessInstanceKey ?? '');
        if (family) familyOf.set(child.processInstanceKey, family);
        family?.push(child);
      }
      level = children.filter((child) => !hasEnded(child));
    }
    return families;
  }

  /** The elements of one process that have a token. */
  async findActiveElements(
    processInstanceKey: string,
    deadlineMs?: number,
  ): Promise<ElementInstanceItem[]> {
    const filter = { processInstanceKey, state: 'ACTIVE' };
    const elements = await this.search<ElementInstanceItem>(
      'element-instances/search',
      filter,
      deadlineMs,
    );
    return elements.filter(({ type }) => type !== 'PROCESS');
  }

  /**
   * Maps each process's key to its root instance. A process is left out if the searches lack it or
   * an ancestor.
   */
  async findRoots(keys: string[]): Promise<Map<string, ProcessInstanceItem>> {
    const found = await this.findInstances('processInstanceKey', [...new Set(keys)]);
    const parentOf = ({ parentProcessInstanceKey: key }: ProcessInstanceItem): string[] =>
      key && Number(key) > 0 ? [key] : [];
    const parents = found.flatMap(parentOf);
    const above = parents.length > 0 ? await this.findRoots(parents) : undefined;
    return new Map(
      found.flatMap((process) => {
        const [parent] = parentOf(process);
        const root = parent === undefined ? process : above?.get(parent);
        return root ? [[process.processInstanceKey, root]] : [];
      }),
    );
  }

  /** Searches the items of a kind, such as jobs or incidents, and returns the keys of their processes. */
  async findProcessKeys(kind: string, filter: object): Promise<string[]> {
    const items = await this.search<{ processInstanceKey: string }>(`${kind}/search`, filter);
    return items.map(({ processInstanceKey }) => processInstanceKey);
  }

  /** Camunda caps the count, so a large one is only a lower bound. */
  async countInstances(filter: object): Promise<number> {
    return (await this.firstOf('process-instances/search', filter)).page.totalItems || 0;
  }

  findOpenJobs(processInstanceKeys: string[]): Promise<JobItem[]> {
    return this.searchByKeys('jobs/search', processInstanceKeys, (keys) => ({
      processInstanceKey: keys,
      state: OPEN_JOB,
    }));
  }

  async hasCompletedJob(type: string, since: Date): Promise<boolean> {
    const filter = { type, state: 'COMPLETED', endTime: { $gt: since.toISOString() } };
    return (await this.firstOf('jobs/search', filter)).items.length > 0;
  }

  findSubscriptions(processInstanceKeys: string[]): Promise<SubscriptionItem[]> {
    return this.searchByKeys('message-subscriptions/search', processInstanceKeys, (keys) => ({
      processInstanceKey: keys,
      messageSubscriptionState: { $in: ['CREATED', 'MIGRATED'] },
    }));
  }

  async findDeliveredMessages(messageKeys: string[]): Promise<Set<string>> {
    const deliveries = await this.searchByKeys<DeliveryItem>(
      'correlated-message-subscriptions/search',
      messageKeys,
      (keys) => ({ messageKey: keys }),
    );
    return new Set(deliveries.map(({ messageKey }) => messageKey));
  }

  /** Newest first, a page at a time. */
  openTasks(firstLimit?: number): AsyncGenerator<UserTaskItem[]> {
    const sort = [{ field: 'creationDate', order: 'DESC' }];
    return this.pages('user-tasks/search', { filter: { state: OPEN_TASK }, sort }, { firstLimit });
  }

  async showsAnyTask(processDefinitionId: string): Promise<boolean> {
    return (await this.firstOf('user-tasks/search', { processDefinitionId })).items.length > 0;
  }

  /**
   * Says how a task ended, or undefined if it is still open. The searches must have shown the task before.
   */
  async findTaskEnd(key: string): Promise<'COMPLETED' | 'CANCELED' | 'FORGOTTEN' | undefined> {
    const reply = await this.connection.read(`user-tasks/${key}`).catch(ignoring('NOT_FOUND'));
    if (reply === undefined) return 'FORGOTTEN';
    const { state } = JSON.parse(reply) as UserTaskItem;
    return state === 'COMPLETED' || state === 'CANCELED' ? state : undefined;
  }

  /** Maps each scope's key to its own variables: all of them, or only those in `names`. */
  async findVariables(scopeKeys: string[], names?: string[]): Promise<Map<string, JsonObject>> {
    const items = await this.searchByKeys<VariableItem>(
      'variables/search',
      [...new Set(scopeKeys)],
      (keys) => ({ scopeKey: keys, name: names && { $in: names } }),
    );
    const scopes = new Map<string, JsonObject>();
    for (const item of items) {
      const { value } = item.isTruncated
        ? (JSON.parse(await this.connection.read(`variables/${item.variableKey}`)) as VariableItem)
        : item;
      const variable = { [item.name]: JSON.parse(value) as Json };
      scopes.set(item.scopeKey, { ...scopes.get(item.scopeKey), ...variable });
    }
    return scopes;
  }

  private async firstOf(path: string, filter: object): Promise<Page<unknown>> {
    return parsePage(await this.connection.read(path, { filter, page: { limit: 1 } }));
  }

  private findInstances(
    field: keyof ProcessInstanceItem,
    wanted: string[],
    deadlineMs?: number,
  ): Promise<ProcessInstanceItem[]> {
    return this.searchByKeys<ProcessInstanceItem>(
      'process-instances/search',
      wanted,
      (keys) => ({ [field]: keys }),
      deadlineMs,
    ).catch((error: unknown) => {
      throw codeOf(error) === 'NOT_FOUND'
        ? unavailable('ZEEBE_REST_ADDRESS has no search API, which needs Camunda 8.8.')
        : error;
    });
  }

  private async searchByKeys<Item>(
    path: string,
    keys: string[],
    filterFor: (keys: { $in: string[] }) => object,
    deadlineMs?: number,
  ): Promise<Item[]> {
    const found: Item[][] = [];
    for (let from = 0; from < keys.length; from += PAGE_SIZE) {
      const filter = filterFor({ $in: keys.slice(from, from + PAGE_SIZE) });
      found.push(await this.search<Item>(path, filter, deadlineMs));
    }
    return found.flat();
  }

  private async search<Item>(path: string, filter?: object, deadlineMs?: number): Promise<Item[]> {
    const found: Item[] = [];
    for await (const items of this.pages<Item>(path, { filter }, { deadlineMs }))
      found.push(...items);
    return found;
  }

  private async *pages<Item>(
    path: string,
    query: object,
    { deadlineMs, firstLimit = PAGE_SIZE }: { deadlineMs?: number; firstLimit?: number },
  ): AsyncGenerator<Item[]> {
    let after: string | undefined;
    for (let limit = firstLimit; ; limit = PAGE_SIZE) {
      const body = { ...query, page: { limit, after } };
      const { items, page } = parsePage<Item>(await this.connection.read(path, body, deadlineMs));
      yield items;
      after = page.endCursor;
      if (items.length < limit || !after) return;
    }
  }
}

/** Any other state counts as running, including states that later versions of Camunda may add. */
export function hasEnded({ state }: ProcessInstanceItem): boolean {
  return state === 'COMPLETED' || state === 'TERMINATED';
}

function parsePage<Item>(text: string): Page<Item> {
  try {
    const { items, page } = JSON.parse(text) as Page<Item>;
    return { items: [...items], page: { ...page } };
  } catch {
    throw unavailable('ZEEBE_REST_ADDRESS answered with something other than search results.');
  }
}

export async function byRoot<T>(
  families: Family[],
  describe: (family: Family) => Promise<T>,
): Promise<Map<string, T>> {
  const entryOf = async (family: Family): Promise<[string, T]> => [
    family[0].processInstanceKey,
    await describe(family),
  ];
  return new Map(await pMap(families, entryOf, { concurrency: PARALLEL_SEARCHES }));
}
