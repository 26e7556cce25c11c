import { declineReasonIn } from '../../assessments/decline.js';
import { faultsInFacts } from '../../assessments/facts/scopes.js';
import type { OldAward } from '../../assessments/import-awards.js';
import { notFound, onlyAStudent } from '../../auth/access.js';
import type { Actor } from '../../auth/caller.js';
import { shareAdvisoryLock, type Locking } from '../../database/advisory-lock.js';
import type { Transaction } from '../../database/transaction.js';
import { numberOf } from '../../entities/application-number.js';
import { ApplicationStatus } from '../../entities/application.js';
import type { Offering } from '../../entities/offering.js';
import type { Policy } from '../../entities/policy.js';
import { invalid, orRefusal, Refusal } from '../../errors/errors.js';
import { checkAnswers, checkName } from '../../input/checks.js';
import { faultsUnder } from '../../models/schemas/checkers.js';
import { BadEnding, checkEnding } from '../../policies/policy-ending.js';
import { refuseFaults } from '../../policies/schemas.js';
import { identify, wouldBeHeld, type Identified } from '../../students/identify.js';
import { sealSin } from '../../students/sin.js';
import type { JsonObject } from '../../values/json.js';
import type { Request } from '../idempotency.js';
import { readOfferings, termsLock, whyClosed } from '../offering-of.js';
import type { NewApplication } from './insert-applications.js';
import { readNeighbours, refuseTooMany, type Neighbours } from './neighbours.js';

/** An application as an earlier system stored it. If it has no award, it is assessed here. */
export interface OldApplication {
  oldNumber: string;
  subject: string;
  sin?: string | undefined;
  name?: string | undefined;
  offeringId: number;
  answers: JsonObject;
  facts?: JsonObject | undefined;
  award?: OldAward | undefined;
}

export type Importable = OldApplication & NewApplication & { policy: Policy };

/** The refusal of an application whose old number is stored already. Importing it again is harmless. */
export class AlreadyImported extends Refusal {
  constructor(applicationId: number) {
    super(
      'CONFLICT',
      `It is already imported, as application ${numberOf(applicationId)}, which stays as it is.`,
    );
  }
}

/** Says whether each application can be imported. The caller must have called `pinKey`. */
export async function reviewOldApplications(
  tx: Transaction,
  { caller, dataKey }: Request,
  all: OldApplication[],
  how: Locking,
): Promise<(Importable | Refusal)[]> {
  const offeringIds = all.map(({ offeringId }) => offeringId);
  if (how === 'locked') shareAdvisoryLock(tx, ...offeringIds.map(termsLock));
  const arrivals = all.map(({ subject, sin, name }) => ({
    // With `issuedAt` 0, the name in any token of the student's replaces this one.
    caller: { subject, profile: { name, email: undefined, issuedAt: 0 } },
    sin: sin === undefined ? undefined : sealSin(dataKey, 'SIN', sin),
  }));
  const [everyone, offerings, neighbours, known] = await Promise.all([
    identify(tx, arrivals, how),
    readOfferings(tx, [...new Set(offeringIds)]),
    readNeighbours(
      tx,
      all.map(({ subject }) => subject),
      offeringIds,
      how,
    ),
    tx.query<{ id: number; oldNumber: string }>(
      'select id, old_number from aq.applications where old_number = any($1) and old_number is not null',
      [all.map(({ oldNumber }) => oldNumber)],
    ),
  ]);
  const knownIds = new Map(known.map(({ oldNumber, id }) => [oldNumber, id]));
  const acceptedSoFar = new Map<string | number, Offering[]>();

  function review(
    old: OldApplication,
    identified: Identified,
    { newId, firstId, yearCount }: Neighbours,
  ): Importable {
    const knownId = knownIds.get(old.oldNumber);
    if (knownId) throw new AlreadyImported(knownId);
    const { offering, policy } = offerings.get(old.offeringId) ?? {};
    if (!offering) throw notFound('offering');
    if (!policy || policy.isSwitchedOff)
      throw new Refusal('INVALID_STATE', whyClosed(offering, policy) ?? '');
    checkStudent(caller, identified);
    const dataJson = checkContent(old, policy);
    const student = identified.student?.id ?? old.subject;
    const siblings = acceptedSoFar.get(student) ?? [];
    if (firstId !== null || siblings.includes(offering))
      throw new Refusal(
        'CONFLICT',
        `The student has another live application for this offering${firstId ? `, ${numberOf(firstId)}` : ''}.`,
      );
    if (yearCount !== null)
      refuseTooMany(
        yearCount +
          siblings.filter(({ programYear }) => programYear === offering.programYear).length,
      );
    acceptedSoFar.set(student, [...siblings, offering]);
    return { ...old, id: newId, offering, policy, identified, dataJson };
  }
  return all.map((old, index) =>
    orRefusal(() => review(old, everyone[index] as Identified, neighbours[index] as Neighbours)),
  );
}

function checkStudent(importer: Actor, identified: Identified): void {
  const {
    caller: { subject },
    student,
    sin,
  } = identified;
  checkName('Student', subject);
  if ((student?.subjects ?? [subject]).includes(importer.subject)) throw onlyAStudent();
  if (sin && student?.sinHash && student.sinHash.toString('hex') !== sin.hash)
    throw new Refusal('CONFLICT', 'The student has another SIN here. Correct the wrong one first.');
  // A held student is separate from the SIN's owner, so the award would escape the owner's limits.
  if (wouldBeHeld(identified)) {
    throw new Refusal(
      'CONFLICT',
      "Another student has this SIN, or facts wait for it under another name. Give that student's subject or name, or settle their SIN first.",
    );
  }
}

/**
 * Returns the answers as JSON. They may include appeal-only answers, since the old system has
 * decided those appeals.
 */
function checkContent(
  { oldNumber, name, answers, facts, award }: OldApplication,
  policy: Policy,
): string {
  checkName('Old number', oldNumber);
  if (name !== undefined) checkName('Name', name);
  const dataJson = checkAnswers('Answers', answers);
  refuseFaults('Answers', faultsUnder(policy.answersSchema, answers));
  if (facts) {
    checkAnswers('Facts', facts);
    refuseFaults('Facts', faultsInFacts(policy.factsSchema, facts));
  }
  if (award) checkAward(award, policy);
  return dataJson;
}

function checkAward({ status, result }: OldAward, { resultSchema }: Policy): void {
  checkAnswers('Award', result);
  try {
    checkEnding({ result, factsBefore: {}, factsAfter: {} }, { resultSchema });
  } catch (error) {
    throw error instanceof BadEnding
      ? invalid(`The award must be what the year's policy could end with. ${error.message}`)
      : error;
  }
  if (declineReasonIn(result) !== null && status !== ApplicationStatus.ASSESSMENT)
    throw invalid('An award with a declineReason cannot have been accepted.');
}
