import type { Transaction } from '../../database/transaction.js';
import {
  AssessmentStatus,
  AssessmentTrigger,
  type AssessmentInputs,
  type LoadedInputs,
} from '../../entities/student-assessment.js';
import { isSameJson, type JsonObject } from '../../values/json.js';
import { offeringVariable } from '../policy-variables.js';
import { standingAward } from '../standing-award.js';
import { savePlaces } from './lock-years.js';
import type { YearsByApplication } from './read-years.js';

export interface CheckedResults<Outcome> {
  /** Worked out on earlier awards that no longer stand. */
  stale: Set<Outcome>;
  /** For each application whose earlier awards have now changed, the application that changed them. */
  outdated: Map<number, number>;
}

interface Result {
  id: number;
  instanceKey: string;
  result: JsonObject;
  loaded: LoadedInputs;
}

type Running = Pick<AssessmentInputs, 'offering' | 'standing'> & {
  id: number;
  applicationId: number;
  key: string;
  /** Whether the student has edited the application since the award that stands. */
  isEdited: boolean;
};

/** Compares what each policy was given with the awards that stand, and gives good results their places. */
export async function checkAgainstYears<Outcome extends Result>(
  tx: Transaction,
  years: YearsByApplication,
  outcomes: Outcome[],
): Promise<CheckedResults<Outcome>> {
  const checked: CheckedResults<Outcome> = { stale: new Set(), outdated: new Map() };
  if (years.size === 0) return checked;
  const running = await tx.query<Running>(
    `select id, application_id, workflow_instance_key as key,
            inputs -> 'offering' as offering, inputs -> 'standing' as standing,
            (select true from aq.student_assessments
             where application_id = running.application_id and sequence <= running.sequence
               and sequence > ${standingAward('running.application_id', 'sequence')}
               and trigger = '${AssessmentTrigger.ORIGINAL_ASSESSMENT}' limit 1) is not null as is_edited
     from aq.student_assessments as running where id = any($1) and student_assessment_status = $2`,
    [outcomes.map(({ id }) => id), AssessmentStatus.IN_PROGRESS],
  );
  const byOwner = new Map(
    outcomes.map((outcome) => [`${outcome.id} ${outcome.instanceKey}`, outcome]),
  );
  const placeOf = ({ applicationId }: Running): number =>
    years.get(applicationId)?.awardsAheadOf(applicationId).length ?? 0;
  // From the front of each year, so that no result is passed and then outdated by the same batch.
  running.sort((a, b) => placeOf(a) - placeOf(b) || a.applicationId - b.applicationId);
  for (const assessment of running) {
    const { applicationId } = assessment;
    const year = years.get(applicationId);
    const outcome = byOwner.get(`${assessment.id} ${assessment.key}`);
    if (!year || !outcome) continue;
    if (!isSameJson(outcome.loaded.earlierAwards, year.awardsAheadOf(applicationId))) {
      checked.stale.add(outcome);
      continue;
    }
    // An edit never takes money from an accepted award, so it is worked out again behind those.
    const mustMove =
      assessment.isEdited && !isSameJson(outcome.result, year.resultOf(applicationId));
    let outdated = mustMove ? year.moveBehindAccepted(applicationId) : [];
    if (outdated.length > 0) checked.stale.add(outcome);
    else if (year.setAward(applicationId, offeringVariable(assessment), outcome.result)) {
      outdated = year.applicationsBehind(applicationId);
    }
    for (const id of outdated)
      if (!checked.outdated.has(id)) checked.outdated.set(id, applicationId);
  }
  savePlaces(tx, new Set(years.values()));
  return checked;
}
