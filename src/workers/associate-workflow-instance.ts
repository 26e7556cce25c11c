import { lockApplicationsOf } from '../assessments/statuses/lock-applications.js';
import { moveApplications } from '../assessments/statuses/move-applications.js';
import { moveAssessments } from '../assessments/statuses/move-assessments.js';
import type { Transaction } from '../database/transaction.js';
import type { WorkflowWorker } from '../engine/engine.js';
import { AssessmentStatus } from '../entities/student-assessment.js';
import { ASSOCIATE_JOB } from '../workflow-names.js';
import { assessmentIdOf } from './assessment-of-job.js';

/** The first instance to arrive owns the assessment. Any other cancels itself. */
export const associateWorker: WorkflowWorker = {
  jobType: ASSOCIATE_JOB,
  variableNames: ['assessmentId'],
  async handle(tx, jobs) {
    const claims = jobs.map((job) => ({ id: assessmentIdOf(job), instanceKey: job.instanceKey }));
    const ids = claims.map(({ id }) => id);
    const [applications, associated] = await Promise.all([
      lockApplicationsOf(tx, ids),
      moveAssessments(tx, 'associate', claims, { actor: ASSOCIATE_JOB }),
    ]);
    const begun = new Set(associated.map(({ applicationId }) => applicationId));
    const beginning = applications.filter(({ id }) => begun.has(id));
    moveApplications(tx, 'begin', beginning, ASSOCIATE_JOB);
    const owners = associated.length === jobs.length ? undefined : await readOwners(tx, ids);
    return claims.map(({ id, instanceKey }) =>
      !owners || owners.get(id) === instanceKey
        ? { kind: 'complete', variables: {} }
        : { kind: 'cancel-instance' },
    );
  },
};

/** Completed counts too: a redelivery may arrive after the instance has gone all the way. */
async function readOwners(tx: Transaction, ids: number[]): Promise<Map<number, string>> {
  const owned = await tx.query<{ id: number; key: string }>(
    `select id, workflow_instance_key as key from aq.student_assessments
     where id = any($1) and student_assessment_status = any($2)`,
    [ids, [AssessmentStatus.IN_PROGRESS, AssessmentStatus.COMPLETED]],
  );
  return new Map(owned.map(({ id, key }) => [id, key]));
}
