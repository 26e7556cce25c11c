import type { Caller } from '../../auth/caller.js';
import { badInput, checkAnswers, checkName } from '../../input/checks.js';
import {
  normalizeSin,
  sealSin,
  withoutSpacesAndDashes,
  type SealedSin,
} from '../../students/sin.js';
import type { JsonObject } from '../../values/json.js';
import { claimOf, type Claim, type Request } from '../idempotency.js';

interface Given {
  offeringId: number;
  sin?: string | null | undefined;
  studentNumber?: string | null | undefined;
  data: JsonObject;
}

/** An application as its student sent it, with all that can be checked without the database checked. */
export interface Submission {
  caller: Caller;
  claim: Claim | undefined;
  traceparent: string | undefined;
  offeringId: number;
  data: JsonObject;
  dataJson: string;
  studentNumber: string | null;
  sin: SealedSin | undefined;
}

export function submissionOf(
  request: Request & { caller: Caller },
  { offeringId, sin: givenSin, studentNumber: givenNumber, data }: Given,
  traceparent: string | undefined,
): Submission {
  const dataJson = checkAnswers('input.data', data);
  const { caller, dataKey } = request;
  const sealed = givenSin?.trim() ? sealSin(dataKey, 'input.sin', givenSin) : undefined;
  const sin = normalizeSin(givenSin ?? '') ?? null;
  const studentNumber = givenNumber?.trim() || null;
  if (studentNumber !== null) checkStudentNumber(studentNumber, sin);
  // Stored idempotency keys depend on this order.
  const content = [offeringId, sin, data, ...(studentNumber === null ? [] : [studentNumber])];
  return {
    caller,
    claim: claimOf(request, 'submitApplication', content),
    traceparent,
    offeringId,
    data,
    dataJson,
    studentNumber,
    sin: sealed,
  };
}

function checkStudentNumber(studentNumber: string, sin: string | null): void {
  checkName('input.studentNumber', studentNumber);
  // It is stored as it is, and the school reads it.
  if (withoutSpacesAndDashes(studentNumber) === sin)
    throw badInput('input.studentNumber', 'must not be the SIN');
}
