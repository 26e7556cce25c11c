import type { Sql } from '../../database/connection.js';
import { readTroubles } from './noted-troubles.js';
import { OPEN_JOB, type Searches } from './searches.js';

// Each search overlaps the last by this much, to allow for lag and clock skew. A change that shows
// up later still is found by the next full inspection.
const OVERLAP_MS = 120_000;
const MIN_FULL_REST_MS = 900_000;
const FULL_REST_PER_INSTANCE_MS = 100;

/**
 * Finds the root instances that are worth inspecting. Instances that are only waiting add nothing
 * to the cost.
 */
export class Suspects {
  private lookedAt = 0;
  private lookedAtAllAt = 0;
  private fullRestMs = 0;

  constructor(
    private readonly sql: Sql,
    private readonly searches: Searches,
    private readonly ownProcessIds: Set<string>,
  ) {}

  /**
   * Now and then this returns undefined, which asks for every instance to be inspected, because no
   * search can show an instance that Camunda has lost.
   */
  async find(): Promise<string[] | undefined> {
    const { searches } = this;
    const now = Date.now();
    const own = { processDefinitionId: { $in: [...this.ownProcessIds] } };
    if (now - this.lookedAtAllAt > this.fullRestMs) {
      const running = await searches.countInstances({ ...own, state: 'ACTIVE' });
      this.fullRestMs = Math.max(MIN_FULL_REST_MS, running * FULL_REST_PER_INSTANCE_MS);
      this.lookedAt = this.lookedAtAllAt = now;
      return undefined;
    }
    const lately = { $gt: new Date(this.lookedAt - OVERLAP_MS).toISOString() };
    const [troubles, ...found] = await Promise.all([
      readTroubles(this.sql),
      searches.findProcessKeys('process-instances', { ...own, state: 'ACTIVE', hasIncident: true }),
      searches.findProcessesWithPendingIncidents(),
      searches.findProcessKeys('process-instances', {
        ...own,
        state: 'TERMINATED',
        endDate: lately,
      }),
      // An instance that has entered an element lately may now be waiting for something else.
      searches.findProcessKeys('element-instances', { state: 'ACTIVE', startDate: lately }),
      searches.findProcessKeys('jobs', { state: OPEN_JOB }),
    ]);
    const roots = [...(await searches.findRoots(found.flat())).values()];
    this.lookedAt = now;
    return [
      ...new Set([
        ...roots.map(({ processInstanceKey }) => processInstanceKey),
        ...troubles.map(({ instanceKey }) => instanceKey),
      ]),
    ];
  }
}
