import type { LoadedInputs } from '../../entities/student-assessment.js';
import { isSameJson, type JsonObject } from '../../values/json.js';
import { offeringVariable } from '../policy-variables.js';
import type { Runnable } from '../read-runnable.js';
import { frontFirst, type YearsByApplication } from './read-years.js';

export interface CheckedResults<Outcome> {
  good: Outcome[];
  /** Worked out on earlier awards that no longer stand. */
  stale: Outcome[];
  /** For each application whose earlier awards have now changed, the application that changed them. */
  outdated: Map<number, number>;
}

interface Result {
  run: Runnable;
  result: JsonObject;
  loaded: LoadedInputs;
}

/**
 * Compares the earlier awards that each policy was given with those that stand now, and enters each good
 * result in its student's awards of the year.
 */
export function checkAgainstYears<Outcome extends Result>(
  years: YearsByApplication,
  outcomes: Outcome[],
): CheckedResults<Outcome> {
  const good: Outcome[] = [];
  const stale: Outcome[] = [];
  const outdated = new Map<number, number>();
  // Each year is checked from its first award, so that no result is approved and then outdated by
  // another in the same batch.
  for (const outcome of frontFirst(years, outcomes, ({ run }) => run.applicationId)) {
    const { run, result } = outcome;
    const { applicationId } = run;
    const year = years.get(applicationId);
    if (!year) {
      good.push(outcome);
      continue;
    }
    if (!isSameJson(outcome.loaded.earlierAwards, year.awardsAheadOf(applicationId))) {
      stale.push(outcome);
      continue;
    }
    // An edit never takes money from an accepted award, so it is worked out again behind those.
    const mustMove = run.isEdited && !isSameJson(result, year.resultOf(applicationId));
    let affected = mustMove ? year.moveBehindAccepted(applicationId) : [];
    if (affected.length > 0) stale.push(outcome);
    else {
      good.push(outcome);
      outdated.delete(applicationId);
      if (year.setAward(applicationId, offeringVariable(run.inputs), result))
        affected = year.applicationsBehind(applicationId);
    }
    for (const id of affected) if (!outdated.has(id)) outdated.set(id, applicationId);
  }
  return { good, stale, outdated };
}
