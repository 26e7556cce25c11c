import type { CreationCause } from '../assessments/create-assessments.js';
import { noFacts, placeYearFacts } from '../assessments/facts/scopes.js';
import { checkSizes } from '../assessments/facts/stored-facts.js';
import type { Actor } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import type { DataKey } from '../auth/data-key.js';
import type { Locking } from '../database/advisory-lock.js';
import type { Transaction } from '../database/transaction.js';
import type { ScopedFacts } from '../entities/facts.js';
import type { Policy } from '../entities/policy.js';
import { orRefusal, Refusal } from '../errors/errors.js';
import { requirePolicy } from '../policies/program-years.js';
import type { JsonObject } from '../values/json.js';
import {
  addBySin,
  changeStudentFacts,
  ownerAmong,
  readFactsOfStudents,
} from './set-student-facts.js';
import { sealSin, type SealedSin } from './sin.js';
import { findClaimants, requireSomeoneElse, type Student } from './student.js';

/** Facts of one year for whoever has a SIN. */
interface ForSin {
  sin?: string | undefined;
  name?: string | undefined;
  facts: JsonObject;
}

interface Plan {
  sin: SealedSin;
  name: string | undefined;
  /** Undefined if the facts must wait for someone who has not applied. */
  student: Student | undefined;
  stored: ScopedFacts;
  changes: ScopedFacts;
}

interface Giver {
  caller: Actor;
  dataKey: DataKey;
}

/**
 * Says what `setStudentFacts` would change for each SIN, or why it would refuse. The caller must
 * have called `pinKey`.
 */
export async function planFactsBySin(
  tx: Transaction,
  { caller, dataKey }: Giver,
  { programYear, factsSchema }: Policy,
  all: ForSin[],
  how: Locking,
): Promise<(Plan | Refusal)[]> {
  if (all.length === 0) return [];
  const sins = all.map(({ sin }) => sealSin(dataKey, 'SIN', sin ?? ''));
  const owners = (await findClaimants(tx, sins, how)).map((claimants, index) =>
    orRefusal(() => {
      const owner = ownerAmong(claimants, all[index]?.name);
      return owner && requireSomeoneElse(owner, { actor: caller.subject });
    }),
  );
  const ownerIds = owners.map((owner) => (owner instanceof Refusal ? 0 : (owner?.id ?? 0)));
  const storedFacts = await readFactsOfStudents(tx, ownerIds, programYear);
  return all.map(({ name, facts }, index) => {
    const [student, stored = noFacts()] = [owners[index], storedFacts[index]];
    if (student instanceof Refusal) return student;
    return orRefusal(() => {
      const changes = placeYearFacts(factsSchema, facts);
      checkSizes(stored, changes);
      return { sin: sins[index] as SealedSin, name, student, stored, changes };
    });
  });
}

/** Does what `setStudentFacts` does, for many SINs. It returns a refusal or undefined for each. */
export async function setFactsBySin(
  tx: Transaction,
  giver: Giver,
  programYear: string,
  all: ForSin[],
  cause: CreationCause & Cause,
): Promise<(Refusal | undefined)[]> {
  const plans = await planFactsBySin(
    tx,
    giver,
    await requirePolicy(tx, programYear),
    all,
    'locked',
  );
  const changing = plans
    .flatMap((plan) => (plan instanceof Refusal ? [] : plan))
    .map(async ({ student, sin, name, changes }) => {
      const { id } = student ?? (await addBySin(tx, sin, name));
      return { studentId: id, programYear, changes };
    });
  await changeStudentFacts(tx, await Promise.all(changing), cause);
  return plans.map((plan) => (plan instanceof Refusal ? plan : undefined));
}
