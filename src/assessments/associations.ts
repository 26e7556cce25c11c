import type { Transaction } from '../database/transaction.js';
import { AssessmentStatus } from '../entities/student-assessment.js';
import { ASSOCIATE_JOB } from '../workflow-contract/names.js';
import { applicationIdsOf, type Runnable } from './read-runnable.js';
import { lockAsRead } from './statuses/lock-applications.js';
import { beginApplications } from './statuses/move-applications.js';
import { moveKnownAssessments, type Step } from './statuses/move-assessments.js';

export const ASSOCIATION: Step = { move: 'associate', actor: ASSOCIATE_JOB };

/**
 * An association gives a Queued assessment to a workflow instance, and makes it In progress. This class
 * delays those writes until the end of the transaction. When all the steps run inline, no application is then
 * locked while its policy runs, and one write takes an assessment from Queued to Completed.
 */
export class Associations {
  private readonly unwritten = new Map<Runnable, string>();

  constructor(private readonly tx: Transaction) {}

  get applicationIds(): number[] {
    return applicationIdsOf([...this.unwritten.keys()]);
  }

  /** Gives a Queued assessment to an instance. */
  add(run: Runnable, instanceKey: string): void {
    run.status = AssessmentStatus.IN_PROGRESS;
    run.key = instanceKey;
    this.unwritten.set(run, instanceKey);
    this.tx.defer(this.save);
  }

  /** Whether this assessment's association was still to be written. If so, the caller must write it. */
  take(run: Runnable): boolean {
    return this.unwritten.delete(run);
  }

  /** The transaction runs again if an assessment has moved since it was read, as by a cancellation. */
  readonly save = (): void => {
    const { tx, unwritten } = this;
    if (unwritten.size === 0) return;
    const targets = [...unwritten].map(([{ id }, instanceKey]) => ({ id, instanceKey }));
    lockAsRead(tx, this.applicationIds);
    void moveKnownAssessments(tx, [ASSOCIATION], targets);
    beginApplicationsOf(tx, [...unwritten.keys()]);
    unwritten.clear();
  };
}

/** An application is In progress from when its first assessment is. */
export function beginApplicationsOf(tx: Transaction, associated: Runnable[]): void {
  const first = associated.filter(({ isFirstToBegin }) => isFirstToBegin);
  beginApplications(tx, applicationIdsOf(first), ASSOCIATE_JOB);
}
