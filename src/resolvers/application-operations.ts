import { Arg, Args, Authorized, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { acceptAssessment } from '../applications/actions/accept-assessment.js';
import { allowOverlap } from '../applications/actions/allow-overlap.js';
import { cancelApplication } from '../applications/actions/cancel-application.js';
import { confirmEnrolment } from '../applications/actions/confirm-enrolment.js';
import { declineEnrolment } from '../applications/actions/decline-enrolment.js';
import { editApplication } from '../applications/actions/edit-application.js';
import { reassessApplication } from '../applications/actions/reassess-application.js';
import { releaseApplication } from '../applications/actions/release-application.js';
import { setFacts } from '../applications/actions/set-facts.js';
import { voidAward } from '../applications/actions/void-award.js';
import type { Request } from '../applications/idempotency.js';
import { applicationById, assessmentById } from '../applications/reads/lookups.js';
import { ofApplicant } from '../applications/reads/of-applicant.js';
import { findPage, type Page } from '../applications/reads/pages.js';
import { duplicates, given, withStatus } from '../applications/reads/visible.js';
import { submissionOf } from '../applications/submissions/submission.js';
import { canSee, isMinistry, visible } from '../auth/access.js';
import type { Caller } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import { idOfNumber } from '../entities/application-number.js';
import { Application } from '../entities/application.js';
import { FactScope } from '../entities/facts.js';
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
import { ActionMutation, take } from './action-mutation.js';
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
  async applicationByNumber(
    @Ctx() context: Context,
    @Arg('number', () => String, { description: "Ten digits, or an imported one's `oldNumber`." })
    number: string,
  ): Promise<Application | null> {
    const id = idOfNumber(number);
    const found =
      (id !== undefined && (await findApplication(context, id))) ||
      (await context.em.findOne(Application, {
        $and: [given({ oldNumber: number.trim() }), visible(context.caller, 'application')],
      }));
    if (!found && id === undefined)
      throw badInput('number', 'must be ten digits, or an old number');
    return found;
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
  async submitApplication(
    @Ctx() { submissions, database, traceparent }: Context,
    @Arg('input', () => ApplicationInput, { description: 'The application.' })
    input: ApplicationInput,
    @IdempotencyKeyArg() request: Request & { caller: Caller },
  ): Promise<Application> {
    const given = { ...input, offeringId: parseId('input.offeringId', input.offeringId) };
    return submissions.write(await submissionOf(database, request, given, traceparent), database);
  }

  @ActionMutation(editApplication, () => ApplicationType)
  async editApplication(
    @Ctx() context: Context,
    @IdArg('id', 'The application.') id: number,
    @Arg('data', () => JsonObjectScalar, { description: 'All of the answers.' }) data: JsonObject,
    @IdempotencyKeyArg() request: Request,
  ): Promise<Application> {
    await take(context, editApplication, { id, input: data, request });
    return load(context, applicationById, id);
  }

  @ActionMutation(cancelApplication, () => ApplicationType)
  async cancelApplication(
    @Ctx() context: Context,
    @IdArg('id', 'The application.') id: number,
    @NoteArg({ nullable: true }) cause: Cause,
    @Arg('reason', () => String, { nullable: true, description: 'Why, for the student to read.' })
    reason?: string | null,
  ): Promise<Application> {
    await take(context, cancelApplication, { id, input: { reason }, cause });
    return load(context, applicationById, id);
  }

  @ActionMutation(acceptAssessment, () => ApplicationType)
  async acceptAssessment(
    @Ctx() context: Context,
    @IdArg('applicationId', 'The application.') id: number,
    @OptionalIdArg('assessmentId', 'The assessment whose award the student saw.') seen?: number,
  ): Promise<Application> {
    await take(context, acceptAssessment, { id, input: seen });
    return load(context, applicationById, id);
  }

  @ActionMutation(confirmEnrolment, () => ApplicationType)
  async confirmEnrolment(
    @Ctx() context: Context,
    @IdArg('applicationId', 'The application.') id: number,
  ): Promise<Application> {
    await take(context, confirmEnrolment, { id });
    return load(context, applicationById, id);
  }

  @ActionMutation(reassessApplication, () => AssessmentType)
  async reassessApplication(
    @Ctx() context: Context,
    @IdArg('applicationId', 'The application.') id: number,
    @NoteArg() cause: Cause,
    @IdempotencyKeyArg() request: Request,
  ): Promise<StudentAssessment> {
    const assessmentId = await take(context, reassessApplication, { id, cause, request });
    return load(context, assessmentById, assessmentId);
  }

  @ActionMutation(setFacts, () => ApplicationType)
  async setFacts(
    @Ctx() context: Context,
    @IdArg('applicationId', 'The application.') id: number,
    @Arg('facts', () => JsonObjectScalar, {
      description: 'The facts to set. A policy reads them as `facts`.',
    })
    facts: JsonObject,
    @Arg('scope', () => FactScope, {
      nullable: true,
      description:
        'Where to keep the facts. By default each goes to its `x-scope`, or else to the application if that has a fact of the same name, or else to the year.',
    })
    scope: FactScope | null | undefined,
    @NoteArg() cause: Cause,
    @IdempotencyKeyArg() request: Request,
  ): Promise<Application> {
    await take(context, setFacts, { id, input: { facts, scope }, cause, request });
    return load(context, applicationById, id);
  }

  @ActionMutation(releaseApplication, () => ApplicationType)
  async releaseApplication(
    @Ctx() context: Context,
    @IdArg('id', 'The application.') id: number,
    @NoteArg() cause: Cause,
  ): Promise<Application> {
    await take(context, releaseApplication, { id, cause });
    return load(context, applicationById, id);
  }

  @ActionMutation(allowOverlap, () => ApplicationType)
  async allowOverlap(
    @Ctx() context: Context,
    @IdArg('applicationId', 'Either of those that overlap.') id: number,
    @NoteArg() cause: Cause,
  ): Promise<Application> {
    await take(context, allowOverlap, { id, cause });
    return load(context, applicationById, id);
  }

  @ActionMutation(voidAward, () => ApplicationType)
  async voidAward(
    @Ctx() context: Context,
    @IdArg('applicationId', 'The application.') id: number,
    @Arg('reason', () => String, { description: 'Why, for the student to read.' }) reason: string,
    @NoteArg({ nullable: true }) cause: Cause,
  ): Promise<Application> {
    await take(context, voidAward, { id, input: { reason }, cause });
    return load(context, applicationById, id);
  }

  @ActionMutation(declineEnrolment, () => ApplicationType)
  async declineEnrolment(
    @Ctx() context: Context,
    @IdArg('applicationId', 'The application.') id: number,
    @Arg('reason', () => String, { description: 'Why, for the student to read.' }) reason: string,
  ): Promise<Application> {
    await take(context, declineEnrolment, { id, input: { reason } });
    return load(context, applicationById, id);
  }
}
