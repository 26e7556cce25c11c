import type { Caller } from '../../auth/caller.js';
import type { Sql } from '../../database/connection.js';
import { FieldsRefusal, orRefusal, Refusal } from '../../errors/errors.js';
import { badInput, checkAnswers, checkName } from '../../input/checks.js';
import { faultsInOwnAnswers } from '../../policies/appeal-only.js';
import {
  normalizeSin,
  sealSin,
  withoutSpacesAndDashes,
  type SealedSin,
} from '../../students/sin.js';
import type { JsonObject } from '../../values/json.js';
import { keyedRequestOf, type KeyedRequest, type Request } from '../idempotency.js';
import { readOfferings } from '../offering-of.js';

interface Given {
  offeringId: number;
  sin?: string | null | undefined;
  studentNumber?: string | null | undefined;
  data: JsonObject;
}

/** An application as its student sent it, after every check that does not need the database. */
export interface Submission {
  caller: Caller;
  keyed: KeyedRequest | undefined;
  traceparent: string | undefined;
  offeringId: number;
  data: JsonObject;
  dataJson: string;
  studentNumber: string | null;
  sin: SealedSin | undefined;
}

export async function submissionOf(
  sql: Sql,
  request: Request & { caller: Caller },
  { offeringId, sin: givenSin, studentNumber: givenNumber, data }: Given,
  traceparent: string | undefined,
): Promise<Submission> {
  const dataJson = checkAnswers('input.data', data);
  const { caller, dataKey } = request;
  const sealed = givenSin?.trim()
    ? orRefusal(() => sealSin(dataKey, 'input.sin', givenSin))
    : undefined;
  const sin = normalizeSin(givenSin ?? '') ?? null;
  const studentNumber = givenNumber?.trim() || null;
  const ofNumber = studentNumber && orRefusal(() => checkStudentNumber(studentNumber, sin));
  const others = ofNumber instanceof Refusal ? [ofNumber] : [];
  if (sealed instanceof Refusal) throw await withEveryFault(sql, sealed, others, offeringId, data);
  if (ofNumber instanceof Refusal) throw await withEveryFault(sql, ofNumber, [], offeringId, data);
  // Stored idempotency keys depend on this order.
  const content = [offeringId, sin, data, ...(studentNumber === null ? [] : [studentNumber])];
  return {
    caller,
    keyed: keyedRequestOf(request, 'submitApplication', content),
    traceparent,
    offeringId,
    data,
    dataJson,
    studentNumber,
    sin: sealed,
  };
}

/** The answers are checked as well, so that a person can put everything right at once. */
async function withEveryFault(
  sql: Sql,
  first: Refusal,
  others: Refusal[],
  offeringId: number,
  data: JsonObject,
): Promise<Refusal> {
  const { policy } = (await readOfferings(sql, [offeringId])).get(offeringId) ?? {};
  const faults = faultsInOwnAnswers(policy?.answersSchema, data);
  const also = faults.length > 0 ? [...others, new FieldsRefusal('input.data', faults)] : others;
  if (also.length === 0) return first;
  return new Refusal(first.code, [first, ...also].map(({ message }) => message).join(' '), {
    details: { ...first.details, alsoRefused: also.map(({ details }) => details) },
  });
}

function checkStudentNumber(studentNumber: string, sin: string | null): void {
  checkName('input.studentNumber', studentNumber);
  // A student number is stored unencrypted, and the school can read it.
  if (withoutSpacesAndDashes(studentNumber) === sin)
    throw badInput('input.studentNumber', 'must not be the SIN');
}
