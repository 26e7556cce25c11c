import type { Json } from '../../json.js';
import { evaluate, evaluateCondition, Overlay, wrongType } from './evaluate.js';
import { Failure } from './failure.js';
import { MAX_LOOP_ITEMS } from './limits.js';
import type { LoopBehaviour } from './model.js';
import type { Run } from './run.js';
import type { Scope } from './scope.js';
import { sizeOf } from './size.js';
import type { Loop } from './state.js';

export function startLoop(run: Run, body: Scope, behaviour: LoopBehaviour): void {
  const items = evaluate(behaviour.collection, body);
  if (!Array.isArray(items)) throw wrongType(behaviour.collection, 'a list', items);
  if (items.length > MAX_LOOP_ITEMS) {
    throw new Failure(
      'LIMIT_EXCEEDED',
      `The input collection has ${items.length} items; the limit is ${MAX_LOOP_ITEMS}.`,
    );
  }
  const names = [behaviour.inputElement, behaviour.output?.local, 'loopCounter'];
  run.reserve(sizeOf(items) + items.length * sizeOf(names));
  if (behaviour.output)
    body.setLocal(
      behaviour.output.collection,
      items.map(() => null),
    );
  body.loop = { items, started: 0 };
  const count = behaviour.sequential ? Math.min(1, items.length) : items.length;
  while (body.loop.started < count) startInstance(run, body, body.loop, behaviour);
  // Only a sequential loop needs its items later.
  if (!behaviour.sequential) body.loop.items = [];
  if (count === 0) run.schedule(body, 'complete');
}

/** One instance has completed: keeps its output, and starts the next or ends the loop. */
export function collect(run: Run, instance: Scope): void {
  const { parent: body, index } = instance;
  const behaviour = body?.element.behaviour;
  if (!body?.loop || behaviour?.kind !== 'multi-instance' || index === undefined) {
    throw new Error(`"${instance.element.id}" is not an instance of a multi-instance activity.`);
  }
  const { loop } = body;
  const { output, completionCondition } = behaviour;
  if (output) {
    const value = evaluate(output.element, instance);
    const collection = body.lookup(output.collection);
    if (!Array.isArray(collection) || index >= collection.length) {
      throw new Failure(
        'EXTRACT_VALUE_ERROR',
        `The output collection "${output.collection}" was overwritten.`,
      );
    }
    run.reserve(sizeOf(value, 1));
    run.charge(collection.length / 100);
    body.setLocal(output.collection, collection.with(index, value));
  }
  const active = (body.children?.length ?? 1) - 1;
  const satisfied =
    completionCondition &&
    evaluateCondition(completionCondition, withCounts(instance, loop.started, active));
  run.remove(instance);
  if (!satisfied && loop.started < loop.items.length) {
    startInstance(run, body, loop, behaviour);
  } else if (satisfied || active === 0) {
    run.empty(body);
    run.schedule(body, 'complete');
  }
}

function startInstance(
  run: Run,
  body: Scope,
  loop: Loop,
  { inner, inputElement, output }: LoopBehaviour,
): void {
  const index = loop.started++;
  const instance = run.spawn(body, inner, 'activate', body.process, index);
  if (output?.local !== undefined) instance.setLocal(output.local, null);
  if (inputElement !== undefined) instance.setLocal(inputElement, loop.items[index] ?? null);
  instance.setLocal('loopCounter', loop.started);
}

function withCounts(instance: Scope, started: number, active: number): Overlay {
  const counts = new Map<string, Json>([
    ['numberOfInstances', started],
    ['numberOfActiveInstances', active],
    ['numberOfCompletedInstances', started - active],
    ['numberOfTerminatedInstances', 0],
  ]);
  return new Overlay(instance, counts);
}
