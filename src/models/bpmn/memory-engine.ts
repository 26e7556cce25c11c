import type { JsonObject } from '../../json.js';
import type { Decision } from '../dmn/load-decisions.js';
import { loadResource, type LoadedResource } from './load-resource.js';
import type { Deployed } from './model.js';
import type { Command, DefinitionRef, Resource, StepResult, Wait } from './protocol.js';
import type { StepContext } from './run.js';
import { openWaits, rootVariables, type InstanceState } from './state.js';
import { applyCommand, startInstance } from './step.js';

export interface Message {
  name: string;
  correlationKey: string;
  variables?: JsonObject;
  timeToLiveMs?: number;
}

interface BufferedMessage extends Message {
  expiresAt: number;
  /** A message reaches each process id once. */
  reached: Set<string>;
}

export class MemoryInstance {
  constructor(
    public state: InstanceState,
    /** The process and correlation key of the message that started it. */
    readonly startedBy?: { processId: string; correlationKey: string },
  ) {}

  get variables(): JsonObject {
    return rootVariables(this.state);
  }

  waits<Kind extends Wait['kind']>(kind: Kind): Extract<Wait, { kind: Kind }>[] {
    return openWaits(this.state).filter(
      (wait): wait is Extract<Wait, { kind: Kind }> => wait.kind === kind,
    );
  }
}

/** Runs models with no database. Nothing happens by itself: the caller answers jobs and moves time. */
export class MemoryEngine implements StepContext {
  now = Date.now();
  instances: MemoryInstance[] = [];
  private messages: BufferedMessage[] = [];
  private readonly versions: Deployed[] = [];
  private readonly latest = new Map<string, Deployed>();
  private readonly decisions = new Map<string, Decision>();

  async deploy(resource: Resource): Promise<LoadedResource> {
    const loaded = await loadResource(resource);
    for (const model of loaded.processes) {
      const version = (this.latest.get(model.id)?.ref.version ?? 0) + 1;
      const ref: DefinitionRef = { key: this.versions.length + 1, id: model.id, version };
      this.versions.push({ ref, model });
      this.latest.set(model.id, { ref, model });
    }
    for (const [id, decision] of loaded.decisions?.decisions ?? [])
      this.decisions.set(id, decision);
    return loaded;
  }

  findProcess(id: string): Deployed | undefined {
    return this.latest.get(id);
  }

  processByKey(key: number): Deployed {
    const process = this.versions[key - 1];
    if (!process) throw new Error(`No process has the key ${key}.`);
    return process;
  }

  findDecision(id: string): Decision | undefined {
    return this.decisions.get(id);
  }

  /** Forgets instances and messages, and keeps what is deployed. */
  reset(now: number): void {
    this.now = now;
    this.instances = [];
    this.messages = [];
  }

  start(processId: string, variables: JsonObject = {}): MemoryInstance {
    const process = this.findProcess(processId);
    if (!process) throw new Error(`No process "${processId}" is deployed.`);
    const instance = new MemoryInstance(startInstance(this, process, variables).state);
    this.instances.push(instance);
    this.correlateBuffered();
    return instance;
  }

  apply(instance: MemoryInstance, command: Command): StepResult<InstanceState> {
    const result = this.step(instance, command);
    this.correlateBuffered();
    return result;
  }

  publish(message: Message): void {
    const buffered = {
      ...message,
      expiresAt: this.now + (message.timeToLiveMs ?? 0),
      reached: new Set<string>(),
    };
    // Without a time to live it reaches only what waits now, not what it causes to wait.
    this.correlate(buffered);
    this.messages.push(buffered);
    this.correlateBuffered();
  }

  /** Moves the clock to the earliest timer and fires it. False if none is due by `latest`. */
  fireNextTimer(latest = Infinity): boolean {
    const [next] = this.instances
      .flatMap((instance) => instance.waits('timer').map((timer) => ({ instance, timer })))
      .sort((a, b) => a.timer.dueAt - b.timer.dueAt);
    if (!next || next.timer.dueAt > latest) return false;
    this.now = Math.max(this.now, next.timer.dueAt);
    this.apply(next.instance, { kind: 'fire-timer', waitId: next.timer.id });
    return true;
  }

  private step(instance: MemoryInstance, command: Command): StepResult<InstanceState> {
    const result = applyCommand(this, instance.state, command);
    instance.state = result.state;
    return result;
  }

  private correlateBuffered(): void {
    this.messages = this.messages.filter(({ expiresAt }) => expiresAt > this.now);
    // A delivery can open a wait for an older message, so begin again at the oldest.
    while (this.messages.some((message) => this.correlate(message)));
  }

  private correlate({ name, correlationKey, variables = {}, reached }: BufferedMessage): boolean {
    const before = reached.size;
    for (const instance of this.instances) {
      for (const wait of instance.waits('message')) {
        if (
          wait.name !== name ||
          wait.correlationKey !== correlationKey ||
          reached.has(wait.process.id)
        )
          continue;
        // An earlier delivery to this instance may have closed the wait.
        if (!instance.waits('message').includes(wait)) continue;
        reached.add(wait.process.id);
        this.step(instance, { kind: 'correlate-message', waitId: wait.id, variables });
      }
    }
    for (const [processId, process] of this.latest) {
      if (!process.model.startsByMessage.has(name) || reached.has(processId)) continue;
      const holdsKey = ({ state, startedBy }: MemoryInstance): boolean =>
        state.status === 'active' &&
        startedBy?.processId === processId &&
        startedBy.correlationKey === correlationKey;
      if (correlationKey !== '' && this.instances.some(holdsKey)) continue;
      reached.add(processId);
      const { state } = startInstance(this, process, variables, name);
      this.instances.push(new MemoryInstance(state, { processId, correlationKey }));
    }
    return reached.size > before;
  }
}
