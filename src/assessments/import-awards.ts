import type { Cause } from '../auth/cause.js';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import { ApplicationStatus } from '../entities/application.js';
import { AssessmentTrigger } from '../entities/student-assessment.js';
import { groupBy } from '../values/group-by.js';
import type { JsonObject } from '../values/json.js';
import { createAssessments, type CreationCause } from './create-assessments.js';
import { asOne } from './facts/scopes.js';
import { loadedInputsJsonOf, withScopes } from './loaded-inputs.js';
import { offeringVariable } from './policy-variables.js';
import { readRunnable, type Runnable } from './read-runnable.js';
import { recordNewResults } from './record-award-changes.js';
import type { LockedApplication } from './statuses/lock-applications.js';
import { moveApplications } from './statuses/move-applications.js';
import { moveKnownAssessments, type MoveTarget } from './statuses/move-assessments.js';
import { lockYearsOf, savePlaces } from './yearly-limits/lock-years.js';
import type { YearsByApplication } from './yearly-limits/read-years.js';
import { reassessOutdated } from './yearly-limits/reassess-behind.js';

const MOVE_TO = {
  [ApplicationStatus.ASSESSMENT]: 'importOffered',
  [ApplicationStatus.ENROLMENT]: 'importAccepted',
  [ApplicationStatus.COMPLETED]: 'importConfirmed',
} as const;

/** An award that an earlier system gave, and how far it had come there. */
export interface OldAward {
  status: keyof typeof MOVE_TO;
  result: JsonObject;
}

type Imported = OldAward & { application: LockedApplication };

/**
 * Gives each new application its old award, as an assessment that completes at once and tells the student
 * nothing. The transaction must have locked the students.
 */
export async function importAwards(
  tx: Transaction,
  awards: Imported[],
  cause: CreationCause & Cause,
): Promise<void> {
  if (awards.length === 0) return;
  const applications = awards.map(({ application }) => application);
  const ids = applications.map(({ id }) => id);
  const [years] = await Promise.all([
    lockYearsOf(tx, 'applications', ids),
    createAssessments(tx, applications, 'importedAward', cause),
  ]);
  const assessmentIds = applications.map(({ currentAssessmentId }) => currentAssessmentId);
  const [runs, front] = await Promise.all([
    readRunnable(tx, assessmentIds),
    findImported(tx, years),
  ]);

  // An old award was given before any of ours, so it draws on the year's limits first.
  const outdated = new Map<number, number>();
  const targets = awards.map(({ application: { id, currentAssessmentId }, result }): MoveTarget => {
    const { inputs, facts } = runs.get(currentAssessmentId) as Runnable;
    const year = years.get(id);
    for (const behind of year?.insertAward(id, offeringVariable(inputs), result, front) ?? [])
      outdated.set(behind, id);
    front.add(id);
    const outcome = {
      resultJson: JSON.stringify(result),
      loadedInputsJson: loadedInputsJsonOf(
        withScopes({ facts: asOne(facts), earlierAwards: year?.awardsAheadOf(id) ?? [] }, facts),
      ),
      journalJson: 'null',
      policyProcessId: null,
      policyVersion: null,
    };
    return { id: currentAssessmentId, outcome };
  });
  savePlaces(tx, new Set(years.values()));

  const { actor } = cause;
  void moveKnownAssessments(
    tx,
    [
      { move: 'queue', actor },
      { move: 'associate', actor },
      { move: 'complete', actor },
    ],
    targets,
  );
  tx.send(
    'update aq.applications set current_processing_assessment_id = current_assessment_id where id = any($1)',
    [ids],
  );
  for (const [status, alike] of groupBy(awards, (award) => award.status))
    moveApplications(
      tx,
      MOVE_TO[status],
      alike.map(({ application }) => application),
      actor,
    );
  recordNewResults(tx, assessmentIds);
  await reassessOutdated(tx, outdated, { actor, bulk: true });
}

async function findImported(sql: Sql, years: YearsByApplication): Promise<Set<number>> {
  const placed = [...new Set(years.values())].flatMap(({ places }) => places);
  const rows = await sql.query<{ applicationId: number }>(
    'select application_id from aq.student_assessments where application_id = any($1) and sequence = 1 and trigger = $2',
    [placed, AssessmentTrigger.IMPORTED],
  );
  return new Set(rows.map(({ applicationId }) => applicationId));
}
