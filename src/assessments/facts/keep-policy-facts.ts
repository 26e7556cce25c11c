import type { Transaction } from '../../database/transaction.js';
import type { ScopedFacts } from '../../entities/facts.js';
import type { Policy } from '../../entities/policy.js';
import { isSameJson, type JsonObject } from '../../values/json.js';
import { WRAP_UP_JOB } from '../../workflow-contract/names.js';
import { findReached, reassessReached } from './follow-facts.js';
import { noFacts, placePolicyFacts } from './scopes.js';
import { checkSizes, readFacts, storeFacts, type ApplicationFacts } from './stored-facts.js';

export interface FactsOfRun {
  applicationId: number;
  given: JsonObject;
  after: JsonObject;
}

/**
 * Stores the facts that completed runs changed. A new fact of the year or the student also reassesses the
 * student's other applications.
 */
export async function keepPolicyFacts(tx: Transaction, runs: FactsOfRun[]): Promise<void> {
  const changing = runs.filter(({ given, after }) => !isSameJson(given, after));
  if (changing.length === 0) return;
  const stored = await readFacts(
    tx,
    changing.map(({ applicationId }) => applicationId),
  );
  const policies = await tx.query<Pick<Policy, 'programYear' | 'factsSchema'>>(
    'select program_year, facts_schema from aq.policies where program_year = any($1)',
    [[...stored.values()].map(({ programYear }) => programYear)],
  );
  const shared: [ApplicationFacts, ScopedFacts][] = [];
  // If two runs add the same fact, the first run's value must win, so it is written last.
  for (const { applicationId, given, after } of changing.toReversed()) {
    const place = stored.get(applicationId) as ApplicationFacts;
    const schema = policies.find(
      ({ programYear }) => programYear === place.programYear,
    )?.factsSchema;
    const changes = placePolicyFacts(schema, place.facts, given, after);
    checkSizes(place.facts, changes);
    storeFacts(tx, place, { ...noFacts(), APPLICATION: changes.APPLICATION });
    if (!isSameJson({ ...changes.YEAR, ...changes.STUDENT }, {}))
      shared.push([place, { ...changes, APPLICATION: {} }]);
  }
  if (shared.length > 0) await share(tx, shared, runs);
}

async function share(
  tx: Transaction,
  shared: [ApplicationFacts, ScopedFacts][],
  runs: FactsOfRun[],
): Promise<void> {
  const sourceOf = new Map(
    shared.map(([{ studentId, applicationId }]) => [studentId ?? 0, applicationId]),
  );
  const reached = await findReached(tx, [...sourceOf.keys()], () => {
    for (const [place, changes] of shared) storeFacts(tx, place, changes);
  });
  const endedWith = new Map(runs.map(({ applicationId, after }) => [applicationId, after]));
  // An application whose own run ended with the same values needs no reassessment.
  const outdated = reached.filter(({ application, before, after }) =>
    Object.keys(after).some(
      (name) =>
        !isSameJson(before[name], after[name]) &&
        !isSameJson(endedWith.get(application.id)?.[name], after[name]),
    ),
  );
  const causedBy = new Map(
    outdated.map(({ application: { id, studentId } }) => [id, sourceOf.get(studentId ?? 0) ?? id]),
  );
  await reassessReached(tx, outdated, 'sharedFacts', { actor: WRAP_UP_JOB, causedBy });
}
