import type { JobOutcome, WorkflowWorker } from '../engine/engine.js';
import type { AssessmentInputs, AssessmentTrigger } from '../entities/student-assessment.js';
import { LOAD_DATA_JOB } from '../workflow-names.js';
import { assessmentIdOf } from './assessment-of-job.js';

interface Row {
  id: number;
  trigger: AssessmentTrigger;
  inputs: AssessmentInputs;
  key: string | null;
  policyProcessId: string;
}

/** Gives the workflow the inputs that were fixed when the assessment was created. */
export const loadDataWorker: WorkflowWorker = {
  jobType: LOAD_DATA_JOB,
  variableNames: ['assessmentId'],
  async handle(tx, jobs) {
    const rows = await tx.query<Row>(
      `select id, trigger, inputs, workflow_instance_key as key,
              (select process_id from aq.policies
               where program_year = inputs #>> '{offering,programYear}') as policy_process_id
       from aq.student_assessments where id = any($1)`,
      [jobs.map(assessmentIdOf)],
    );
    const byId = new Map(rows.map((row) => [row.id, row]));
    return jobs.map((job): JobOutcome => {
      const row = byId.get(assessmentIdOf(job));
      // A student's answers go to the instance that owns the assessment, and to no other.
      if (row?.key !== job.instanceKey) return { kind: 'cancel-instance' };
      const { trigger, policyProcessId, inputs } = row;
      const offering = {
        ...inputs.offering,
        id: String(inputs.offering.id),
        studyEndDate: effectiveEndDate(inputs),
      };
      const standing = inputs.standing && { ...inputs.standing };
      return {
        kind: 'complete',
        variables: { data: inputs.data, offering, standing, trigger, policyProcessId },
      };
    });
  },
};

/** A standing ends the studies early, but never outside a period that has been changed since. */
function effectiveEndDate({ offering, standing }: AssessmentInputs): string {
  const { studyStartDate, studyEndDate } = offering;
  const reported = standing?.endDate ?? studyEndDate;
  if (reported < studyStartDate) return studyStartDate;
  return reported < studyEndDate ? reported : studyEndDate;
}
