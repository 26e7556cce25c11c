import { sql } from '@mikro-orm/core';
import { createAssessments, type CreationCause } from '../assessments/create-assessments.js';
import { notifyStudents } from '../assessments/notify.js';
import {
  lockApplications,
  type LockedApplication,
} from '../assessments/statuses/lock-applications.js';
import type { Cause } from '../auth/cause.js';
import { audit, checkNote } from '../cluster/audit.js';
import type { Transaction } from '../database/transaction.js';
import { Application } from '../entities/application.js';
import { NotificationKind } from '../entities/notification.js';
import type { Offering } from '../entities/offering.js';
import { ScholasticStanding, StandingKind } from '../entities/scholastic-standing.js';
import { invalid } from '../errors/errors.js';
import { badInput } from '../input/checks.js';
import { today } from '../values/calendar-days.js';
import { notFound } from './access.js';
import { once, type Request } from './idempotency.js';
import { ApplicationAction, lockFor, requirePossible } from './rules.js';

type StudyPeriod = Pick<Offering, 'studyStartDate' | 'studyEndDate'>;

interface Report {
  application: LockedApplication;
  endDate: string | null;
}

/** Returns a function that says why an end date does not fit one of these applications. */
export async function studyPeriodCheck(
  tx: Transaction,
  applications: LockedApplication[],
): Promise<(report: Report) => string | undefined> {
  const offerings = await tx.query<StudyPeriod & { id: number }>(
    'select id, study_start_date, study_end_date from aq.offerings where id = any($1)',
    [[...new Set(applications.map((application) => application.offeringId))]],
  );
  const periods = new Map(offerings.map((offering) => [offering.id, offering]));
  return ({ application, endDate }) => {
    const period = periods.get(application.offeringId);
    if (!period || endDate === null) return undefined;
    const { studyStartDate: start, studyEndDate: end } = period;
    if (endDate < start || endDate > end)
      return `The date ${endDate} is outside the study period, ${start} to ${end}.`;
    return endDate > today()
      ? `The date ${endDate} is in the future. Report it once it has come.`
      : undefined;
  };
}

export function reportStanding(
  tx: Transaction,
  request: Request,
  { applicationId, kind, endDate }: Pick<ScholasticStanding, 'applicationId' | 'kind' | 'endDate'>,
): Promise<number> {
  const endsEarly = kind !== StandingKind.DID_NOT_COMPLETE;
  if (endsEarly !== (endDate !== null)) {
    throw badInput('endDate', `${endsEarly ? 'is needed' : 'must be left out'} for ${kind}`);
  }
  const { caller } = request;
  return once(tx, request, 'reportScholasticStanding', [applicationId, kind, endDate], async () => {
    const application = await lockFor(tx, caller, ApplicationAction.REPORT_STANDING, applicationId);
    requirePossible(ApplicationAction.REPORT_STANDING, application);
    const misfit = (await studyPeriodCheck(tx, [application]))({ application, endDate });
    if (misfit) throw invalid(`endDate: ${misfit}`);
    const cause = { actor: caller.subject };
    const [id = 0] = await recordStandings(tx, kind, [{ application, endDate }], cause);
    return id;
  });
}

/** Records checked reports and reassesses where the studies ended early. Returns their ids. */
export async function recordStandings(
  tx: Transaction,
  kind: StandingKind,
  reports: Report[],
  cause: CreationCause,
): Promise<number[]> {
  const applications = reports.map((report) => report.application);
  const standings = await tx.query<{ id: number }>(
    `with in_force as (
       update aq.applications
       set standing = jsonb_build_object(
         'kind', $3::text, 'endDate', ($2::date[])[array_position($1, id)])
       where id = any($1::bigint[])
     )
     insert into aq.scholastic_standings (application_id, end_date, kind, reported_by)
     select report.*, $3, $4 from unnest($1::bigint[], $2::date[]) as report
     returning id`,
    [applications.map(({ id }) => id), reports.map((report) => report.endDate), kind, cause.actor],
  );
  if (kind === StandingKind.DID_NOT_COMPLETE) {
    const message = 'Your school reported that you did not complete your studies.';
    notifyStudents(tx, applications, NotificationKind.STANDING_RECORDED, message, false);
  } else {
    await createAssessments(tx, applications, kind, cause);
  }
  return standings.map(({ id }) => id);
}

/** Reversing a standing again changes nothing. */
export async function reverseStanding(tx: Transaction, id: number, cause: Cause): Promise<void> {
  checkNote(cause);
  const [standing] = await tx.query<ScholasticStanding>(
    'select application_id from aq.scholastic_standings where id = $1',
    [id],
  );
  if (!standing) throw notFound('standing');
  const applications = await lockApplications(tx, [standing.applicationId]);
  const reversed = await tx.execute((em) =>
    em
      .qb(ScholasticStanding)
      .update({ reversedOn: sql.now(), note: cause.reason ?? null })
      .where({ id, reversedOn: null })
      .returning('id'),
  );
  if (reversed.length === 0) return;
  tx.update(Application, { id: standing.applicationId }, { standing: null });
  audit(tx, 'reverseScholasticStanding', `standing ${id}`, cause, standing.applicationId);
  await createAssessments(tx, applications, 'standingReversal', cause);
}
