import type { Lookup } from '../applications/reads/reader.js';
import { ApplicationStatus } from '../entities/application.js';
import type { OfferingTerms } from '../entities/offering.js';
import { isSameJson } from '../values/json.js';
import { termsOf } from './offerings.js';

export enum Fate {
  REASSESS = 'REASSESS',
  CANCEL = 'CANCEL',
}

/** A new name alone changes no award, so it cancels and reassesses nothing. */
export function touchesAwards(offering: OfferingTerms, proposed: OfferingTerms): boolean {
  const assessed = (terms: OfferingTerms): object => ({
    ...termsOf(terms),
    name: '',
    data: terms.data ?? {},
  });
  return !isSameJson(assessed(offering), assessed(proposed));
}

/** What approving a change does to a live application on the offering. */
export function fateOf({ status }: { status: ApplicationStatus }): Fate {
  return status === ApplicationStatus.COMPLETED ? Fate.REASSESS : Fate.CANCEL;
}

export const fatesOnOffering: Lookup<{ reassess: number; cancel: number }> = {
  keyedBy: 'other',
  async fetch({ sql }, ids) {
    const groups = await sql.query<{
      offeringId: number;
      status: ApplicationStatus;
      count: number;
    }>(
      `select offering_id, application_status as status, count(*) from aq.applications
       where offering_id = any($1) and application_status <> 'Cancelled' group by 1, 2`,
      [ids],
    );
    const totals = new Map(ids.map((id) => [id, { reassess: 0, cancel: 0 }]));
    for (const group of groups) {
      const total = totals.get(group.offeringId);
      if (total) total[fateOf(group) === Fate.REASSESS ? 'reassess' : 'cancel'] += group.count;
    }
    return totals;
  },
};

/** For an approved offering change: how many applications it reassessed and cancelled. */
export const fatesInBatch: Lookup<{ reassess: number; cancel: number }> = {
  keyedBy: 'other',
  async fetch({ sql }, ids) {
    const rows = await sql.query<{ id: number; reassess: number; cancel: number }>(
      `select id, counted.* from unnest($1::bigint[]) as id, lateral (
         select count(*) filter (where detail = 'REASSESS') as reassess,
                count(*) filter (where detail = 'CANCEL') as cancel
         from aq.batch_items where batch_id = id and skip_reason is null
       ) as counted`,
      [ids],
    );
    return new Map(rows.map((row) => [row.id, row]));
  },
};
