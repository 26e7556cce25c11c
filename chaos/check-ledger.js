// The guarantee on delivery, written out again from its wording. This file imports nothing.

const spell = ({ id, kind, cents }) => `${id} ${kind} ${cents}`;
const describe = ({ cents = null, standing, isVoided }) =>
  `${cents} cents${standing ? `, ${standing}` : ''}${isVoided ? ', voided' : ''}`;

export function* ledgersAgree(received, { awardChanges, awards }) {
  const byApplication = (changes) => {
    const stories = new Map();
    for (const change of changes)
      stories.set(
        change.applicationId,
        `${stories.get(change.applicationId) ?? ''}[${spell(change)}]`,
      );
    return stories;
  };
  const [heard, happened] = [byApplication(received), byApplication(awardChanges)];
  for (const id of new Set([...heard.keys(), ...happened.keys()])) {
    if (heard.get(id) !== happened.get(id))
      yield `for application ${id}, finance heard ${heard.get(id)} instead of ${happened.get(id)}`;
  }
  const books = new Map();
  for (const { applicationId, kind, cause, standing, cents } of received) {
    const entry = { ...books.get(applicationId), cents, isVoided: cause === 'VOID' };
    if (kind === 'STANDING') entry.standing = cause === 'STANDING_REVERSAL' ? null : standing;
    books.set(applicationId, entry);
  }
  for (const award of awards) {
    const [stored, booked] = [award, books.get(award.applicationId) ?? {}].map(describe);
    if (stored !== booked)
      yield `application ${award.applicationId} has ${stored}, and finance ${booked}`;
  }
}
