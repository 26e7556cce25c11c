import { DEFAULT_ATTEMPTS } from '../../jobs/job.js';
import { openWaits } from '../../models/bpmn/state.js';
import { eachInstance, loadPortion } from './instances.js';
import type { Runtime } from './runtime.js';
import { findWait, Steps } from './steps.js';

// An instance may have thousands of incidents, each worth a whole step's work.
const TIME_SLICE_MS = 50;

interface OpenIncident {
  instanceId: number;
  waitId: number;
}

export async function resolveIncidents(runtime: Runtime, ids: number[]): Promise<void> {
  let left: OpenIncident[] = [];
  for await (const { id: instanceId, state } of eachInstance(runtime.database, ids)) {
    for (const { kind, id } of openWaits(state)) {
      if (kind === 'incident') left.push({ instanceId, waitId: id });
    }
  }
  while (left.length > 0) left = await Steps.run(runtime, (steps) => resolveSlice(steps, left));
  await runtime.database.query(
    `update aq.jobs set available_at = now(), failures = 0, attempts_left = $2
     where owner_id = any($1) and available_at is null and starts_with(queue, 'engine:')`,
    [ids, DEFAULT_ATTEMPTS],
  );
}

/** Returns the incidents that it had no time or room for. They come by ascending instance. */
async function resolveSlice(steps: Steps, incidents: OpenIncident[]): Promise<OpenIncident[]> {
  const ids = new Set(incidents.map(({ instanceId }) => instanceId));
  const { loaded, left } = await loadPortion(steps.tx, [...ids]);
  const instances = new Map(loaded.map((instance) => [instance.id, instance]));
  const endsAt = performance.now() + TIME_SLICE_MS;
  for (const [index, { instanceId, waitId }] of incidents.entries()) {
    if (left.includes(instanceId) || (index > 0 && performance.now() > endsAt))
      return incidents.slice(index);
    const instance = instances.get(instanceId);
    // Resolving one incident may interrupt the branch that holds the next.
    if (instance && findWait(instance, waitId))
      steps.apply(instance, { kind: 'resolve-incident', waitId });
  }
  return [];
}
