import { invalid, Refusal } from '../../errors/errors.js';
import { subscribe, subscribeHandlers } from './events.js';
import { Failure } from './failure.js';
import type { FlowNode, ProcessModel } from './model.js';
import type { Run } from './run.js';
import type { Scope, Variables } from './scope.js';

/** Where a new instance begins. If no field is set, it begins at the start event that has no trigger. */
export interface Entry {
  message?: string | undefined;
  signal?: string | undefined;
  /** The id of a timer start event. */
  timer?: string | undefined;
  /** The ids of elements to start before, in place of a start event. */
  before?: string[] | undefined;
}

/** Places an instance's first tokens, or throws a Refusal. */
export function enterProcess(run: Run, entry: Entry, variables: Variables): void {
  const { root } = run;
  const { model } = root.process;
  if (entry.before?.length) {
    root.variables = variables;
    return startBefore(
      run,
      entry.before.map((id) => elementToStartAt(model, id)),
    );
  }
  const start = startEventFor(model, entry);
  if (start === model.noneStart) {
    root.variables = variables;
  } else {
    root.startEvent = start.id;
    root.result = variables;
  }
  run.schedule(root, 'activate');
}

function startEventFor(model: ProcessModel, { message, signal, timer }: Entry): FlowNode {
  const refuse = (wanted: string): never => {
    throw new Refusal('INVALID_STATE', `The process "${model.id}" has no start event ${wanted}.`);
  };
  if (message !== undefined)
    return model.startsByMessage.get(message) ?? refuse(`for the message "${message}"`);
  if (signal !== undefined)
    return model.startsBySignal.get(signal) ?? refuse(`for the signal "${signal}"`);
  if (timer !== undefined) return model.elements.get(timer) ?? refuse(`"${timer}"`);
  return model.noneStart ?? refuse('without a trigger');
}

function elementToStartAt({ id: processId, elements }: ProcessModel, id: string): FlowNode {
  const refuse = (cause: string): never => {
    throw invalid(`An instance of "${processId}" cannot start before "${id}": ${cause}.`);
  };
  const element = elements.get(id) ?? refuse('it has no such element');
  const { kind } = element.behaviour;
  if (kind === 'start' || kind === 'boundary') refuse(`that is a ${kind} event`);
  if (element.incoming.some(({ source }) => source.behaviour.kind === 'event-gateway')) {
    refuse('that event belongs to an event-based gateway');
  }
  for (let around = element.container; around; around = around.container) {
    if (elements.get(around.id) !== around) refuse('that lies in a multi-instance sub-process');
  }
  return element;
}

/** As in Zeebe, the scopes around the elements subscribe to their events, but run no inputs or listeners. */
function startBefore(run: Run, elements: FlowNode[]): void {
  const scopes = new Map<FlowNode | undefined, Scope>();
  function scopeOf(container: FlowNode | undefined): Scope {
    let scope = scopes.get(container);
    if (scope) return scope;
    scope = container ? run.spawn(scopeOf(container.container), container, undefined) : run.root;
    scopes.set(container, scope);
    for (const boundary of scope.element.boundaries) subscribe(run, scope, boundary);
    subscribeHandlers(run, scope);
    return scope;
  }
  try {
    for (const element of elements) run.spawn(scopeOf(element.container), element, 'activate');
  } catch (error) {
    throw error instanceof Failure ? invalid(error.message) : error;
  }
}
