import type { Sql } from '../../database/connection.js';
import { RunAgain } from '../../database/database.js';
import type { Transaction } from '../../database/transaction.js';
import { type Binding, chooseVersion } from '../../models/bpmn/bindings.js';
import type { LoadedResource } from '../../models/bpmn/load-resource.js';
import type { Deployed } from '../../models/bpmn/model.js';
import type { DefinitionRef } from '../../models/bpmn/records.js';
import type { StepContext } from '../../models/bpmn/run.js';
import type { Decision } from '../../models/dmn/load-decisions.js';
import type { Locate, ModelVersion } from '../../models/runs/journal.js';
import type { ModelLibrary } from '../engine.js';
import { CompiledResources } from '../resources.js';

export interface Definition extends ModelVersion {
  key: number;
  deployment: number;
  versionTag: string | null;
  messageStarts: string[];
  signalStarts: string[];
}

/** A row that takes the definition whose key is `id` out of use. */
interface Deletion {
  kind: 'deletion';
  key: number;
  id: string;
}

/**
 * This node's copy of what is deployed. Steps are synchronous, so one that needs a model which is
 * not compiled yet throws RunAgain.
 */
export class Catalog implements ModelLibrary {
  readonly isComplete = true;
  readonly resources: CompiledResources;
  private readonly byKey = new Map<number, Definition>();
  private readonly live = new Set<Definition>();
  private readonly lastVersions = new Map<string, number>();
  private readonly latest = new Map<string, Definition>();
  private readonly own = new Map<string, Definition>();
  private readonly inResource = new Map<string, Definition>();
  private newestKey = 0;

  constructor(private readonly database: Sql) {
    this.resources = new CompiledResources(database);
  }

  /** Oldest first, without those that were deleted. */
  get all(): Iterable<Definition> {
    return this.live;
  }

  /** Reads the database and not this copy, so that the transaction's own deployment is included. */
  async readLatest(sql: Sql): Promise<ModelVersion[]> {
    const latest = await sql.query<ModelVersion>(
      `select distinct on (kind, id) kind, id, version, resource_id from aq.workflow_definitions
       where kind <> 'deletion'
         and key::text not in (select id from aq.workflow_definitions where kind = 'deletion')
       order by kind desc, id desc, version desc`,
    );
    return latest.map((found) => this.own.get(nameOf(found.kind, found.id)) ?? found);
  }

  async refresh(sql: Sql = this.database): Promise<void> {
    const added = await sql.query<Definition | Deletion>(
      'select * from aq.workflow_definitions where key > $1 order by key',
      [this.newestKey],
    );
    for (const definition of added.filter(({ key }) => key > this.newestKey)) {
      if (definition.kind === 'deletion') this.remove(Number(definition.id));
      else this.add(definition);
      this.newestKey = definition.key;
    }
  }

  private add(definition: Definition): void {
    const name = nameOf(definition.kind, definition.id);
    this.byKey.set(definition.key, definition);
    this.live.add(definition);
    this.latest.set(name, definition);
    this.lastVersions.set(name, definition.version);
    this.inResource.set(`${definition.resourceId} ${definition.id}`, definition);
  }

  /** A deleted definition can still be found by its key, for the instances that have run it. */
  private remove(key: number): void {
    const deleted = this.byKey.get(key);
    if (!deleted) return;
    const name = nameOf(deleted.kind, deleted.id);
    this.live.delete(deleted);
    const left = [...this.live].findLast(({ kind, id }) => nameOf(kind, id) === name);
    if (left) this.latest.set(name, left);
    else this.latest.delete(name);
  }

  isDeleted(definition: Definition): boolean {
    return !this.live.has(definition);
  }

  isPinned({ kind, id, key }: Definition): boolean {
    return this.own.get(nameOf(kind, id))?.key === key;
  }

  nextVersion(kind: Definition['kind'], id: string): number {
    return (this.lastVersions.get(nameOf(kind, id)) ?? 0) + 1;
  }

  /**
   * Fails the transaction with a conflict if anything was deployed after `knownKey`, so that no
   * step uses a superseded version.
   */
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

  startedBy(name: string, by: 'messageStarts' | 'signalStarts' = 'messageStarts'): Definition[] {
    return [...this.latest.values()].filter((found) => found[by].includes(name));
  }

  readonly locate: Locate = ({ key }, requiredId) => {
    const called = this.byKey.get(key);
    const found =
      requiredId === undefined
        ? called
        : this.inResource.get(`${called?.resourceId} ${requiredId}`);
    if (!found) throw new Error(`There is no definition with the key ${key}.`);
    return found;
  };

  process(definition: Definition): Deployed {
    const { id } = definition;
    const model = this.resourceOf(definition).processes.find((process) => process.id === id);
    if (!model) throw new Error(`Resource ${definition.resourceId} has no process ${id}.`);
    return { ref: refOf(definition), model };
  }

  decision(definition: Definition): Decision | undefined {
    return this.resourceOf(definition).decisions?.decisions.get(definition.id);
  }

  contextAt(now: number, preferOwn: boolean): StepContext {
    const find = (
      kind: Definition['kind'],
      id: string,
      binding?: Binding,
    ): Definition | undefined => {
      if (!binding) return this.find(kind, id, preferOwn);
      const versions = [...this.all].filter((found) => found.id === id && found.kind === kind);
      return chooseVersion(versions, binding, (key) => this.byKey.get(key));
    };
    return {
      now,
      isOwn: preferOwn,
      recording: preferOwn ? 'path' : undefined,
      findProcess: (id, binding) => {
        const definition = find('process', id, binding);
        return definition && this.process(definition);
      },
      processByKey: (key) => {
        const definition = this.byKey.get(key);
        if (definition) return this.process(definition);
        if (key > this.newestKey) throw new RunAgain(() => this.refresh());
        throw new Error(`There is no process with the key ${key}.`);
      },
      findDecision: (id, binding) => {
        const definition = find('decision', id, binding);
        const model = definition && this.decision(definition);
        return model && { ref: refOf(definition), model };
      },
      findForm: (id, binding) => {
        const definition = find('form', id, binding);
        const model = definition && this.resourceOf(definition).form;
        return model && { ref: refOf(definition), model };
      },
    };
  }

  private resourceOf({ resourceId }: Definition): LoadedResource {
    const loaded = this.resources.peek(resourceId);
    if (!loaded) throw new RunAgain(() => this.resources.load(resourceId));
    return loaded;
  }
}

function refOf({ key, id, version }: Definition): DefinitionRef {
  return { key, id, version };
}

function nameOf(kind: Definition['kind'], id: string): string {
  return `${kind} ${id}`;
}
