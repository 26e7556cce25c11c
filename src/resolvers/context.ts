import type { EntityManager } from '@mikro-orm/postgresql';
import type { Dossier } from '../applications/reads/dossier.js';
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
import { Unread } from '../entities/portions.js';
import type { Feed } from '../feed/feed.js';
import type { JobQueue } from '../jobs/job-queue.js';
import { readInTurn } from './large-rows.js';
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
  /** Batches the operation's lookups. A subscription replaces it for each page of events. */
  read: Reader;
  /** The dossiers from which this response takes its applications and assessments: see one-moment.ts. */
  dossiers?: Map<string, Promise<Dossier>>;
}

type Whole<Found> = Exclude<Found, Unread<unknown>>;

/** Loads something that is known to exist, such as what a mutation has just written. */
export async function load<Found, Key>(
  context: Context,
  lookup: Lookup<Found, Key>,
  key: Key,
  isKept = true,
): Promise<Whole<Found>> {
  const found = await context.read.load(lookup, key);
  const value: unknown = found instanceof Unread ? await readInTurn(context, found, isKept) : found;
  if (value === undefined) throw notFound('record');
  return value as Whole<Found>;
}

/**
 * Like `load`, for a caller that picks what it needs from the value before it awaits anything else.
 * The value is not kept, so its size does not count towards the limit on the response.
 */
export function loadBriefly<Found, Key>(
  context: Context,
  lookup: Lookup<Found, Key>,
  key: Key,
): Promise<Whole<Found>> {
  return load(context, lookup, key, false);
}

export async function findApplication(context: Context, id: number): Promise<Application | null> {
  const application = await context.read.load(applicationById, id);
  return application && canSee(context.caller, 'application', application) ? application : null;
}
