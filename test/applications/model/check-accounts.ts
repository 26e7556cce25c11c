import { readChanges } from '../../delivery/award-changes-suite.js';
import { TERMS } from './cast.js';
import { check } from './checks.js';
import type { Model } from './model.js';
import type { World } from './world.js';

const TOTALS = `query ($programYear: String!) {
  awardTotals(programYear: $programYear, groupBy: ["offeringId"]) { key count amounts } }`;

/** Replays the record of awards, and compares it with the model and with the totals. */
export async function checkAccounts({ system, offeringIds }: World, model: Model, stored) {
  const changes = await readChanges(system, 'kinds: [CHANGED, STANDING]', 200);
  const replayed = new Map();
  for (const { applicationId, before, after } of changes) {
    check('each change of an award starts from the last', replayed.get(applicationId), before);
    replayed.set(applicationId, after);
  }
  for (const { id, award } of stored) {
    check('the record of awards replays to the present awards', award, replayed.get(id));
  }

  for (const { id, standings, endedBy } of model.applications) {
    const own = changes.filter(({ applicationId }) => applicationId === id);
    check(
      'the record has every standing and reversal',
      standings.flatMap(({ kind, isReversed }) =>
        isReversed ? [kind, 'STANDING_REVERSAL'] : kind,
      ),
      own.filter(({ kind }) => kind === 'STANDING').map(({ cause }) => cause),
    );
    if (own.length === 0) continue;
    const ending = own.find(({ after }) => after === null);
    check('the record says why an award ended', endedBy, ending?.cause);
  }

  for (const [term, { programYear }] of Object.entries(TERMS)) {
    const { awardTotals } = await system.ministry.request(TOTALS, { programYear });
    const group = awardTotals.find(({ key }) => key.offeringId === offeringIds[term]);
    const awards = model.applications.flatMap(
      (each) => (each.term === term && replayed.get(each.id)) || [],
    );
    check(
      'the totals agree to the cent with a replay of the record',
      [awards.length, awards.reduce((sum, { totalCents }) => sum + totalCents, 0)],
      [group?.count ?? 0, group?.amounts.totalCents ?? 0],
    );
  }
}
