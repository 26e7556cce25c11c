import type { Database } from '../../database/database.js';
import type { JobQueue } from '../../jobs/job-queue.js';
import type { EngineParts } from '../engine.js';
import type { Catalog } from './catalog.js';

/** What every part of the embedded engine on one node shares. */
export interface Runtime {
  database: Database;
  catalog: Catalog;
  jobs: JobQueue;
  /** The job types of the service's own workers. */
  ownJobTypes: Set<string>;
  businessRows: EngineParts['businessRows'];
  waitBoard: EngineParts['waitBoard'];
  onDeployed: EngineParts['onDeployed'];
  onCommand: EngineParts['onCommand'];
  onIncidents: EngineParts['onIncidents'];
  now: () => number;
  /** The most that one transaction may spend on steps. */
  stepsDeadlineMs: number;
}
