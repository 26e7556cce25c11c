import type { UnderLock } from '../../database/advisory-lock.js';
import type { Sql } from '../../database/connection.js';
import type { WorkflowEngine } from '../../engine/engine.js';
import type { JobQueue } from '../../jobs/job-queue.js';

/** What each part of a run of the retry scheduler has to work with. */
export interface RetryRun {
  sql: Sql;
  jobs: JobQueue;
  engine: WorkflowEngine;
  /** How long a job may be missing or unserved before something is done about it. */
  retryAfterMs: number;
  underLock: UnderLock;
}
