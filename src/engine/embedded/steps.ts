import { RunAgain } from '../../database/database.js';
import type { Transaction } from '../../database/transaction.js';
import type { Job } from '../../jobs/job.js';
import type { Entry } from '../../models/bpmn/entry.js';
import type { Command, Signal, StepResult, Wait } from '../../models/bpmn/protocol.js';
import type { StepContext } from '../../models/bpmn/run.js';
import { openWaits, type InstanceState } from '../../models/bpmn/state.js';
import { applyCommand, startInstance } from '../../models/bpmn/step.js';
import type { JsonObject } from '../../values/json.js';
import type { Incident } from '../engine.js';
import type { Definition } from './catalog.js';
import { insertInstances, newInstanceIds, updateInstances, type Instance } from './instances.js';
import { keepJournal } from './keep-journal.js';
import { keyOf } from './keys.js';
import { changesTasks, reportWaits } from './report-waits.js';
import type { Runtime } from './runtime.js';
import { storeSignals } from './store-signals.js';
import { storeWaits, type InstanceChange } from './store-waits.js';

const MAX_TRAIL = 100;

interface Origin extends Entry {
  /** From `newInstanceIds`. Without one, the instance has its id once it is saved. */
  id?: number | undefined;
  businessId?: number;
  bulk?: boolean;
  correlationKey?: string | null;
}

interface RunOptions {
  /**
   * How long to wait for a locked row. Without it, the transaction retries as `Database.transaction` does.
   */
  lockWaitMs?: number | undefined;
  /** Takes the locks that come before every row in the lock order. */
  lockFirst?: (tx: Transaction) => void;
}

/** The steps of one transaction: taken in memory, then saved together. */
export class Steps {
  private readonly changes = new Map<Instance, InstanceChange>();
  private readonly thrown: [Instance, Signal][] = [];
  private readonly contexts: Record<'own' | 'outsider', StepContext>;
  private readonly catalogVersion: number;
  /** When the transaction has spent as long on steps as it may. */
  readonly endsAt: number;

  private constructor(
    private readonly runtime: Runtime,
    readonly tx: Transaction,
    private readonly allowance: number | undefined,
  ) {
    const { catalog } = runtime;
    const now = runtime.now();
    this.contexts = { own: catalog.contextAt(now, true), outsider: catalog.contextAt(now, false) };
    this.catalogVersion = catalog.version;
    this.endsAt = performance.now() + runtime.stepsDeadlineMs;
  }

  /** With an `allowance`, a command that needs more work throws AllowanceUsed and changes nothing. */
  static async begin(runtime: Runtime, tx: Transaction, allowance?: number): Promise<Steps> {
    if (tx.isRerun) await runtime.catalog.refresh(tx);
    return new Steps(runtime, tx, allowance);
  }

  /**
   * Takes steps in a transaction of their own, and saves them. `take` may lock instances. Reporting
   * an incident or a task locks business rows, which come first in the lock order; so after such a
   * step, the transaction rolls back and runs again with those rows locked beforehand.
   */
  static run<T>(
    runtime: Runtime,
    take: (steps: Steps) => Promise<T> | T,
    { lockWaitMs, lockFirst }: RunOptions = {},
  ): Promise<T> {
    const toLock = new Set<number>();
    async function work(tx: Transaction): Promise<T> {
      lockFirst?.(tx);
      if (toLock.size > 0) await runtime.businessRows.lock(tx, [...toLock]);
      const steps = await Steps.begin(runtime, tx);
      const result = await take(steps);
      const unlocked = steps.reportedBusinessIds.filter((businessId) => !toLock.has(businessId));
      for (const businessId of unlocked) toLock.add(businessId);
      if (unlocked.length > 0) throw new RunAgain(() => Promise.resolve());
      await steps.save();
      return result;
    }
    const { database } = runtime;
    return lockWaitMs === undefined
      ? database.transaction(work)
      : database.tryTransaction(lockWaitMs, work);
  }

  /** Notes that the steps to come are caused by a signal, at the end of a chain of `chain` signals. */
  followSignal(chain: number): void {
    for (const context of Object.values(this.contexts)) context.signalChain = chain;
  }

