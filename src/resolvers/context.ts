import type { EntityManager } from '@mikro-orm/postgresql';
import type { Line } from '../applications/reads/line.js';
import { applicationById } from '../applications/reads/lookups.js';
import type { Lookup, Reader } from '../applications/reads/reader.js';
import type { ReadRecorder } from '../applications/reads/record-reads.js';
import type { Submissions } from '../applications/submissions/submit-applications.js';
import { canSee, notFound } from '../auth/access.js';
import type { Caller } from '../auth/caller.js';
import type { DataKey } from '../auth/data-key.js';
import type { Database } from '../database/database.js';
import type { WorkflowEngine } from '../engine/engine.js';
import type { Application } from '../entities/application.js';
import type { Feed } from '../feed/feed.js';
import type { JobQueue } from '../jobs/job-queue.js';
import type { Metered } from './response-size.js';

/** What one operation has to work with. Each event of a subscription gets a copy. */
export interface Context extends Metered {
  caller: Caller;
  database: Database;
  dataKey: DataKey;
  em: EntityManager;
  engine: WorkflowEngine;
  feed: Feed;
  jobs: JobQueue;
  /** Each scheduler's cron pattern, by name. */
  schedules: Record<string, string>;
  submissions: Submissions;
  recordRead: ReadRecorder;
  /** Set if the operation is being traced. */
  traceparent: string | undefined;
  /** A subscription replaces it for each page of events. */
  read: Reader;
  /** The readings from which this answer takes its applications and assessments. */
  lines?: Map<string, Promise<Line>>;
}

/** For something that is known to exist, such as what a mutation has just written. */
export async function load<Value>(
  context: Context,
  lookup: Lookup<Value>,
  id: number,
): Promise<Value> {
  const value = await context.read.load(lookup, id);
  if (value === undefined) throw notFound('record');
  return value;
}

export async function findApplication(context: Context, id: number): Promise<Application | null> {
  const application = await context.read.load(applicationById, id);
  return application && canSee(context.caller, 'application', application) ? application : null;
}
