// The guarantee of one set of awards for one person, written out again from its wording.
import { LIMIT_CENTS } from './check-limits.js';

/** Replays each person's acceptances, under all their sign-ins and in every year. */
export function* oneSetOfAwards(happenings) {
  const people = new Map();
  const centsOf = new Map();
  for (const happening of happenings) {
    const { person, number, what, hasSin, firstDay, lastDay } = happening;
    if (!people.has(person)) people.set(person, new Map());
    const accepted = people.get(person);
    if (what === 'RESULT') centsOf.set(number, happening.cents);
    // An acceptance lasts while its award is reassessed.
    if (what === 'ASSESSMENT' || what === 'CANCELLED') accepted.delete(number);
    if (what !== 'ENROLMENT' || accepted.has(number)) continue;
    if (!hasSin) yield `application ${number} was accepted with no SIN`;
    for (const other of accepted.values()) {
      if (firstDay <= other.lastDay && other.firstDay <= lastDay)
        yield `${person} accepted ${other.number} and ${number} for the same days`;
    }
    accepted.set(number, happening);
  }
  for (const [person, accepted] of people) {
    const totals = new Map();
    for (const { programYear, number } of accepted.values())
      totals.set(programYear, (totals.get(programYear) ?? 0) + centsOf.get(number));
    for (const [programYear, cents] of totals) {
      if (cents > LIMIT_CENTS) yield `${person} kept ${cents} accepted cents in ${programYear}`;
    }
  }
}
