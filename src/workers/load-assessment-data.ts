import { policyVariables } from '../assessments/policy-variables.js';
import { readYearsOf } from '../assessments/yearly-limits/read-years.js';
import type { JobOutcome, WorkflowWorker } from '../engine/engine.js';
import type { AssessmentInputs, AssessmentTrigger } from '../entities/student-assessment.js';
import type { JsonObject } from '../json.js';
import { LOAD_DATA_JOB } from '../workflow-names.js';
import { assessmentIdOf } from './assessment-of-job.js';

interface Row {
  id: number;
  applicationId: number;
  trigger: AssessmentTrigger;
  inputs: AssessmentInputs;
  facts: JsonObject;
  key: string | null;
  policyProcessId: string;
  readsEarlierAwards: boolean;
}

const LOAD = `
  select id, application_id, trigger, inputs, workflow_instance_key as key, policy.*,
         (select facts from aq.applications where id = application_id)
  from aq.student_assessments, lateral (
    select process_id as policy_process_id, reads_earlier_awards from aq.policies
    where program_year = inputs #>> '{offering,programYear}' offset 0
  ) as policy
  where id = any($1)`;

/** Gives the workflow the inputs that were fixed at creation, and the facts and earlier awards of now. */
export const loadDataWorker: WorkflowWorker = {
  jobType: LOAD_DATA_JOB,
  variableNames: ['assessmentId'],
  async handle(tx, jobs) {
    const rows = await tx.query<Row>(LOAD, [jobs.map(assessmentIdOf)]);
    const limited = rows.filter((row) => row.readsEarlierAwards).map((row) => row.applicationId);
    // Without a lock, since wrap-up checks that these still stand.
    const years = await readYearsOf(tx, limited);
    const byId = new Map(rows.map((row) => [row.id, row]));
    return jobs.map((job): JobOutcome => {
      const row = byId.get(assessmentIdOf(job));
      // A student's answers go to the instance that owns the assessment, and to no other.
      if (row?.key !== job.instanceKey) return { kind: 'cancel-instance' };
      const { applicationId, facts, policyProcessId } = row;
      const earlierAwards = years.get(applicationId)?.awardsAheadOf(applicationId) ?? [];
      const variables = { ...policyVariables(row, { facts, earlierAwards }), policyProcessId };
      return { kind: 'complete', variables };
    });
  },
};
