import { type Instance, loadPortion } from './instances.js';
import type { Runtime } from './runtime.js';
import { Steps } from './steps.js';

/** Locks the instances and changes those that are active, with one transaction for each portion. */
export async function changeInstances(
  runtime: Runtime,
  ids: number[],
  lockWaitMs: number,
  change: (steps: Steps, instance: Instance) => void,
): Promise<void> {
  async function changePortion(steps: Steps): Promise<number[]> {
    const { loaded, left } = await loadPortion(steps.tx, ids, true);
    for (const instance of loaded) if (instance.status === 'active') change(steps, instance);
    return left;
  }
  while (ids.length > 0) ids = await Steps.run(runtime, changePortion, { lockWaitMs });
}
