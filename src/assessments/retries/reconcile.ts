import type { InstanceReport, WorkflowEngine } from '../../engine/engine.js';
import { AssessmentStatus } from '../../entities/student-assessment.js';
import { PROCESS_ID, RETRY_SCHEDULER } from '../../workflow-contract/names.js';
import { clearProblems, problemText, raiseProblems, type NewProblem } from '../problems.js';
import { replaceWaits } from '../waits/replace-waits.js';
import type { RetryRun } from './retry-run.js';
import { rereadAssessments, scanAssessments, type Scanned } from './scan-assessments.js';

// An assessment is checked only after this long. Nearly every workflow has ended by then, so the engine is
// asked about few, and its searches, which may lag, have caught up with a problem that a worker raised.
const MAX_GRACE_MS = 10_000;

const RUNNING = `student_assessment_status = 'In progress' and retry_requested is null
  and greatest(student_assessment_status_updated_on, problem_since) < now() - $1 * interval '1 ms'`;

// An assessment that is known to be waiting is skipped, unless it has a problem or the engine suspects its
// instance. `$2` lists the suspects, and is null if the engine cannot tell.
const DOUBTFUL = `${RUNNING} and (
  $2::text[] is null or problem_since is not null or workflow_instance_key in (select unnest($2))
  or (select true from aq.assessment_waits where assessment_id = assessment.id limit 1) is null
)`;

const ENDED_OUTSIDE = {
  step: PROCESS_ID,
  message: 'The workflow was ended outside the service, with no result. A retry starts it afresh.',
};

export async function reportsOn(
  engine: WorkflowEngine,
  assessments: Scanned[],
): Promise<(Scanned & { instanceKey: string; report: InstanceReport })[]> {
  const reports = await engine.inspect(assessments.flatMap((row) => row.workflowInstanceKey ?? []));
  return assessments.flatMap((assessment) => {
    const instanceKey = assessment.workflowInstanceKey ?? '';
    const report = reports.get(instanceKey);
    return report ? [{ ...assessment, instanceKey, report }] : [];
  });
}

/**
 * Makes each running assessment's problem agree with what the engine reports. A long run is
 * not a problem in itself.
 */
export async function reconcile(run: RetryRun): Promise<number> {
  const { database, engine, retryAfterMs } = run.options;
  const grace = [Math.min(retryAfterMs, MAX_GRACE_MS)];
  const suspects = (await engine.findSuspects()) ?? null;
  return scanAssessments(database, DOUBTFUL, [...grace, suspects], async (page) => {
    const reports = await reportsOn(engine, page);
    const waiting = reports.flatMap(({ id: businessId, instanceKey, report: { waits } }) =>
      waits ? { businessId, instanceKey, waits } : [],
    );
    if (waiting.length > 0) await database.transaction((tx) => replaceWaits(tx, waiting));
    const differing = reports
      .map((row) => ({ ...row, trouble: row.report.ended ? ENDED_OUTSIDE : row.report.trouble }))
      .filter(
        ({ trouble, problemMessage }) =>
          (trouble ? problemText(trouble.message) : null) !== problemMessage,
      );
    return run.write(differing, async (tx, some) => {
      const ids = some.map(({ id }) => id);
      // A problem raised or retried since we asked is newer than the engine's answer.
      const current = await rereadAssessments(tx, ids, RUNNING, grace);
      const marks = new Map(current.map((row) => [row.id, row.problemMark]));
      const settled = some.filter(({ id, problemMark }) => marks.get(id) === problemMark);
      const problems = settled.flatMap(({ id, instanceKey, trouble }): NewProblem[] =>
        trouble
          ? [
              {
                assessmentId: id,
                statuses: [AssessmentStatus.IN_PROGRESS],
                instanceKey,
                ...trouble,
              },
            ]
          : [],
      );
      await raiseProblems(tx, problems, RETRY_SCHEDULER);
      const mended = settled.filter(({ trouble }) => !trouble).map(({ id }) => id);
      clearProblems(tx, mended, RETRY_SCHEDULER);
      return settled.length;
    });
  });
}
