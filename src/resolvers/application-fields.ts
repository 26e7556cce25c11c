import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { canSeeAnswers } from '../applications/access.js';
import {
  answersOfApplication,
  appealsOfApplication,
  assessmentById,
  assessmentsOfApplication,
  offeringById,
  standingsOfApplication,
} from '../applications/reads/lookups.js';
import { actionsOpenTo, ApplicationAction } from '../applications/rules.js';
import type { Appeal } from '../entities/appeal.js';
import { numberOf } from '../entities/application-number.js';
import { type Application, ApplicationStatus } from '../entities/application.js';
import type { Offering } from '../entities/offering.js';
import type { ScholasticStanding } from '../entities/scholastic-standing.js';
import type { StudentAssessment } from '../entities/student-assessment.js';
import type { JsonObject } from '../json.js';
import { AppealType } from '../schema/appeal.js';
import { ApplicationType } from '../schema/application.js';
import { AssessmentType, ProblemType } from '../schema/assessment.js';
import { OfferingType } from '../schema/offering.js';
import { JsonObjectScalar } from '../schema/scalars.js';
import { StandingType } from '../schema/standing.js';
import { problemOf } from './assessment-fields.js';
import { type Context, load } from './context.js';

async function findAwarding(
  context: Context,
  { id }: Application,
): Promise<StudentAssessment | undefined> {
  return (await load(context, assessmentsOfApplication, id)).findLast(
    ({ result }) => result !== null,
  );
}

@Resolver(() => ApplicationType)
export class ApplicationFields {
  @FieldResolver(() => String, { description: 'Ten digits; what people quote.' })
  number(@Root() application: Application): string {
    return numberOf(application.id);
  }

  @FieldResolver(() => OfferingType, { description: 'The offering, on its present terms.' })
  offering(@Root() application: Application, @Ctx() context: Context): Promise<Offering> {
    return load(context, offeringById, application.offeringId);
  }

  @FieldResolver(() => AssessmentType, {
    description: 'The newest assessment, from the moment it is created.',
  })
  currentAssessment(
    @Root() application: Application,
    @Ctx() context: Context,
  ): Promise<StudentAssessment> {
    return load(context, assessmentById, application.currentAssessmentId);
  }

  @FieldResolver(() => AssessmentType, {
    nullable: true,
    description: 'The assessment that the scheduler queued last.',
  })
  currentProcessingAssessment(
    @Root() { currentProcessingAssessmentId: id }: Application,
    @Ctx() context: Context,
  ): Promise<StudentAssessment> | null {
    return id === null ? null : load(context, assessmentById, id);
  }

  @FieldResolver(() => [AssessmentType], { description: 'Oldest first.' })
  assessments(@Root() { id }: Application, @Ctx() context: Context): Promise<StudentAssessment[]> {
    return load(context, assessmentsOfApplication, id);
  }

  @FieldResolver(() => JsonObjectScalar, {
    nullable: true,
    description: "The newest COMPLETED assessment's result; null if cancelled.",
  })
  async award(
    @Root() application: Application,
    @Ctx() context: Context,
  ): Promise<JsonObject | null> {
    if (application.status === ApplicationStatus.CANCELLED) return null;
    return (await findAwarding(context, application))?.result ?? null;
  }

  @FieldResolver(() => ProblemType, {
    nullable: true,
    description: 'Set while one of its assessments needs a person to act.',
  })
  async problem(@Root() { id }: Application, @Ctx() context: Context): Promise<ProblemType | null> {
    const line = await load(context, assessmentsOfApplication, id);
    const stuck = line.find(({ problemSince }) => problemSince !== null);
    return stuck ? problemOf(context, stuck) : null;
  }

  @FieldResolver(() => [ApplicationAction], { description: 'What the caller may do to it now.' })
  async actions(
    @Root() application: Application,
    @Ctx() context: Context,
  ): Promise<ApplicationAction[]> {
    const awardedById = (await findAwarding(context, application))?.id;
    return actionsOpenTo(context.caller, { ...application, awardedById });
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: "Student and ministry: the subject of the student's token.",
  })
  student(@Root() application: Application, @Ctx() { caller }: Context): string | null {
    return canSeeAnswers(caller, application) ? application.student : null;
  }

  @FieldResolver(() => JsonObjectScalar, {
    nullable: true,
    description: 'Student and ministry: the answers, without appeals.',
  })
  data(@Root() application: Application, @Ctx() context: Context): Promise<unknown> | null {
    if (!canSeeAnswers(context.caller, application)) return null;
    return load(context, answersOfApplication, application.id);
  }

  @FieldResolver(() => [AppealType], {
    nullable: true,
    description: 'Student and ministry: oldest first.',
  })
  appeals(@Root() application: Application, @Ctx() context: Context): Promise<Appeal[]> | null {
    if (!canSeeAnswers(context.caller, application)) return null;
    return load(context, appealsOfApplication, application.id);
  }

  @FieldResolver(() => [StandingType], {
    description: 'Oldest first; all but the last are reversed.',
  })
  standings(@Root() { id }: Application, @Ctx() context: Context): Promise<ScholasticStanding[]> {
    return load(context, standingsOfApplication, id);
  }
}
