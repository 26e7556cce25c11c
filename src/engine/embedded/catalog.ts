import type { Sql } from '../../database/connection.js';
import { RunAgain } from '../../database/database.js';
import type { Transaction } from '../../database/transaction.js';
import { loadResource } from '../../models/bpmn/load-resource.js';
import type { Deployed } from '../../models/bpmn/model.js';
import type { StepContext } from '../../models/bpmn/run.js';
import type { Decision } from '../../models/dmn/load-decisions.js';
import type { ModelLibrary, StoredDefinition } from '../engine.js';
import { readResource } from '../resources.js';

export type LoadedResource = Awaited<ReturnType<typeof loadResource>>;

export interface Definition extends StoredDefinition {
  key: number;
  messageStarts: string[];
}

/**
 * This node's copy of what is deployed. Steps are synchronous, so one that needs a model which is
 * not compiled yet throws RunAgain.
 */
export class Catalog implements ModelLibrary {
  readonly isComplete = true;
  private readonly byKey = new Map<number, Definition>();
  private readonly latest = new Map<string, Definition>();
  private readonly own = new Map<string, Definition>();
  private readonly compiled = new Map<number, LoadedResource>();
  private readonly compiling = new Map<number, Promise<void>>();
  private newestKey = 0;

  constructor(private readonly database: Sql) {}

  get all(): Iterable<Definition> {
    return this.byKey.values();
  }

  /** From the database and not from this copy, so that it includes the transaction's own deployment. */
  readLatest(sql: Sql): Promise<StoredDefinition[]> {
    return sql.query(
      `select distinct on (kind, id) kind, id, version, resource_id from aq.workflow_definitions
       order by kind desc, id desc, version desc`,
    );
  }

  async refresh(sql: Sql = this.database): Promise<void> {
    const added = await sql.query<Definition>(
      'select * from aq.workflow_definitions where key > $1 order by key',
      [this.newestKey],
    );
    for (const definition of added.filter(({ key }) => key > this.newestKey)) {
      this.byKey.set(definition.key, definition);
      this.latest.set(nameOf(definition.kind, definition.id), definition);
      this.newestKey = definition.key;
    }
  }

  /** A deployment that this copy lacks is a conflict, so that no step uses a superseded version. */
  requireCurrent(tx: Transaction, knownKey: number): void {
    tx.send(
      `select aq.require(max(key) <= $1, '40001', 'newer deployment') from aq.workflow_definitions`,
      [knownKey],
    );
  }

  get version(): number {
    return this.newestKey;
  }

  /** The service's own instances use these versions, whatever is deployed under their ids later. */
  pin(definitions: Definition[]): void {
    for (const pinned of definitions) this.own.set(nameOf(pinned.kind, pinned.id), pinned);
  }

  find(kind: Definition['kind'], id: string, preferOwn = false): Definition | undefined {
    const name = nameOf(kind, id);
    return (preferOwn ? this.own.get(name) : undefined) ?? this.latest.get(name);
  }

  findByKey(key: number): Definition | undefined {
    return this.byKey.get(key);
  }

  startedBy(messageName: string): Definition[] {
    return [...this.latest.values()].filter((found) => found.messageStarts.includes(messageName));
  }

  remember(resourceId: number, loaded: LoadedResource): void {
    this.compiled.set(resourceId, loaded);
  }

  process(definition: Definition): Deployed {
    const { key, id, version } = definition;
    const model = this.resourceOf(definition).processes.find((process) => process.id === id);
    if (!model) throw new Error(`Resource ${definition.resourceId} has no process ${id}.`);
    return { ref: { key, id, version }, model };
  }

  decision(definition: Definition): Decision | undefined {
    return this.resourceOf(definition).decisions?.decisions.get(definition.id);
  }

  contextAt(now: number, preferOwn: boolean): StepContext {
    return {
      now,
      isOwn: preferOwn,
      findProcess: (id) => {
        const definition = this.find('process', id, preferOwn);
        return definition && this.process(definition);
      },
      processByKey: (key) => {
        const definition = this.byKey.get(key);
        if (definition) return this.process(definition);
        if (key > this.newestKey) throw new RunAgain(() => this.refresh());
        throw new Error(`There is no process with the key ${key}.`);
      },
      findDecision: (id) => {
        const definition = this.find('decision', id, preferOwn);
        return definition && this.decision(definition);
      },
    };
  }

  private resourceOf({ resourceId }: Definition): LoadedResource {
    const loaded = this.compiled.get(resourceId);
    if (!loaded) throw new RunAgain(() => this.compile(resourceId));
    return loaded;
  }

  private compile(resourceId: number): Promise<void> {
    let compiling = this.compiling.get(resourceId);
    if (!compiling) {
      compiling = readResource(this.database, resourceId)
        .then(loadResource)
        .then((loaded) => this.remember(resourceId, loaded))
        .finally(() => this.compiling.delete(resourceId));
      this.compiling.set(resourceId, compiling);
    }
    return compiling;
  }
}

function nameOf(kind: Definition['kind'], id: string): string {
  return `${kind} ${id}`;
}
