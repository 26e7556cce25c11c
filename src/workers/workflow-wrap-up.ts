import { notifyStudents } from '../assessments/notify.js';
import { lockApplicationsOf } from '../assessments/statuses/lock-applications.js';
import { moveApplications } from '../assessments/statuses/move-applications.js';
import {
  advanceLines,
  moveAssessments,
  type MoveTarget,
} from '../assessments/statuses/move-assessments.js';
import type { WorkflowJob, WorkflowWorker } from '../engine/engine.js';
import { NotificationKind } from '../entities/notification.js';
import { isJsonObject } from '../json.js';
import { WRAP_UP_JOB } from '../workflow-names.js';
import { assessmentIdOf } from './assessment-of-job.js';

const READY = 'Your assessment is ready. Sign in to see your award.';
// A NUL or half a surrogate pair, as JSON spells them, unless the backslash is itself escaped.
const UNSTORABLE = /(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/;

/** Saves the result, only from In progress and only for the owning instance. */
export function wrapUpWorker(onCompleted: (latencyMs: number) => void): WorkflowWorker {
  return {
    jobType: WRAP_UP_JOB,
    variableNames: ['assessmentId', 'result', 'policyProcessId'],
    async handle(tx, jobs) {
      const targets = jobs.map(targetOf);
      const ids = targets.map(({ id }) => id);
      const [applications, completed] = await Promise.all([
        lockApplicationsOf(tx, ids),
        moveAssessments(tx, 'complete', targets, { actor: WRAP_UP_JOB }),
      ]);
      const completedIds = new Set(completed.map(({ id }) => id));
      const upToDate = applications.filter((row) => completedIds.has(row.currentAssessmentId));
      moveApplications(tx, 'offerAward', upToDate, WRAP_UP_JOB);
      notifyStudents(tx, upToDate, NotificationKind.ASSESSMENT_READY, READY);
      const current = new Set(upToDate.map((row) => row.currentAssessmentId));
      const superseded = completed.filter(({ id }) => !current.has(id));
      advanceLines(tx, superseded);
      tx.onEnd((committed) => {
        if (committed) completed.forEach(({ ageMs }) => onCompleted(ageMs));
      });
      return jobs.map(() => ({ kind: 'complete', variables: {} }));
    },
  };
}

function targetOf(job: WorkflowJob): MoveTarget {
  const { result, policyProcessId } = job.variables;
  if (!isJsonObject(result) || typeof policyProcessId !== 'string') {
    throw new Error('The policy set no `result` object.');
  }
  const resultJson = JSON.stringify(result);
  if (UNSTORABLE.test(resultJson)) {
    throw new Error(
      "The policy's result holds a NUL or a broken Unicode character, which cannot be stored.",
    );
  }
  const outcome = { resultJson, policyProcessId, policyVersion: job.calledVersion ?? null };
  return { id: assessmentIdOf(job), instanceKey: job.instanceKey, outcome };
}
