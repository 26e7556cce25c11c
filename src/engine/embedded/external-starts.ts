import { setTimeout as delay } from 'node:timers/promises';
import DataLoader from 'dataloader';
import { invalid, Refusal } from '../../errors/errors.js';
import { rootVariables } from '../../models/bpmn/state.js';
import type { JsonObject } from '../../values/json.js';
import type { Catalog, Definition } from './catalog.js';
import { shareTransactions } from './external-steps.js';
import { loadInstances, type Instance } from './instances.js';
import type { Runtime } from './runtime.js';

const MAX_RESULT_POLL_MS = 100;

/**
 * Selects a definition by `key` if that is above 0, and otherwise by `id`. An id selects its latest
 * version unless `version` is above 0.
 */
interface Selector {
  key: number;
  id: string;
  version: number;
}

interface StartCall {
  selector: Selector;
  variables: JsonObject;
  /** The elements to start at, in place of the start event. */
  before: string[];
}

export interface Started {
  definition: Definition;
  instance: Instance;
}

export function selectDefinition(
  catalog: Catalog,
  kind: Definition['kind'],
  { key, id, version }: Selector,
): Definition {
  if (key <= 0 && id === '') throw invalid(`Give the ${kind}'s key or its id.`);
  let found = key > 0 ? catalog.findByKey(key) : catalog.find(kind, id);
  if (key <= 0 && version > 0) {
    found = [...catalog.all].find(
      (each) => each.kind === kind && each.id === id && each.version === version,
    );
  }
  if (found?.kind === kind && !catalog.isDeleted(found)) return found;
  const name =
    key > 0 ? `the key ${key}` : `the id "${id}"${version > 0 ? ` and version ${version}` : ''}`;
  throw new Refusal('NOT_FOUND', `No ${kind} with ${name} is deployed.`);
}

/** Starts instances for outside clients. The service's own workers never see their jobs. */
export class ExternalStarts {
  readonly start: (call: StartCall) => Promise<Started>;
  private readonly results: DataLoader<number, JsonObject | undefined>;

  constructor(runtime: Runtime) {
    const { catalog, database } = runtime;
    this.start = shareTransactions(runtime, async (steps) => {
      await catalog.refresh(steps.tx);
      return ({ selector, variables, before }) => {
        const definition = selectDefinition(catalog, 'process', selector);
        return { definition, instance: steps.start(definition, variables, { before }) };
      };
    });
    const readResults = async (ids: readonly number[]): Promise<(JsonObject | undefined)[]> => {
      const completed = await database.query<{ id: number }>(
        `select id from aq.workflow_instances where id = any($1) and status = 'completed'`,
        [ids],
      );
      const instances = await loadInstances(
        database,
        completed.map(({ id }) => id),
      );
      return ids.map((id) => instances.get(id)).map((found) => found && rootVariables(found.state));
    };
    // Callers that wait side by side share a read.
    const batchScheduleFn = (dispatch: () => void): void => void setTimeout(dispatch, 5);
    this.results = new DataLoader(readResults, { cache: false, batchScheduleFn });
  }

  /**
   * Returns the root variables once the instance has completed on any node, or undefined if `until`
   * aborts first.
   */
  async resultOf(instance: Instance, until: AbortSignal): Promise<JsonObject | undefined> {
    if (instance.status === 'completed') return rootVariables(instance.state);
    for (let waitMs = 1; !until.aborted; waitMs = Math.min(2 * waitMs, MAX_RESULT_POLL_MS)) {
      await delay(waitMs);
      const result = await this.results.load(instance.id);
      if (result) return result;
    }
    return undefined;
  }
}