  start(definition: Definition, variables: JsonObject, origin: Origin = {}): Instance {
    const { id = 0, businessId = null, bulk = false, correlationKey = null } = origin;
    const process = this.runtime.catalog.process(definition);
    const result = startInstance(this.contextFor(businessId), process, variables, origin);
    const instance: Instance = {
      id,
      version: 0,
      processKey: definition.key,
      businessId,
      bulk,
      status: result.status,
      hasIncident: false,
      correlationKey: result.status === 'active' ? correlationKey : null,
      state: result.state,
      trail: [],
    };
    this.record(instance, result);
    return instance;
  }

  apply(instance: Instance, command: Command): void {
    const context = { ...this.contextFor(instance.businessId), allowance: this.allowance };
    const result = applyCommand(context, instance.state, command);
    keepJournal(instance, command, result, context.now, this.runtime.catalog.locate);
    this.record(instance, result);
  }

  /** Applies the command that ends a wait, and notes which node did so. */
  answer(instance: Instance, wait: Wait, command: Command): void {
    this.apply(instance, command);
    instance.trail.push([wait.elementId, this.tx.node, this.contexts.own.now]);
    if (instance.trail.length > MAX_TRAIL) instance.trail.shift();
  }

  /**
   * Saves the steps. `inHand` are the jobs being run, which the queue itself removes when it
   * acknowledges them.
   */
  async save(inHand: Job[] = []): Promise<void> {
    if (this.changes.size === 0) return;
    const { runtime, tx } = this;
    const changes = [...this.changes.values()];
    const instances = [...this.changes.keys()];
    const stored = instances.filter((instance) => instance.version > 0);
    const started = instances.filter((instance) => instance.version === 0);
    const unnumbered = started.filter((instance) => instance.id === 0);
    runtime.catalog.requireCurrent(tx, this.catalogVersion);
    if (unnumbered.length > 0) {
      const ids = await newInstanceIds(tx, unnumbered.length);
      unnumbered.forEach((instance, index) => (instance.id = ids[index] ?? 0));
    }
    // The workers' writes and the callbacks lock applications, which come before instances in the lock order.
    await tx.flush();
    const { incidents } = this;
    if (incidents.length > 0) await runtime.onIncidents(tx, incidents);
    const answers = await reportWaits(runtime.waitBoard, tx, changes);
    if (started.length > 0) insertInstances(tx, started);
    if (stored.length > 0) updateInstances(tx, stored);
    storeWaits(runtime, tx, changes, inHand, new Set(answers.map(({ key }) => key)));
    const chain = (this.contexts.own.signalChain ?? 0) + 1;
    const signals = this.thrown.map(([{ id }, signal]) => ({ ...signal, chain, throwerId: id }));
    if (signals.length > 0) await storeSignals(runtime, tx, signals);
  }

  private get incidents(): Incident[] {
    return [...this.changes.values()].flatMap(incidentsOf);
  }

  private get reportedBusinessIds(): number[] {
    return [...this.changes.values()]
      .filter((change) => changesTasks(change) || incidentsOf(change).length > 0)
      .flatMap(({ instance }) => instance.businessId ?? []);
  }

  private contextFor(businessId: number | null): StepContext {
    return businessId === null ? this.contexts.outsider : this.contexts.own;
  }

  private record(instance: Instance, result: StepResult<InstanceState>): void {
    let change = this.changes.get(instance);
    if (!change) this.changes.set(instance, (change = { instance, opened: [], closed: [] }));
    for (const wait of result.closed) {
      const unsaved = change.opened.findIndex(({ id }) => id === wait.id);
      if (unsaved >= 0) change.opened.splice(unsaved, 1);
      else change.closed.push(wait);
    }
    change.opened.push(...result.opened);
    for (const signal of result.signals) this.thrown.push([instance, signal]);
    instance.state = result.state;
    instance.status = result.status;
    const candidates = instance.hasIncident ? openWaits(result.state) : result.opened;
    instance.hasIncident = candidates.some((wait) => wait.kind === 'incident');
  }
}

export function findWait(instance: Instance, waitId: number | null): Wait | undefined {
  return openWaits(instance.state).find((wait) => wait.id === waitId);
}

function incidentsOf({ instance: { id, businessId }, opened }: InstanceChange): Incident[] {
  const incident = opened.find((wait) => wait.kind === 'incident');
  if (!incident || businessId === null) return [];
  const { elementId: step, message } = incident;
  return [{ businessId, instanceKey: keyOf(id), step, message }];
}
