import type { JsonObject } from '../../values/json.js';
import type { Decision } from '../dmn/load-decisions.js';
import type { Form } from '../forms/load-form.js';
import { versionTagOf, type Call } from '../outline.js';
import type { Bindable, Binding } from './bindings.js';
import { Correlation, followNow, type MessageStore, type Sent } from './correlation.js';
import type { Entry } from './entry.js';
import { loadResource, type LoadedResource } from './load-resource.js';
import { MemoryVersions } from './memory-versions.js';
import { addressOf } from './message-address.js';
import type { Deployed, DeployedDecision, DeployedForm, ProcessModel } from './model.js';
import type { Command, Resource, Signal, StepResult, Wait } from './protocol.js';
import type { Recording, StepRecord } from './records.js';
import type { StepContext } from './run.js';
import { openWaits, rootVariables, waitsForSignal, type InstanceState } from './state.js';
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
  signalChain = 0;
  recording: Recording;
  /** What each step since the last reset did, if `recording` asks for it. */
  records: StepRecord[][] = [];
  instances: MemoryInstance[] = [];
  private messages: BufferedMessage[] = [];
  /** What a step leaves to do afterwards. The embedded engine has a job for each. */
  private followUps: (() => void)[] = [];
  private readonly correlation = new Correlation(this.messageStore());
  private readonly processes = new MemoryVersions<ProcessModel>();
  private readonly decisions = new MemoryVersions<Decision>();
  private readonly forms = new MemoryVersions<Form>();
  private deployment = 1;

  /** Files count as one deployment until a file defines an id that this deployment already has. */
  async deploy(resource: Resource): Promise<LoadedResource> {
    const loaded = await loadResource(resource);
    const { processes, form, bindings } = loaded;
    const decisions = [...(loaded.decisions?.decisions ?? [])];
    const replaced = [
      ...processes.map(({ id }) => this.processes.find(id)),
      ...decisions.map(([id]) => this.decisions.find(id)),
      form && this.forms.find(form.id),
    ];
    if (replaced.some((found) => found?.deployment === this.deployment)) this.deployment++;
    const about = (kind: Call['kind'], id: string): Bindable => ({
      deployment: this.deployment,
      versionTag: versionTagOf(bindings, { kind, id }),
    });
    for (const model of processes) this.processes.add(model.id, model, about('process', model.id));
    for (const [id, model] of decisions) this.decisions.add(id, model, about('decision', id));
    if (form) this.forms.add(form.id, form, about('form', form.id));
    return loaded;
  }

  findProcess(id: string, binding?: Binding): Deployed | undefined {
    return this.processes.find(id, binding, this.processes);
  }

  processByKey(key: number): Deployed {
    const process = this.processes.at(key);
    if (!process) throw new Error(`No process has the key ${key}.`);
    return process;
  }

  findDecision(id: string, binding?: Binding): DeployedDecision | undefined {
    return this.decisions.find(id, binding, this.processes);
  }

  findForm(id: string, binding?: Binding): DeployedForm | undefined {
    return this.forms.find(id, binding, this.processes);
  }

  /** Forgets instances and messages, and keeps what is deployed. */
  reset(now: number): void {
    this.now = now;
    this.instances = [];
    this.records = [];
    this.messages = [];
    this.followUps = [];
  }

  start(processId: string, variables: JsonObject = {}, entry?: Entry): MemoryInstance {
    const instance = this.begin(processId, variables, entry);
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

  broadcast(signal: Signal): void {
    this.deliverSignal(signal, this.instances.slice(), 1);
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
    entry?: Entry,
    startKey: string | null = null,
  ): MemoryInstance {
    const process = this.findProcess(processId);
    if (!process) throw new Error(`No process "${processId}" is deployed.`);
    const result = startInstance(this, process, variables, entry);
    const instance = new MemoryInstance(result.state, result.status === 'active' ? startKey : null);
    this.instances.push(instance);
    if (this.recording) this.records.push(result.records);
    this.noteFollowUps(instance, result);
    return instance;
  }

  private step(instance: MemoryInstance, command: Command): StepResult<InstanceState> {
    const result = applyCommand(this, instance.state, command);
    instance.state = result.state;
    if (this.recording) this.records.push(result.records);
    this.noteFollowUps(instance, result);
    return result;
  }

  private noteFollowUps(
    instance: MemoryInstance,
    { opened, status, signals }: StepResult<InstanceState>,
  ): void {
    for (const { id } of opened.filter(({ kind }) => kind === 'message')) {
      this.followUps.push(() => {
        const wait = instance.waits('message').find((open) => open.id === id);
        if (wait) followNow(this.correlation.deliverBuffered(instance, wait));
      });
    }
    for (const signal of signals) {
      const others = this.instances.filter((other) => other !== instance);
      const chain = this.signalChain + 1;
      this.followUps.push(() => this.deliverSignal(signal, others, chain));
    }
    const { startKey } = instance;
    if (startKey !== null && status !== 'active') {
      this.followUps.push(() => followNow(this.correlation.startPostponed(startKey)));
    }
  }

  private deliverSignal(
    { name, variables }: Signal,
    instances: MemoryInstance[],
    chain: number,
  ): void {
    this.signalChain = chain;
    try {
      for (const instance of instances) {
        for (const { id: waitId } of waitsForSignal(instance, name)) {
          this.step(instance, { kind: 'receive-signal', waitId, variables });
        }
      }
      for (const { model } of this.processes.latest) {
        if (model.startsBySignal.has(name)) this.begin(model.id, variables, { signal: name });
      }
    } finally {
      this.signalChain = 0;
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
        this.processes.latest.flatMap(({ model }) =>
          model.startsByMessage.has(name) ? model.id : [],
        ),
      isRunning: (key) =>
        this.instances.some(({ startKey, state }) => startKey === key && state.status === 'active'),
      start: (processId, { name, variables }, startKey) =>
        this.begin(processId, variables, { message: name }, startKey).state.status,
    };
  }
}
