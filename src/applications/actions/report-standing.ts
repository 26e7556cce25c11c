import { createAssessments } from '../../assessments/create-assessments.js';
import { notifyStudents } from '../../assessments/notify.js';
import { recordStandings } from '../../assessments/record-award-changes.js';
import { readTogether } from '../../database/read-together.js';
import { sameKey } from '../../database/row-lists.js';
import type { Transaction } from '../../database/transaction.js';
import { HistoryKind } from '../../entities/action-record.js';
import { ApplicationStatus } from '../../entities/application.js';
import { NotificationKind } from '../../entities/notification.js';
import { StandingKind, type ScholasticStanding } from '../../entities/scholastic-standing.js';
import { Refusal } from '../../errors/errors.js';
import { badInput } from '../../input/checks.js';
import { today } from '../../values/calendar-days.js';
import { groupBy } from '../../values/group-by.js';
import { applicationsOf, idsOf, type Action, type Case, type Situation } from '../action.js';
import { readOfferings } from '../offering-of.js';

export type Report = Pick<ScholasticStanding, 'kind' | 'endDate'>;

const IN_WORDS: Record<StandingKind, string> = {
  WITHDREW: 'Withdrew',
  TRANSFERRED: 'Transferred',
  COMPLETED_EARLY: 'Completed early',
  DID_NOT_COMPLETE: 'Did not complete',
};

const STORE = `
  with in_force as (
    update aq.applications
    set standing = jsonb_build_object('kind', kind, 'endDate', end_date)
    from unnest($1::bigint[], $2::text[], $3::date[]) as report (application, kind, end_date)
    where ${sameKey('id', 'application')}
  )
  insert into aq.scholastic_standings (application_id, kind, end_date, reported_by)
  select report.*, $4 from unnest($1::bigint[], $2::text[], $3::date[]) as report
  returning id`;

/** Its result is the new standing's id. */
export const reportStanding: Action<Report, object, number> = {
  name: 'reportScholasticStanding',
  description:
    'report that the student of a COMPLETED application withdrew, transferred, completed early or ' +
    'did not complete.',
  who: ['institution'],
  checkInput({ kind, endDate }) {
    const endsEarly = kind !== StandingKind.DID_NOT_COMPLETE;
    if (endsEarly === (endDate !== null)) return;
    throw badInput('endDate', `${endsEarly ? 'is needed' : 'must be left out'} for ${kind}`);
  },
  contentOf: (id, { kind, endDate }) => [id, kind, endDate],
  obstacle: ({ application }) => unlessCompleted(application) ?? unlessFirstReport(application),

  async check(tx, one) {
    const misfit = await faultOfDate(tx, one);
    if (misfit) throw badInput('endDate', misfit);
    const start =
      (await readTogether(tx, readOfferings, one.application.offeringId))?.offering
        .studyStartDate ?? '';
    if (start > today()) {
      throw new Refusal(
        'INVALID_STATE',
        `The studies do not begin until ${start}. If the student will not come, ask the ministry to void the award.`,
      );
    }
  },

  async apply(tx, cases, cause) {
    const storing = tx.query<{ id: number }>(STORE, [
      idsOf(cases),
      cases.map(({ input }) => input.kind),
      cases.map(({ input }) => input.endDate),
      cause.actor,
    ]);
    recordStandings(tx, idsOf(cases));
    for (const [kind, alike] of groupBy(cases, ({ input }) => input.kind)) {
      if (kind === StandingKind.DID_NOT_COMPLETE) {
        const message = 'Your school reported that you did not complete your studies.';
        notifyStudents(
          tx,
          applicationsOf(alike),
          NotificationKind.STANDING_RECORDED,
          message,
          false,
        );
      } else await createAssessments(tx, applicationsOf(alike), kind, cause);
    }
    return idsOf(await storing);
  },

  history: ({ input: { kind, endDate } }) => ({
    kind: kind === StandingKind.WITHDREW ? HistoryKind.WITHDRAWN : HistoryKind.STANDING_REPORTED,
    reason: endDate ? `${IN_WORDS[kind]} on ${endDate}.` : `${IN_WORDS[kind]}.`,
  }),
};

export function unlessCompleted({ status }: Situation): string | undefined {
  if (status === ApplicationStatus.COMPLETED) return undefined;
  return `The application's status is ${status}; a standing needs a Completed application.`;
}

export function unlessFirstReport({ standing }: Situation): string | undefined {
  if (!standing) return undefined;
  const reported = IN_WORDS[standing.kind].toLowerCase();
  return `A standing (${reported}) is already reported; the ministry must reverse it first.`;
}

export async function whyDateMisfits(
  tx: Transaction,
  one: Case<Report>,
): Promise<string | undefined> {
  const fault = await faultOfDate(tx, one);
  return fault && `The date ${one.input.endDate} ${fault}.`;
}

async function faultOfDate(
  tx: Transaction,
  { application, input: { endDate } }: Case<Report>,
): Promise<string | undefined> {
  const found = await readTogether(tx, readOfferings, application.offeringId);
  if (!found || endDate === null) return undefined;
  const { studyStartDate: start, studyEndDate: end } = found.offering;
  if (endDate < start || endDate > end) return `is outside the study period, ${start} to ${end}`;
  return endDate > today() ? 'is in the future. Report it once it has come' : undefined;
}
