import type { JsonObject } from '../../json.js';
import { Correlation, followNow, type MessageStore, type Sent } from './correlation.js';
import { type LoadedResource, loadResource } from './load-resource.js';
import { addressOf } from './message-address.js';
import type { Deployed, DeployedDecision, DeployedForm } from './model.js';
import type { Command, Resource, StepResult, Wait } from './protocol.js';
import type { DefinitionRef } from './records.js';
import type { StepContext } from './run.js';
import { type InstanceState, openWaits, rootVariables } from './state.js';
import { applyCommand, startInstance } from './step.js';

export interface Message {
  name: string;
  correlationKey: string;
  variables?: JsonObject;
  timeToLiveMs?: number;
}

interface BufferedMessage extends Sent {
  address: string;
  expiresAt: number;
  reached: string[];
}

export class MemoryInstance {
  constructor(
    public state: InstanceState,
    /** Set if a message with a correlation key started it. */
    readonly startKey: string | null,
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
  isOwn = false;
  instances: MemoryInstance[] = [];
  private messages: BufferedMessage[] = [];
  /** What a step leaves to do afterwards. The embedded engine has a job for each. */
  private followUps: (() => void)[] = [];
  private readonly correlation = new Correlation(this.messageStore());
  private readonly versions: Deployed[] = [];
  private readonly latest = new Map<string, Deployed>();
  private readonly decisions = new Map<string, DeployedDecision>();
  private readonly forms = new Map<string, DeployedForm>();

  async deploy(resource: Resource): Promise<LoadedResource> {
    const loaded = await loadResource(resource);
    for (const model of loaded.processes) {
      const version = (this.latest.get(model.id)?.ref.version ?? 0) + 1;
      const ref: DefinitionRef = { key: this.versions.length + 1, id: model.id, version };
      this.versions.push({ ref, model });
      this.latest.set(model.id, { ref, model });
    }
    for (const [id, model] of loaded.decisions?.decisions ?? []) {
      const version = (this.decisions.get(id)?.ref.version ?? 0) + 1;
      this.decisions.set(id, { ref: { key: 0, id, version }, model });
    }
    if (loaded.form) {
      const { id } = loaded.form;
      const version = (this.forms.get(id)?.ref.version ?? 0) + 1;
      this.forms.set(id, { ref: { key: 0, id, version }, model: loaded.form });
    }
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

  findDecision(id: string): DeployedDecision | undefined {
    return this.decisions.get(id);
  }

  findForm(id: string): DeployedForm | undefined {
    return this.forms.get(id);
  }

  /** Forgets instances and messages, and keeps what is deployed. */
  reset(now: number): void {
    this.now = now;
    this.instances = [];
    this.messages = [];
    this.followUps = [];
  }

  start(processId: string, variables: JsonObject = {}): MemoryInstance {
    const instance = this.begin(processId, variables);
    this.followUp();
    return instance;
  }

  apply(instance: MemoryInstance, command: Command): StepResult<InstanceState> {
    const result = this.step(instance, command);
    this.followUp();
    return result;
  }

  publish({ name, correlationKey, variables = {}, timeToLiveMs = 0 }: Message): void {
    const message = { name, correlationKey, variables };
    const reached = followNow(this.correlation.publish(message));
    const expiresAt = this.now + timeToLiveMs;
    this.messages.push({ ...message, address: addressOf(message), expiresAt, reached });
    this.followUp();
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

  private begin(
    processId: string,
    variables: JsonObject,
    messageName?: string,
    startKey: string | null = null,
  ): MemoryInstance {
    const process = this.findProcess(processId);
    if (!process) throw new Error(`No process "${processId}" is deployed.`);
    const result = startInstance(this, process, variables, messageName);
    const instance = new MemoryInstance(result.state, result.status === 'active' ? startKey : null);
    this.instances.push(instance);
    this.noteFollowUps(instance, result);
    return instance;
  }

  private step(instance: MemoryInstance, command: Command): StepResult<InstanceState> {
    const result = applyCommand(this, instance.state, command);
    instance.state = result.state;
    this.noteFollowUps(instance, result);
    return result;
  }

  private noteFollowUps(
    instance: MemoryInstance,
    { opened, status }: StepResult<InstanceState>,
  ): void {
    for (const { id } of opened.filter(({ kind }) => kind === 'message')) {
      this.followUps.push(() => {
        const wait = instance.waits('message').find((open) => open.id === id);
        if (wait) followNow(this.correlation.deliverBuffered(instance, wait));
      });
    }
    const { startKey } = instance;
    if (startKey !== null && status !== 'active') {
      this.followUps.push(() => followNow(this.correlation.startHeldBack(startKey)));
    }
  }

  private followUp(): void {
    for (let next; (next = this.followUps.shift());) next();
  }

  /** An instance's id is its place in `instances`. */
  private messageStore(): MessageStore<MemoryInstance, BufferedMessage> {
    return {
      findSubscribers: (address, reached, seen) => {
        const oldest = new Map<string, number>();
        this.instances.forEach((instance, id) => {
          for (const wait of seen.includes(id) ? [] : instance.waits('message')) {
            const isFirst = !reached.includes(wait.process.id) && !oldest.has(wait.process.id);
            if (isFirst && addressOf(wait) === address) oldest.set(wait.process.id, id);
          }
        });
        return [...oldest.values()];
      },
      load: (ids) => this.instances.filter((_, id) => ids.includes(id)),
      findBuffered: (address, processId) =>
        this.messages.find(
          (message) =>
            message.address === address &&
            message.expiresAt > this.now &&
            !message.reached.includes(processId),
        ),
      markDelivered: (message, processId) => void message.reached.push(processId),
      deliver: (instance, { id: waitId }, variables) =>
        void this.step(instance, { kind: 'correlate-message', waitId, variables }),
      processesStartedBy: (name) =>
        [...this.latest].flatMap(([id, { model }]) => (model.startsByMessage.has(name) ? id : [])),
      isRunning: (key) =>
        this.instances.some(({ startKey, state }) => startKey === key && state.status === 'active'),
      start: (processId, { name, variables }, startKey) =>
        this.begin(processId, variables, name, startKey).state.status,
    };
  }
}
