// The guarantee on yearly limits, written out again from its wording. This file imports nothing.

// That of yearly-limit.bpmn.
export const LIMIT_CENTS = 280_000;

const spell = (awards) => awards.map(({ number, cents }) => `${number}: ${cents}`).join(', ');
const counts = (award, other) => award.given.some(({ number }) => number === other.number);

/**
 * Why an award should not have been taken up, if it should not. Edits and merges change the order of
 * a year's awards, so this asks only what must hold in any order.
 */
function staleness(awards, number) {
  const award = awards.get(number);
  if (!award) return 'no award';
  const standing = award.given.flatMap((earlier) => awards.get(earlier.number) ?? []);
  if (spell(standing) !== spell(award.given))
    return `an award worked out on [${spell(award.given)}] while [${spell(standing)}] stood`;
  const apart = [...awards.values()].filter(
    (other) =>
      other !== award && other.isAccepted && !counts(award, other) && !counts(other, award),
  );
  if (apart.length > 0) return `an award that shares no limit with the accepted [${spell(apart)}]`;
}

/** At the end they must form one order, in which each was worked out on all those ahead. */
function* inOneOrder(year, awards) {
  const ordered = awards.toSorted((a, b) => a.given.length - b.given.length);
  for (const [place, { number, given }] of ordered.entries()) {
    const ahead = spell(ordered.slice(0, place));
    if (spell(given) !== ahead)
      yield `application ${number} was left with an award worked out on [${spell(given)}] while [${ahead}] stood`;
  }
  const total = ordered.reduce((sum, { cents }) => sum + cents, 0);
  if (!(total <= LIMIT_CENTS)) yield `${year} was left with ${total} cents, over the limit`;
}

/**
 * Replays what happened in each person's year, in the order of the database's clock. A happening
 * is a `RESULT`, with its `cents` and the earlier awards that it was `given`, or an application's
 * new status.
 */
export function* withinLimits(happenings) {
  const years = new Map();
  for (const { person, programYear, number, what, cents, given } of happenings) {
    const year = `${person} in ${programYear}`;
    if (!years.has(year)) years.set(year, new Map());
    const awards = years.get(year);
    if (what === 'RESULT') {
      awards.set(number, { ...awards.get(number), number, cents, given });
      continue;
    }
    if (what === 'CANCELLED') awards.delete(number);
    // These are the student's acceptance, or one that was kept, and the school's confirmation.
    const isAccepted = what === 'ENROLMENT' || what === 'COMPLETED';
    const stale = isAccepted && staleness(awards, number);
    if (stale) yield `application ${number} went to ${what} with ${stale}`;
    if (awards.has(number)) awards.get(number).isAccepted = isAccepted;
  }
  for (const [year, awards] of years) yield* inOneOrder(year, [...awards.values()]);
}
