import { numberOf } from '../entities/application-number.js';
import type {
  AssessmentInputs,
  LoadedInputs,
  StudentAssessment,
} from '../entities/student-assessment.js';
import type { JsonObject } from '../values/json.js';

/** The offering as a policy reads it. */
export function offeringVariable(
  inputs: Pick<AssessmentInputs, 'offering' | 'standing'>,
): JsonObject {
  const { offering } = inputs;
  return { data: {}, ...offering, id: String(offering.id), studyEndDate: effectiveEndDate(inputs) };
}

type Assessed = Pick<StudentAssessment, 'id' | 'applicationId' | 'trigger'> & {
  inputs: AssessmentInputs;
};

/** Everything that a policy starts with. */
export function policyVariables(
  { id, applicationId, trigger, inputs }: Assessed,
  { facts, earlierAwards }: LoadedInputs,
): JsonObject {
  return {
    assessmentId: String(id),
    applicationNumber: numberOf(applicationId),
    trigger,
    data: inputs.data,
    offering: offeringVariable(inputs),
    standing: inputs.standing && { ...inputs.standing },
    facts,
    earlierAwards,
  };
}

/**
 * The last day of studies. A standing may bring it forward, but it stays within the study period, which may
 * have changed since the standing was reported.
 */
function effectiveEndDate({
  offering,
  standing,
}: Pick<AssessmentInputs, 'offering' | 'standing'>): string {
  const { studyStartDate, studyEndDate } = offering;
  const reported = standing?.endDate ?? studyEndDate;
  if (reported < studyStartDate) return studyStartDate;
  return reported < studyEndDate ? reported : studyEndDate;
}
