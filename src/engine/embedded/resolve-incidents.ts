import { reviveParkedJobs, reviveSignalJobs } from '../../jobs/park-jobs.js';
import { openWaits } from '../../models/bpmn/state.js';
import { changeInstances } from './change-instances.js';
import { loadPortion } from './instances.js';
import { findParkedSignals } from './parked-signals.js';
import type { Runtime } from './runtime.js';
import { findWait, Steps } from './steps.js';

// An instance may have thousands of incidents, and resolving each takes a whole step.
const TIME_SLICE_MS = 50;

interface OpenIncident {
  instanceId: number;
  waitId: number;
}

/** Resolves the instances' incidents, and revives the jobs that were parked without one. */
export async function resolveIncidents(
  runtime: Runtime,
  ids: number[],
  lockWaitMs: number,
): Promise<void> {
  const found = new Map<number, OpenIncident[]>();
  await changeInstances(runtime, ids, lockWaitMs, ({ tx }, { id: instanceId, state }) => {
    const incidents = openWaits(state).filter((wait) => wait.kind === 'incident');
    found.set(
      instanceId,
      incidents.map(({ id }) => ({ instanceId, waitId: id })),
    );
    // Resolving an incident revives its own job.
    reviveParkedJobs(
      tx,
      instanceId,
      incidents.flatMap(({ jobId }) => jobId ?? []),
    );
  });
  const signalIds = (await findParkedSignals(runtime.database)).flatMap(({ id, instanceId }) =>
    found.has(instanceId) ? id : [],
  );
  if (signalIds.length > 0)
    await runtime.database.transaction((tx) => Promise.resolve(reviveSignalJobs(tx, signalIds)));
  let left = [...found.values()].flat();
  while (left.length > 0) {
    left = await Steps.run(runtime, (steps) => resolveSlice(steps, left), { lockWaitMs });
  }
}

/** Returns the incidents that it had no time or room for. `incidents` must be sorted by instance id. */
async function resolveSlice(steps: Steps, incidents: OpenIncident[]): Promise<OpenIncident[]> {
  const ids = new Set(incidents.map(({ instanceId }) => instanceId));
  const { loaded, left } = await loadPortion(steps.tx, [...ids]);
  const instances = new Map(loaded.map((instance) => [instance.id, instance]));
  const endsAt = performance.now() + TIME_SLICE_MS;
  for (const [index, { instanceId, waitId }] of incidents.entries()) {
    if (left.includes(instanceId) || (index > 0 && performance.now() > endsAt))
      return incidents.slice(index);
    const instance = instances.get(instanceId);
    // Resolving one incident may interrupt the branch that has the next.
    if (instance && findWait(instance, waitId))
      steps.apply(instance, { kind: 'resolve-incident', waitId });
  }
  return [];
}
