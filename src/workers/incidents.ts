import { raiseProblems } from '../assessments/problems.js';
import type { Transaction } from '../database/transaction.js';
import type { Incident } from '../engine/engine.js';
import { AssessmentStatus } from '../entities/student-assessment.js';
import { PROCESS_ID } from '../workflow-contract/names.js';

const statuses = [AssessmentStatus.QUEUED, AssessmentStatus.IN_PROGRESS];

/** An incident in an assessment's workflow is that assessment's problem. */
export function reportIncidents(tx: Transaction, incidents: Incident[]): Promise<void> {
  const problems = incidents.map(({ businessId, ...incident }) => ({
    ...incident,
    assessmentId: businessId,
    statuses,
  }));
  return raiseProblems(tx, problems, PROCESS_ID);
}
