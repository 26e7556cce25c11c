import type { Situation } from '../applications/action.js';
import { awardingAssessment, type Dossier } from '../applications/reads/dossier.js';
import { declineOfAssessment, resultOfAssessment } from '../applications/reads/lookups.js';
import { namesSeen, onlyNames } from '../applications/reads/school-view.js';
import { declineReasonIn } from '../assessments/decline.js';
import { AssessmentStatus, type StudentAssessment } from '../entities/student-assessment.js';
import type { JsonObject } from '../values/json.js';
import { load, loadBriefly, type Context } from './context.js';

export async function resultAsSeen(
  context: Context,
  assessment: StudentAssessment | undefined,
): Promise<JsonObject | null> {
  if (assessment?.status !== AssessmentStatus.COMPLETED) return null;
  const names = await namesSeen(context.read, context.caller, assessment);
  const { result } = await (names ? loadBriefly : load)(context, resultOfAssessment, assessment.id);
  return onlyNames(result, names);
}

export async function declineReasonOf(
  context: Context,
  assessment: StudentAssessment | undefined,
): Promise<string | null> {
  if (!assessment) return null;
  return declineReasonIn(await loadBriefly(context, declineOfAssessment, assessment.id));
}

export async function situationOf(context: Context, dossier: Dossier): Promise<Situation> {
  const awarding = awardingAssessment(dossier);
  const isDeclined = (await declineReasonOf(context, awarding)) !== null;
  return { ...dossier.application, awardedById: awarding?.id ?? null, isDeclined };
}
