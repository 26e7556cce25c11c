import type { JsonObject } from '../../values/json.js';
import { addressOf } from './message-address.js';
import type { InstanceStatus, MessageWait, Wait } from './protocol.js';
import { openWaits, type InstanceState } from './state.js';

type MaybePromise<T> = T | Promise<T>;

export interface Sent {
  name: string;
  variables: JsonObject;
  actor?: string | null;
}

/** Where instances and buffered messages are kept: in PostgreSQL, or in memory for `policy test`. */
export interface MessageStore<Instance extends { state: InstanceState }, Buffered extends Sent> {
  /**
   * For each process that is not in `reached`, finds the oldest instance that waits at the address and
   * is not in `seen`.
   */
  findSubscribers(address: string, reached: string[], seen: number[]): MaybePromise<number[]>;
  /** Returns the instances in ascending order of id. */
  load(instanceIds: number[]): MaybePromise<Instance[]>;
  /** The oldest message at the address that has neither expired nor reached the process id. */
  findBuffered(
    address: string,
    processId: string,
    subscriber?: { instance: Instance; wait: MessageWait },
  ): MaybePromise<Buffered | undefined>;
  markDelivered(message: Buffered, processId: string, instance?: Instance): void;
  deliver(
    instance: Instance,
    wait: MessageWait,
    variables: JsonObject,
    actor?: string | null,
  ): void;
  /** The ids of the processes whose latest version starts on this message. */
  processesStartedBy(messageName: string): string[];
  isRunning(startKey: string): MaybePromise<boolean>;
  start(processId: string, message: Sent, startKey: string | null): InstanceStatus;
}

/**
 * A rule of correlation is a generator, which yields what each call of the store returns and is resumed
 * with its value. So one rule runs on a synchronous store (`followNow`) and on an asynchronous one
 * (`follow`).
 */
type Rule<Result> = Generator<unknown, Result, unknown>;

export function followNow<Result>(rule: Rule<Result>): Result {
  let next = rule.next();
  while (!next.done) next = rule.next(next.value);
  return next.value;
}

export async function follow<Result>(rule: Rule<Result>): Promise<Result> {
  let next = rule.next();
  while (!next.done) next = rule.next(await next.value);
  return next.value;
}

function* ask<T>(result: MaybePromise<T>): Rule<T> {
  return (yield result) as T;
}

/** Decides who gets a message. Each process gets it at most once, in its oldest waiting instance. */
export class Correlation<Instance extends { state: InstanceState }, Buffered extends Sent> {
  constructor(private readonly store: MessageStore<Instance, Buffered>) {}

  /** Returns the ids of the processes that the message reached. The caller buffers it for the others. */
  *publish(message: Sent & { correlationKey: string }): Rule<string[]> {
    const { store } = this;
    const address = addressOf(message);
    const reached = yield* this.deliverToSubscribers(address, message);
    for (const processId of store.processesStartedBy(message.name)) {
      // A correlation key starts no second instance of a process while its first is still active.
      const key = message.correlationKey === '' ? null : `${address} ${processId}`;
      if (reached.has(processId) || (key !== null && (yield* ask(store.isRunning(key))))) continue;
      store.start(processId, message, key);
      reached.add(processId);
    }
    return [...reached];
  }

  /** Gives a subscription the oldest buffered message. False if there is none. */
  *deliverBuffered(instance: Instance, wait: MessageWait): Rule<boolean> {
    const message = yield* ask(
      this.store.findBuffered(addressOf(wait), wait.process.id, { instance, wait }),
    );
    if (!message) return false;
    this.store.deliver(instance, wait, message.variables, message.actor);
    this.store.markDelivered(message, wait.process.id, instance);
    return true;
  }

  /**
   * Called when the instance with this key has ended, so that a message that it blocked can start the
   * next.
   */
  *startPostponed(startKey: string): Rule<void> {
    const { store } = this;
    const { address, processId } = parseStartKey(startKey);
    if (yield* ask(store.isRunning(startKey))) return;
    for (;;) {
      const message = yield* ask(store.findBuffered(address, processId));
      if (!message || !store.processesStartedBy(message.name).includes(processId)) return;
      store.markDelivered(message, processId);
      if (store.start(processId, message, startKey) === 'active') return;
    }
  }

  private *deliverToSubscribers(address: string, { variables, actor }: Sent): Rule<Set<string>> {
    const { store } = this;
    const reached = new Set<string>();
    const isNext = (wait: Wait): wait is MessageWait =>
      wait.kind === 'message' && !reached.has(wait.process.id) && addressOf(wait) === address;
    // A subscription may close before its instance is loaded; the next round finds another.
    for (const seen: number[] = []; ;) {
      const ids = yield* ask(store.findSubscribers(address, [...reached], [...seen]));
      if (ids.length === 0) return reached;
      seen.push(...ids);
      for (const instance of yield* ask(store.load(ids))) {
        for (let wait; (wait = openWaits(instance.state).find(isNext));) {
          // A new subscription may not have had the buffered messages yet, and they come first.
          if (yield* this.deliverBuffered(instance, wait)) continue;
          store.deliver(instance, wait, variables, actor);
          reached.add(wait.process.id);
        }
      }
    }
  }
}

export function parseStartKey(startKey: string): { address: string; processId: string } {
  const [address = '', processId = ''] = startKey.split(' ');
  return { address, processId };
}
