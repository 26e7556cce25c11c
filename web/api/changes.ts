import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { Store } from '../store.js';
import {
  ApplicationChangedDocument,
  AssessmentChangedDocument,
  AwardChangedDocument,
  NewsAddedDocument,
  NotificationAddedDocument,
  TaskChangedDocument,
  type TaskChangedSubscriptionVariables,
} from './operations.generated.js';
import { subscribe } from './socket.js';

/** What makes a query's answer out of date. */
export interface Watch {
  /** Without it: every application that the caller may see. */
  applicationId?: string;
  /** Tasks, in place of applications and assessments. */
  tasksOnly?: boolean;
  /** The record of awards, in place of applications and assessments. */
  awardsOnly?: boolean;
  /** For students only. */
  notifications?: boolean;
  /** For the ministry and schools: appeals, offering changes, pauses and the ends of batches. */
  news?: boolean;
  /** For what the feed does not announce, such as heartbeats. */
  pollMs?: number;
  /** For a costly query: only this tab's own mutations bring it up to date any sooner. */
  leastRestMs?: number;
}

export const POLL_MS = 4000;
const RESUBSCRIBE_MS = 3000;

/** Counts this tab's own mutations. */
export const mutationCount = new Store(0);

/** Counts the erasures that this tab has heard of. Each puts every answer out of date. */
export const erasureCount = new Store(0);

/**
 * Resolves at the first change after the cursor, and unsubscribes, to be spared the rest of a
 * burst. A socket that is lost meanwhile resumes from the same cursor, so no change is missed.
 */
export async function nextChange(after: string, watch: Watch, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return;
  const { applicationId, tasksOnly, awardsOnly, notifications, news, pollMs } = watch;
  const stops: (() => void)[] = [];
  await new Promise((changed) => {
    const failed = (): number => window.setTimeout(changed, RESUBSCRIBE_MS);
    const feeds: TypedDocumentNode<unknown, TaskChangedSubscriptionVariables>[] = tasksOnly
      ? [TaskChangedDocument]
      : [AssessmentChangedDocument, ApplicationChangedDocument];
    if (awardsOnly) stops.push(subscribe(AwardChangedDocument, { after }, changed, failed));
    else
      stops.push(
        ...feeds.map((feed) => subscribe(feed, { applicationId, after }, changed, failed)),
      );
    if (notifications) stops.push(subscribe(NotificationAddedDocument, { after }, changed, failed));
    if (news) stops.push(subscribe(NewsAddedDocument, { after }, changed, failed));
    if (pollMs) setTimeout(changed, pollMs);
    signal.addEventListener('abort', changed);
    stops.push(() => signal.removeEventListener('abort', changed));
  });
  for (const stop of stops) stop();
}
