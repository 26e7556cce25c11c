import { conflict } from '../database/outage.js';
import type { Transaction } from '../database/transaction.js';
import { AssessmentStatus } from '../entities/student-assessment.js';
import { ASSOCIATE_JOB } from '../workflow-contract/names.js';
import type { Runnable } from './read-runnable.js';
import { lockApplicationsOf } from './statuses/lock-applications.js';
import { moveApplications } from './statuses/move-applications.js';
import { moveAssessments } from './statuses/move-assessments.js';

/**
 * The associations that one transaction has yet to write. When all the steps run inline, no application
 * is then locked while its policy runs, and one write takes an assessment from Queued to Completed.
 */
export class Associations {
  private readonly keys = new Map<number, string>();

  constructor(private readonly tx: Transaction) {}

  get assessmentIds(): number[] {
    return [...this.keys.keys()];
  }

  /** Gives a Queued assessment to an instance. */
  add(run: Runnable, instanceKey: string): void {
    run.status = AssessmentStatus.IN_PROGRESS;
    run.key = instanceKey;
    this.keys.set(run.id, instanceKey);
    this.tx.defer(this.save);
  }

  /** Whether this assessment's association was still to be written. If so, the caller must write it. */
  take(id: number): boolean {
    return this.keys.delete(id);
  }

  /** The transaction runs again if an assessment has moved since it was read, as by a cancellation. */
  readonly save = async (): Promise<void> => {
    const { tx, assessmentIds: ids } = this;
    if (ids.length === 0) return;
    const claims = [...this.keys].map(([id, instanceKey]) => ({ id, instanceKey }));
    this.keys.clear();
    const [applications, associated] = await Promise.all([
      lockApplicationsOf(tx, ids),
      moveAssessments(tx, 'associate', claims, { actor: ASSOCIATE_JOB }),
    ]);
    if (associated.length < ids.length) throw conflict('An assessment is no longer Queued.');
    moveApplications(tx, 'begin', applications, ASSOCIATE_JOB);
  };
}
