import { Arg, Args, Authorized, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { canSee, isMinistry, visible } from '../applications/access.js';
import {
  acceptAssessment,
  cancelApplication,
  confirmEnrolment,
  editApplication,
  reassessApplication,
  releaseApplication,
  setFacts,
} from '../applications/applications.js';
import type { Request } from '../applications/idempotency.js';
import { ofApplicant } from '../applications/personal-data/of-applicant.js';
import { applicationById, assessmentById } from '../applications/reads/lookups.js';
import { findPage, type Page } from '../applications/reads/pages.js';
import { duplicates, given, withStatus } from '../applications/reads/visible.js';
import { submissionOf } from '../applications/submissions/submission.js';
import { CASEWORKERS } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import { idOfNumber } from '../entities/application-number.js';
import { Application } from '../entities/application.js';
import type { StudentAssessment } from '../entities/student-assessment.js';
import { Refusal } from '../errors/errors.js';
import { badInput } from '../input/checks.js';
import {
  ApplicationConnection,
  ApplicationFilter,
  ApplicationInput,
  ApplicationType,
} from '../schema/application.js';
import { AssessmentType } from '../schema/assessment.js';
import { PageArgs } from '../schema/connections.js';
import { JsonObjectScalar } from '../schema/scalars.js';
import type { JsonObject } from '../values/json.js';
import {
  IdArg,
  IdempotencyKeyArg,
  NoteArg,
  OptionalIdArg,
  parseId,
  parseOptionalId,
} from './arguments.js';
import { findApplication, load, type Context } from './context.js';

@Resolver()
export class ApplicationOperations {
  @Query(() => ApplicationType, {
    nullable: true,
    description: "Null if it is unknown or someone else's.",
  })
  application(
    @Ctx() context: Context,
    @IdArg('id', 'The application.') id: number,
  ): Promise<Application | null> {
    return findApplication(context, id);
  }

  @Query(() => ApplicationType, {
    nullable: true,
    description: "Null if it is unknown or someone else's.",
  })
  applicationByNumber(
    @Ctx() context: Context,
    @Arg('number', () => String, { description: 'Ten digits.' }) number: string,
  ): Promise<Application | null> {
    const id = idOfNumber(number);
    if (id === undefined) throw badInput('number', 'must be ten digits');
    return findApplication(context, id);
  }

  @Query(() => ApplicationConnection, {
    description: 'The applications that the caller may see, newest first.',
  })
  async applications(
    @Ctx() { em, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('filter', () => ApplicationFilter, { nullable: true, description: 'Which ones.' })
    filter?: ApplicationFilter | null,
  ): Promise<Page<Application>> {
    const offeringId = parseOptionalId('filter.offeringId', filter?.offeringId);
    const { status, duplicatesOnly, applicant, ...plain } = given({ ...filter, offeringId });
    // A filter on a hidden field would give the field away.
    if (
      duplicatesOnly
        ? !isMinistry(caller)
        : plain.student !== undefined && !canSee(caller, 'answers', plain)
    ) {
      throw new Refusal('FORBIDDEN', 'Only the ministry may filter by student, or for duplicates.');
    }
    const conditions = [
      visible(caller, 'application'),
      plain,
      status ? withStatus(em, status) : {},
      duplicatesOnly ? duplicates() : {},
      applicant?.trim() ? await ofApplicant(em, caller, applicant.trim()) : {},
    ];
    return findPage(em, Application, conditions, page);
  }

  @Authorized('student')
  @Mutation(() => ApplicationType, {
    description: 'Student: apply, which creates the first assessment.',
  })
  submitApplication(
    @Ctx() { submissions, database, traceparent }: Context,
    @Arg('input', () => ApplicationInput, { description: 'The application.' })
    input: ApplicationInput,
    @IdempotencyKeyArg() request: Request,
  ): Promise<Application> {
    const given = { ...input, offeringId: parseId('input.offeringId', input.offeringId) };
    return submissions.write(submissionOf(request, given, traceparent), database);
  }

  @Authorized('student')
  @Mutation(() => ApplicationType, {
    description:
      'The owning student, before COMPLETED: cancel what is unfinished and assess new answers.',
  })
  async editApplication(
    @Ctx() context: Context,
    @IdArg('id', 'The application.') id: number,
    @Arg('data', () => JsonObjectScalar, { description: 'All of the answers.' }) data: JsonObject,
    @IdempotencyKeyArg() request: Request,
  ): Promise<Application> {
    await context.database.transaction((tx) => editApplication(tx, request, id, data));
    return load(context, applicationById, id);
  }

  @Authorized('student', ...CASEWORKERS)
  @Mutation(() => ApplicationType, {
    description: 'The owning student or ministry; any time before COMPLETED.',
  })
  async cancelApplication(
    @Ctx() context: Context,
    @IdArg('id', 'The application.') id: number,
    @NoteArg({ nullable: true }) cause: Cause,
    @Arg('reason', () => String, { nullable: true, description: 'Why, for the student to read.' })
    publicReason?: string | null,
  ): Promise<Application> {
    const ruling = { ...cause, publicReason };
    await context.database.transaction((tx) => cancelApplication(tx, context.caller, id, ruling));
    return load(context, applicationById, id);
  }

  @Authorized('student')
  @Mutation(() => ApplicationType, {
    description:
      'The owning student: ASSESSMENT to ENROLMENT. CONFLICT if assessmentId is no longer current.',
  })
  async acceptAssessment(
    @Ctx() context: Context,
    @IdArg('applicationId', 'The application.') id: number,
    @OptionalIdArg('assessmentId', 'The assessment whose award the student saw.') seen?: number,
  ): Promise<Application> {
    await context.database.transaction((tx) => acceptAssessment(tx, context.caller, id, seen));
    return load(context, applicationById, id);
  }

  @Authorized('institution')
  @Mutation(() => ApplicationType, { description: 'Institution: ENROLMENT to COMPLETED.' })
  async confirmEnrolment(
    @Ctx() context: Context,
    @IdArg('applicationId', 'The application.') id: number,
  ): Promise<Application> {
    await context.database.transaction((tx) => confirmEnrolment(tx, context.caller, id));
    return load(context, applicationById, id);
  }

  @Authorized(...CASEWORKERS)
  @Mutation(() => AssessmentType, {
    description: 'Ministry; allowed while earlier assessments are still waiting or running.',
  })
  async reassessApplication(
    @Ctx() context: Context,
    @IdArg('applicationId', 'The application.') id: number,
    @NoteArg() cause: Cause,
    @IdempotencyKeyArg() request: Request,
  ): Promise<StudentAssessment> {
    const assessmentId = await context.database.transaction((tx) =>
      reassessApplication(tx, request, id, cause),
    );
    return load(context, assessmentById, assessmentId);
  }

  @Authorized(...CASEWORKERS, 'integration')
  @Mutation(() => ApplicationType, {
    description: 'Ministry, officer or integration: merges by top-level name, and reassesses.',
  })
  async setFacts(
    @Ctx() context: Context,
    @IdArg('applicationId', 'The application.') id: number,
    @Arg('facts', () => JsonObjectScalar, {
      description: 'The facts to set. A policy reads them as `facts`.',
    })
    facts: JsonObject,
    @NoteArg() cause: Cause,
    @IdempotencyKeyArg() request: Request,
  ): Promise<Application> {
    await context.database.transaction((tx) => setFacts(tx, request, { id, facts }, cause));
    return load(context, applicationById, id);
  }

  @Authorized(...CASEWORKERS)
  @Mutation(() => ApplicationType, {
    description:
      'Ministry or officer: let an application that is held for its SIN be assessed. A repeat changes nothing.',
  })
  async releaseApplication(
    @Ctx() context: Context,
    @IdArg('id', 'The application.') id: number,
    @NoteArg() cause: Cause,
  ): Promise<Application> {
    await context.database.transaction((tx) => releaseApplication(tx, context.caller, id, cause));
    return load(context, applicationById, id);
  }
}
