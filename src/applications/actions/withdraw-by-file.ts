import { CASEWORKERS } from '../../auth/caller.js';
import type { Sql } from '../../database/connection.js';
import { readTogether } from '../../database/read-together.js';
import { StandingKind, type ScholasticStanding } from '../../entities/scholastic-standing.js';
import { invalid, Refusal } from '../../errors/errors.js';
import { groupBy } from '../../values/group-by.js';
import type { Action } from '../action.js';
import {
  reportStanding,
  unlessCompleted,
  unlessFirstReport,
  whyDateMisfits,
  type Report,
} from './report-standing.js';

const REVERSED =
  'The ministry reversed the withdrawal on this date. If the date is right after all, report it for this application alone.';

/**
 * The action for one line of a withdrawal file. Schools send the same lines again and again, so unlike a
 * single report, a line must not repeat a withdrawal that the ministry has reversed.
 */
export const withdrawByFile: Action<Report, object, number> = {
  ...reportStanding,
  name: 'uploadWithdrawals',
  who: ['institution', ...CASEWORKERS],
  obstacle: ({ application }) => unlessCompleted(application),

  async check(tx, one) {
    const { standing } = one.application;
    const { endDate } = one.input;
    const [reversals, misfit] = await Promise.all([
      readTogether(tx, readReversedWithdrawals, one.id),
      whyDateMisfits(tx, one),
    ]);
    if (reversals?.some((reversal) => reversal.endDate === endDate))
      throw new Refusal('CONFLICT', REVERSED);
    const earlier =
      standing?.kind === StandingKind.WITHDREW
        ? describeEarlierWithdrawal('is withdrawn', standing.endDate, endDate)
        : unlessFirstReport(one.application);
    if (earlier) throw new Refusal('CONFLICT', earlier);
    if (misfit) throw invalid(misfit);
  },
};

export function withdrawalOn(endDate: string | null): Report {
  return { kind: StandingKind.WITHDREW, endDate };
}

export function describeEarlierWithdrawal(
  state: string,
  earlierDate: string | null,
  date: string | null,
): string {
  if (earlierDate === date) return 'The student is already withdrawn.';
  return `The student ${state} with another date, ${earlierDate}, which stays. To correct it, ask the ministry to reverse that withdrawal.`;
}

async function readReversedWithdrawals(
  sql: Sql,
  applicationIds: number[],
): Promise<Map<number, ScholasticStanding[]>> {
  const rows = await sql.query<ScholasticStanding>(
    `select application_id, end_date from aq.scholastic_standings
     where application_id = any($1) and kind = $2 and reversed_on is not null`,
    [applicationIds, StandingKind.WITHDREW],
  );
  return groupBy(rows, ({ applicationId }) => applicationId);
}
