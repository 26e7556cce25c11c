import { LRUCache } from 'lru-cache';
import { Refusal } from '../../errors.js';
import type { InstanceReport, InstanceTrace, WorkflowStep } from '../engine.js';
import type { CamundaConnection } from './connection.js';
import { ignoring, unavailable } from './failures.js';
import type { ElementInstanceItem, IncidentItem, Page, ProcessInstanceItem } from './protocol.js';

const PAGE_SIZE = 200;
const PARALLEL_SEARCHES = 8;
// A person is waiting for the answer.
const TRACE_DEADLINE_MS = 3_000;

/** A root instance, then the processes that it has called, level by level. */
type Family = [ProcessInstanceItem, ...ProcessInstanceItem[]];

/** Reads Camunda's exported copy of its state, which lags: an instance that it lacks may well exist. */
export class Searches {
  /** The copy goes on showing these for a while. */
  private readonly resolved = new LRUCache<string, true>({ max: 10_000, ttl: 600_000 });

  constructor(private readonly connection: CamundaConnection) {}

  async inspect(keys: string[]): Promise<Map<string, InstanceReport>> {
    return byRoot(await this.findFamilies(keys), async (family) => {
      const [root] = family;
      const key = root.processInstanceKey;
      const ended = hasEnded(root);
      const mayHaveIncident = !ended && family.some((member) => member.hasIncident);
      const [incident] = (mayHaveIncident && (await this.findIncidents(key))) || [];
      const called = family
        .filter((member) => member.parentProcessInstanceKey === key)
        .sort((a, b) => Date.parse(a.startDate) - Date.parse(b.startDate));
      return {
        ended,
        trouble: incident && {
          step: incident.elementId,
          message: incident.errorMessage || incident.errorType,
        },
        // Before the end, the last call may be missing from the copy.
        calledVersion: ended ? called.at(-1)?.processDefinitionVersion : undefined,
      };
    });
  }

  /** Camunda does not say which node did what, so there are no activities. */
  async trace(keys: string[]): Promise<Map<string, InstanceTrace>> {
    return byRoot(await this.findFamilies(keys, TRACE_DEADLINE_MS), async (family) => {
      const steps = new Map<string, WorkflowStep>();
      let since = Date.parse(family[0].endDate ?? family[0].startDate);
      for (const { processInstanceKey } of family.filter((member) => !hasEnded(member))) {
        const filter = { processInstanceKey, state: 'ACTIVE' };
        const elements = await this.search<ElementInstanceItem>(
          'element-instances/search',
          filter,
          TRACE_DEADLINE_MS,
        );
        for (const element of elements.filter(({ type }) => type !== 'PROCESS')) {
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

  private async findFamilies(keys: string[], deadlineMs?: number): Promise<Family[]> {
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

  private async findInstances(
    field: keyof ProcessInstanceItem,
    keys: string[],
    deadlineMs?: number,
  ): Promise<ProcessInstanceItem[]> {
    const found: ProcessInstanceItem[][] = [];
    for (let from = 0; from < keys.length; from += PAGE_SIZE) {
      const filter = { [field]: { $in: keys.slice(from, from + PAGE_SIZE) } };
      found.push(
        await this.search<ProcessInstanceItem>(
          'process-instances/search',
          filter,
          deadlineMs,
        ).catch((error: unknown) => {
          const isMissing = error instanceof Refusal && error.code === 'NOT_FOUND';
          throw isMissing
            ? unavailable('ZEEBE_REST_ADDRESS has no search API, which needs Camunda 8.8.')
            : error;
        }),
      );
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
function hasEnded({ state }: ProcessInstanceItem): boolean {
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

async function byRoot<T>(
  families: Family[],
  describe: (family: Family) => Promise<T>,
): Promise<Map<string, T>> {
  const described = new Map<string, T>();
  const waiting = families.values();
  const work = async (): Promise<void> => {
    for (const family of waiting)
      described.set(family[0].processInstanceKey, await describe(family));
  };
  await Promise.all(Array.from({ length: PARALLEL_SEARCHES }, work));
  return described;
}
