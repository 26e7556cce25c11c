import { findReached, type Reached } from '../assessments/facts/follow-facts.js';
import {
  factIn,
  faultsInFacts,
  mapFacts,
  placeMinistryFacts,
} from '../assessments/facts/scopes.js';
import {
  checkSizes,
  readFacts,
  storeFacts,
  type ApplicationFacts,
} from '../assessments/facts/stored-facts.js';
import {
  lockLiveApplications,
  type LockedApplication,
} from '../assessments/statuses/lock-applications.js';
import { lockStudentsOf } from '../assessments/statuses/lock-students.js';
import { readTogether } from '../database/read-together.js';
import type { Transaction } from '../database/transaction.js';
import type { FactsChange, FactScope, ScopedFacts } from '../entities/facts.js';
import { refuseFaults } from '../policies/schemas.js';
import type { JsonObject } from '../values/json.js';
import { readOfferings } from './offering-of.js';

/** Facts that the ministry sets through one application. */
export interface GivenFacts {
  facts: JsonObject;
  scope?: FactScope | null | undefined;
}

interface FactsCase {
  application: LockedApplication;
  input: GivenFacts;
}

/** A fact may reach any live application of the student, so all of them are locked first. */
export async function lockForFacts(tx: Transaction, applicationIds: number[]): Promise<void> {
  await lockLiveApplications(tx, await lockStudentsOf(tx, applicationIds));
}

export async function checkFactsFit(tx: Transaction, one: FactsCase): Promise<void> {
  const { stored, schema, changes } = await plan(tx, one);
  refuseFaults('facts', faultsInFacts(schema, one.input.facts));
  checkSizes(stored.facts, changes);
}

/** Returns the applications whose facts have changed, which the caller must reassess. */
export async function storeGivenFacts(tx: Transaction, cases: FactsCase[]): Promise<Reached[]> {
  const plans = await Promise.all(cases.map((one) => plan(tx, one)));
  const studentIds = cases.map(({ application }) => application.studentId ?? 0);
  return findReached(tx, studentIds, () => {
    for (const { stored, changes } of plans) storeFacts(tx, stored, changes);
  });
}

/** What `storeGivenFacts` is about to change, in the form that `undoAppealFacts` takes. */
export async function foreseeChange(tx: Transaction, one: FactsCase): Promise<FactsChange> {
  const { stored, changes } = await plan(tx, one);
  return {
    before: mapFacts(changes, (scope, name) => factIn(stored.facts, scope, name)),
    after: changes,
  };
}

async function plan(
  tx: Transaction,
  { application, input }: FactsCase,
): Promise<{
  stored: ApplicationFacts;
  schema: JsonObject | null | undefined;
  changes: ScopedFacts;
}> {
  const [stored, offered] = await Promise.all([
    readTogether(tx, readFacts, application.id) as Promise<ApplicationFacts>,
    readTogether(tx, readOfferings, application.offeringId),
  ]);
  const schema = offered?.policy?.factsSchema;
  return {
    stored,
    schema,
    changes: placeMinistryFacts(schema, stored.facts, input.facts, input.scope),
  };
}
