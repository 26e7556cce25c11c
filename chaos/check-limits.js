// The guarantee on yearly limits, written out again from its wording. This file imports nothing.

// That of yearly-limit.bpmn.
const LIMIT_CENTS = 280_000;

const spell = (awards) => awards.map(({ number, cents }) => `${number}: ${cents}`).join(', ');

/** Why an award is stale, if it is. `awards` has those that stand, in the order first given. */
function staleness(awards, number) {
  const place = [...awards.keys()].indexOf(number);
  if (place < 0) return 'no award';
  const given = spell(awards.get(number).given);
  const ahead = spell([...awards.values()].slice(0, place));
  if (given !== ahead) return `an award worked out on [${given}] while [${ahead}] stood`;
}

/**
 * Replays what happened in each student's year, in the order of the database's clock. A happening
 * is a `RESULT`, with its `cents` and the earlier awards that it was `given`, or an application's
 * new status.
 */
export function* withinLimits(happenings) {
  const years = new Map();
  for (const { student, number, what, cents, given } of happenings) {
    if (!years.has(student)) years.set(student, new Map());
    const awards = years.get(student);
    if (what === 'RESULT') awards.set(number, { number, cents, given });
    if (what === 'CANCELLED') awards.delete(number);
    // These are the student's acceptance, or one that was kept, and the school's confirmation.
    const stale = (what === 'ENROLMENT' || what === 'COMPLETED') && staleness(awards, number);
    if (stale) yield `application ${number} went to ${what} with ${stale}`;
  }
  for (const [student, awards] of years) {
    for (const number of awards.keys()) {
      const stale = staleness(awards, number);
      if (stale) yield `application ${number} was left with ${stale}`;
    }
    const total = [...awards.values()].reduce((sum, { cents }) => sum + cents, 0);
    if (!(total <= LIMIT_CENTS)) yield `${student} was left with ${total} cents, over the limit`;
  }
}
