import { LRUCache } from 'lru-cache';
import { codeOf } from '../../errors.js';
import type { CamundaConnection } from './connection.js';
import { ignoring, unavailable } from './failures.js';
import type {
  ElementInstanceItem,
  IncidentItem,
  JobItem,
  Page,
  ProcessInstanceItem,
} from './protocol.js';

const PAGE_SIZE = 200;
export const PARALLEL_SEARCHES = 8;

/** A root instance, then the processes that it has called, level by level. */
export type Family = [ProcessInstanceItem, ...ProcessInstanceItem[]];

/** Reads Camunda's exported copy of its state, which lags: an instance that it lacks may well exist. */
export class Searches {
  /** The copy goes on showing these for a while. */
  private readonly resolved = new LRUCache<string, true>({ max: 10_000, ttl: 600_000 });

  constructor(private readonly connection: CamundaConnection) {}

  /** The open incidents of an instance and of what it has called; undefined if the copy lacks it. */
  async findIncidents(key: string): Promise<IncidentItem[] | undefined> {
    // On 8.8 this search takes no filter.
    const incidents = await this.search<IncidentItem>(
      `process-instances/${key}/incidents/search`,
    ).catch(ignoring('NOT_FOUND'));
    return incidents?.filter(
      ({ state, incidentKey }) => state === 'ACTIVE' && !this.resolved.has(incidentKey),
    );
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

  /** The elements of one process that hold a token. */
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

  findUncompletedJobs(processInstanceKeys: string[]): Promise<JobItem[]> {
    return this.searchByKeys('jobs/search', processInstanceKeys, (keys) => ({
      processInstanceKey: keys,
      state: { $neq: 'COMPLETED' },
    }));
  }

  async hasCompletedJob(type: string, since: Date): Promise<boolean> {
    const filter = { type, state: 'COMPLETED', endTime: { $gt: since.toISOString() } };
    const body = { filter, page: { limit: 1 } };
    return parsePage(await this.connection.read('jobs/search', body)).items.length > 0;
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
    for (let after: string | undefined; ;) {
      const body = { filter, page: { limit: PAGE_SIZE, after } };
      const { items, page } = parsePage<Item>(await this.connection.read(path, body, deadlineMs));
      found.push(...items);
      after = page.endCursor;
      if (items.length < PAGE_SIZE || !after) return found;
    }
  }
}

/** Any other state, those of later releases included, may still go on. */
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
