import type { Json } from '../../values/json.js';
import { evaluate, evaluateCondition, evaluateMappings, Overlay, wrongType } from './evaluate.js';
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
  if (items.length === 0) run.schedule(body, 'complete');
  else if (behaviour.sequential) startInstance(run, body, body.loop, behaviour);
  else run.schedule(body, 'spawn');
}

/**
 * Starts one instance each time the body reaches the front of the agenda. So, as in Zeebe, a quick
 * instance may end before a later one begins.
 */
export function spawnParallel(run: Run, body: Scope): void {
  const { loop, element } = body;
  if (!loop || element.behaviour.kind !== 'multi-instance') {
    throw new Error(`"${element.id}" is not a multi-instance activity.`);
  }
  startInstance(run, body, loop, element.behaviour);
  if (loop.started < loop.items.length) run.schedule(body, 'spawn');
  else loop.items = [];
}

/** Writes the output collection of a loop that has ended. A name such as `result.terms` adds to `result`. */
export function writeCollection(run: Run, body: Scope, { output }: LoopBehaviour): void {
  if (!output) return;
  const [variable = '', ...path] = output.collection.split('.');
  const collected = body.lookup(output.collection) ?? null;
  const label = `the output collection "${output.collection}"`;
  const source = { label, errorType: 'EXTRACT_VALUE_ERROR', run: () => collected };
  const written =
    path.length === 0
      ? new Map([[variable, collected]])
      : evaluateMappings([{ source, variable, path }], body, body.outputScope);
  if (path.length > 0) run.reserveVariables(written);
  run.recordValues('wrote', body, written);
  for (const [name, value] of written) body.outputScope.propagate(name, value);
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
    if (behaviour.sequential) startInstance(run, body, loop, behaviour);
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
