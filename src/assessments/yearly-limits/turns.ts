import type { Sql } from '../../database/connection.js';
import { Transaction } from '../../database/transaction.js';
import { groupBy } from '../../values/group-by.js';
import type { Outline } from '../read-runnable.js';
import {
  CHOSEN_BY,
  frontFirst,
  inLimitedYears,
  readYearsOf,
  type YearsByApplication,
} from './read-years.js';
import type { StudentYear, YearKey } from './student-year.js';

// A student's assessments take turns only to avoid results that would be stale. The check at wrap-up is what
// enforces the limits, so every wait here has a timeout.

/** An assessment that has been Queued for this long starts, whatever is ahead of it. */
const PATIENCE_MS = 10_000;
/** A workflow that has run for this long is assumed to be waiting, even if no wait has been reported. */
const LONGEST_RUN_MS = 2_000;

/** An application whose next result is expected soon. */
interface UnderWay extends YearKey {
  applicationId: number;
  bulk: boolean;
}

const UNDER_WAY = `
  select year.*, application_id, bulk
  from (select distinct student_id, program_year from (${inLimitedYears(CHOSEN_BY.assessments)}) as limited) as year,
       lateral (select current_assessment_id, current_processing_assessment_id from aq.applications
                where student_id = year.student_id offset 0) as sibling,
       lateral (
         select application_id, bulk from aq.student_assessments as assessment
         where id = any(array[current_assessment_id, current_processing_assessment_id]) and problem_since is null
           and case student_assessment_status
                 when 'Created' then ready
                 when 'Queued' then true
                 when 'In progress' then student_assessment_status_updated_on > now() - interval '${LONGEST_RUN_MS} ms'
                   and (select true from aq.assessment_waits where assessment_id = assessment.id limit 1) is null
               end
           and inputs #>> '{offering,programYear}' = year.program_year
         limit 1
       ) as soon`;

/** The years that one transaction has read, with the results that it has worked out since. */
export class ForeseenYears {
  years: YearsByApplication | undefined;
}

/**
 * The years of these assessments, read without a lock. A transaction reads them once, with the results
 * that its policies will need. Outside one, only the order of the awards is read.
 */
export async function foreseeYears(sql: Sql, assessmentIds: number[]): Promise<YearsByApplication> {
  if (!(sql instanceof Transaction)) return readYearsOf(sql, assessmentIds, 'assessments', false);
  return (sql.own(ForeseenYears).years ??= await readYearsOf(sql, assessmentIds, 'assessments'));
}

export function findUnderWay(sql: Sql, assessmentIds: number[]): Promise<UnderWay[]> {
  return sql.query(UNDER_WAY, { ids: assessmentIds });
}

export interface Turns {
  /** The assessments to run now. Each wave takes its earlier awards from the results of those before it. */
  waves: Outline[][];
  /** Those whose result would be stale, because one ahead of them is being worked out elsewhere. */
  waiting: Outline[];
}

/** `canChain` says whether a wave's results will be there for the next. If not, only the first wave runs. */
export function planTurns(
  runs: Outline[],
  years: YearsByApplication,
  underWay: UnderWay[],
  canChain: boolean,
): Turns {
  const nameOf = ({ studentId, programYear }: YearKey): string => `${studentId} ${programYear}`;
  const underWayByYear = groupBy(underWay, nameOf);
  const inOrder = frontFirst(years, runs, ({ applicationId }) => applicationId);
  const turns: Turns = { waves: [[]], waiting: [] };
  for (const [year, ofYear] of groupBy(inOrder, ({ applicationId }) => years.get(applicationId))) {
    if (!year) {
      turns.waves[0]?.push(...ofYear);
      continue;
    }
    const others = underWayByYear.get(nameOf(year.key)) ?? [];
    const started = new Set<number>();
    for (const run of ofYear) {
      const elsewhere = others.filter(
        ({ applicationId }) => !canChain || !started.has(applicationId),
      );
      if (mustWait(run, year, elsewhere)) turns.waiting.push(run);
      else {
        (turns.waves[canChain ? started.size : 0] ??= []).push(run);
        started.add(run.applicationId);
      }
    }
  }
  return turns;
}

function mustWait(run: Outline, year: StudentYear, underWay: UnderWay[]): boolean {
  if (run.statusAgeMs > PATIENCE_MS) return false;
  const { applicationId } = run;
  const isAhead = ({ applicationId: otherId }: UnderWay): boolean =>
    (year.placeOf(otherId) - year.placeOf(applicationId) || otherId - applicationId) < 0;
  // A student who is waiting for an answer does not wait for a batch.
  if (underWay.some((other) => isAhead(other) && (run.bulk || !other.bulk))) return true;
  // A result now would reassess the applications behind this one, and the batch might then reach them and
  // reassess them again.
  const isIdle = (id: number): boolean => !underWay.some((other) => other.applicationId === id);
  return run.isBatchIncomplete && year.applicationsBehind(applicationId).some(isIdle);
}
