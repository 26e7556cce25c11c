import { MemoryEngine, type MemoryInstance } from '../../../src/models/bpmn/memory-engine.js';
import type { Resource } from '../../../src/models/bpmn/protocol.js';
import type { JsonObject } from '../../../src/values/json.js';

export const START_TIME = Date.parse('2030-01-01T00:00:00Z');
export const HOUR = 3_600_000;

export async function engineWith(...resources: Resource[]) {
  const engine = new MemoryEngine();
  engine.now = START_TIME;
  for (const resource of resources) await engine.deploy(resource);
  return engine;
}

/** Deploys the files and starts the first one's process. */
export async function run(resources: Resource | Resource[], variables: JsonObject = {}) {
  const files = [resources].flat();
  const engine = await engineWith(...files);
  return drive(engine, engine.start(files[0]!.name.replace('.bpmn', ''), variables));
}

export function drive(engine: MemoryEngine, instance: MemoryInstance) {
  const job = (elementId: string) => {
    const found = instance.waits('job').find((wait) => wait.elementId === elementId);
    if (!found) throw new Error(`No job at ${elementId}: ${JSON.stringify(instance.state)}`);
    return found;
  };
  return {
    engine,
    instance,
    job,
    status: () => instance.state.status,
    jobs: () => instance.waits('job').map(({ elementId }) => elementId),
    incidents: () => instance.waits('incident'),
    complete: (elementId: string, variables: JsonObject = {}) =>
      engine.apply(instance, { kind: 'complete-job', waitId: job(elementId).id, variables }),
    throwError: (elementId: string, code: string, variables: JsonObject = {}) =>
      engine.apply(instance, {
        kind: 'throw-error',
        waitId: job(elementId).id,
        code,
        message: 'why',
        variables,
      }),
    set: (variables: JsonObject) =>
      engine.apply(instance, { kind: 'set-variables', scopeId: 0, variables, local: true }),
    resolve: () =>
      engine.apply(instance, {
        kind: 'resolve-incident',
        waitId: instance.waits('incident')[0]!.id,
      }),
  };
}

/** Moves the clock, firing the timers on the way in order. */
export function advanceTo(engine: MemoryEngine, time: number) {
  while (engine.fireNextTimer(time));
  engine.now = time;
}
