import { findReached, type Reached } from '../assessments/facts/follow-facts.js';
import { factIn, mapFacts } from '../assessments/facts/scopes.js';
import { readFacts, storeFacts, type ApplicationFacts } from '../assessments/facts/stored-facts.js';
import type { LockedApplication } from '../assessments/statuses/lock-applications.js';
import type { Transaction } from '../database/transaction.js';
import { FactScope, type FactsChange, type ScopedFacts } from '../entities/facts.js';
import { isSameJson, type Json } from '../values/json.js';

interface LaterAppeal {
  id: number;
  factsChange: FactsChange;
  /** For each scope, whether both appeals set their facts in the same place. */
  shares: Record<FactScope, boolean>;
}

const LATER_APPEALS = `
  with of_student as (
    select appeal.*, program_year from aq.applications as application
    join aq.offerings on offerings.id = offering_id
    join aq.appeals as appeal on application_id = application.id
    where student_id = $2 and facts_change is not null
  )
  select later.id, later.facts_change, json_build_object(
    '${FactScope.APPLICATION}', later.application_id = reversed.application_id,
    '${FactScope.YEAR}', later.program_year = reversed.program_year,
    '${FactScope.STUDENT}', true) as shares
  from of_student as reversed join of_student as later on later.assessment_id > reversed.assessment_id
  where reversed.id = $1 and later.status <> 'Reversed'
  order by later.assessment_id`;

/**
 * Restores the facts that an appeal set and nobody has changed since. Returns the applications whose
 * facts that changes. The transaction must have locked the student.
 */
export async function undoAppealFacts(
  tx: Transaction,
  appealId: number,
  application: LockedApplication,
  change: FactsChange,
): Promise<Reached[]> {
  const studentId = application.studentId ?? 0;
  let { before } = change;
  for (const later of await tx.query<LaterAppeal>(LATER_APPEALS, [appealId, studentId]))
    before = handOver(tx, { ...change, before }, later);
  const stored = (await readFacts(tx, [application.id])).get(application.id) as ApplicationFacts;
  const restored = mapFacts(before, (scope, name) =>
    earlierValue(change, stored.facts, scope, name),
  );
  return findReached(tx, [studentId], () => storeFacts(tx, stored, restored));
}

/** The value that the change replaced, or undefined if `facts` no longer has the value that it set. */
function earlierValue(
  { before, after }: FactsChange,
  facts: ScopedFacts,
  scope: FactScope,
  name: string,
): Json | undefined {
  return isSameJson(factIn(facts, scope, name), factIn(after, scope, name))
    ? factIn(before, scope, name)
    : undefined;
}

/**
 * A fact that a later appeal also set stays as it is. If that appeal is reversed too, it must restore the
 * value from before both, so it is given that value now. Returns the facts that are still to be restored.
 */
function handOver(tx: Transaction, change: FactsChange, later: LaterAppeal): ScopedFacts {
  const theirs = later.factsChange.before;
  const isSetByBoth = (scope: FactScope, name: string): boolean =>
    later.shares[scope] &&
    [change.before, theirs].every((facts) => Object.hasOwn(facts[scope], name));
  const before = mapFacts(theirs, (scope, name) => {
    const earlier = isSetByBoth(scope, name)
      ? earlierValue(change, theirs, scope, name)
      : undefined;
    return earlier === undefined ? factIn(theirs, scope, name) : earlier;
  });
  tx.send('update aq.appeals set facts_change = $2 where id = $1', [
    later.id,
    JSON.stringify({ ...later.factsChange, before }),
  ]);
  return mapFacts(change.before, (scope, name) =>
    isSetByBoth(scope, name) ? undefined : factIn(change.before, scope, name),
  );
}
