import { Ctx, Extensions, FieldResolver, Float, Resolver, Root } from 'type-graphql';
import { awardingAssessment } from '../applications/reads/dossier.js';
import {
  applicationById,
  offeringById,
  policyOfOffering,
  resultOfAssessment,
} from '../applications/reads/lookups.js';
import { namesSeen, onlyNames } from '../applications/reads/school-view.js';
import { type Application, ApplicationStatus } from '../entities/application.js';
import type { Offering } from '../entities/offering.js';
import { AssessmentStatus, type StudentAssessment } from '../entities/student-assessment.js';
import { amountsOf, mainAmountPath } from '../policies/amounts.js';
import { ApplicationType } from '../schema/application.js';
import { AssessmentType } from '../schema/assessment.js';
import { OfferingType } from '../schema/offering.js';
import { JsonObjectScalar } from '../schema/scalars.js';
import type { JsonObject } from '../values/json.js';
import { load, loadBriefly, type Context } from './context.js';
import { dossierOf, READS_DOSSIER } from './one-moment.js';
import { amountsOfYear } from './reports.js';

const IN_CENTS =
  'in cents. Null if there is none, or for a school if it is not among the `schoolFields`.';

async function mainAmountAsSeen(
  context: Context,
  assessment: StudentAssessment | undefined,
): Promise<number | null> {
  if (assessment?.status !== AssessmentStatus.COMPLETED) return null;
  const { read, caller } = context;
  const { offeringId } = await load(context, applicationById, assessment.applicationId);
  const { programYear } = await load(context, offeringById, offeringId);
  const schema = (await read.load(amountsOfYear, programYear))?.schemaOf(assessment.policyVersion);
  const names = await namesSeen(read, caller, assessment);
  const { result } = await loadBriefly(context, resultOfAssessment, assessment.id);
  // The main amount is chosen from the whole result. Otherwise, if a school saw only one amount,
  // that amount would pass for the main one.
  const path = mainAmountPath(Object.keys(amountsOf(result, schema)), schema);
  return amountsOf(onlyNames(result, names), schema)[path ?? ''] ?? null;
}

@Resolver(() => ApplicationType)
export class ApplicationAmounts {
  @FieldResolver(() => Float, {
    nullable: true,
    description: `The main amount of its \`award\`, ${IN_CENTS}`,
  })
  @Extensions(READS_DOSSIER)
  awardCents(
    @Root() application: Application,
    @Ctx() context: Context,
  ): Promise<number | null> | null {
    if (application.status === ApplicationStatus.CANCELLED) return null;
    return mainAmountAsSeen(context, awardingAssessment(dossierOf(application)));
  }
}

@Resolver(() => AssessmentType)
export class AssessmentAmounts {
  @FieldResolver(() => Float, {
    nullable: true,
    description: `The main amount of its \`result\`, ${IN_CENTS}`,
  })
  resultCents(
    @Root() assessment: StudentAssessment,
    @Ctx() context: Context,
  ): Promise<number | null> {
    return mainAmountAsSeen(context, assessment);
  }
}

@Resolver(() => OfferingType)
export class OfferingAmounts {
  @FieldResolver(() => JsonObjectScalar, {
    nullable: true,
    description: "The JSON Schema of its year's results, which has their titles and units.",
  })
  async resultSchema(
    @Root() { id }: Offering,
    @Ctx() { read }: Context,
  ): Promise<JsonObject | null | undefined> {
    return (await read.load(policyOfOffering, id))?.resultSchema;
  }
}
