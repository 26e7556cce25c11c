import { Arg, Args, Authorized, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { approveAppeal } from '../applications/actions/approve-appeal.js';
import { declineAppeal } from '../applications/actions/decline-appeal.js';
import { requestAppeal } from '../applications/actions/request-appeal.js';
import { reverseAppeal } from '../applications/actions/reverse-appeal.js';
import { APPEAL_ACTIONS } from '../applications/catalog.js';
import type { Request } from '../applications/idempotency.js';
import { dossierOfApplication } from '../applications/reads/dossier.js';
import {
  answersOfAppeal,
  appealById,
  applicationById,
  assessmentById,
} from '../applications/reads/lookups.js';
import { findPage, type Page } from '../applications/reads/pages.js';
import { given, ofVisibleApplications } from '../applications/reads/visible.js';
import { canSee } from '../auth/access.js';
import { STAFF, type Actor } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import { AnswerKind } from '../entities/answer-read.js';
import { Appeal, AppealStatus } from '../entities/appeal.js';
import type { Application } from '../entities/application.js';
import type { StudentAssessment } from '../entities/student-assessment.js';
import { AppealAction } from '../schema/actions.js';
import { AppealConnection, AppealType } from '../schema/appeal.js';
import { ApplicationType } from '../schema/application.js';
import { AssessmentType } from '../schema/assessment.js';
import { PageArgs } from '../schema/connections.js';
import { JsonObjectScalar } from '../schema/scalars.js';
import type { JsonObject } from '../values/json.js';
import { ActionMutation, take } from './action-mutation.js';
import { IdArg, IdempotencyKeyArg, NoteArg } from './arguments.js';
import { load, type Context } from './context.js';
import { openActions } from './open-actions.js';
import { RecordsRead } from './records-read.js';
import { forMinistry, Viewer } from './viewer.js';

@Resolver(() => AppealType)
export class AppealResolver {
  @Authorized('student', ...STAFF)
  @Query(() => AppealType, {
    nullable: true,
    description: "Student or ministry. Null if it is unknown or someone else's.",
  })
  async appeal(
    @Ctx() context: Context,
    @IdArg('id', 'The appeal.') id: number,
  ): Promise<Appeal | null> {
    const appeal = await context.read.load(appealById, id);
    if (!appeal) return null;
    return canSee(context.caller, 'answers', await this.application(appeal, context))
      ? appeal
      : null;
  }

  @Authorized('student', ...STAFF)
  @Query(() => AppealConnection, { description: 'Student (their own) or ministry; newest first.' })
  appeals(
    @Ctx() { em, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('status', () => AppealStatus, { nullable: true, description: 'With this status.' })
    status?: AppealStatus | null,
  ): Promise<Page<Appeal>> {
    const own = ofVisibleApplications(em, caller, 'answers');
    return findPage(em, Appeal, [own, given({ status })], page);
  }

  @ActionMutation(requestAppeal, () => AppealType)
  async requestAppeal(
    @Ctx() context: Context,
    @IdArg('applicationId', 'The application.') applicationId: number,
    @Arg('data', () => JsonObjectScalar, {
      description: 'The top-level answers to replace. Empty, the appeal is its reason alone.',
    })
    data: JsonObject,
    @Arg('reason', () => String, { description: 'Why.' }) reason: string,
    @IdempotencyKeyArg() request: Request,
  ): Promise<Appeal> {
    const id = await take(context, requestAppeal, {
      id: applicationId,
      input: { data, reason },
      request,
    });
    return load(context, appealById, id);
  }

  @ActionMutation(approveAppeal, () => AppealType)
  async approveAppeal(
    @Ctx() context: Context,
    @IdArg('id', 'The appeal.') id: number,
    @NoteArg({ nullable: true }) cause: Cause,
    @Arg('reason', () => String, { nullable: true, description: 'Why, for the student to read.' })
    reason?: string | null,
    @Arg('facts', () => JsonObjectScalar, {
      nullable: true,
      description:
        "Facts to set, as by `setFacts`. Null removes a fact, so that a policy that kept a task's answer in it asks again.",
    })
    facts?: JsonObject | null,
  ): Promise<Appeal> {
    await take(context, approveAppeal, { id, input: { reason, facts }, cause });
    return load(context, appealById, id);
  }

  @ActionMutation(declineAppeal, () => AppealType)
  async declineAppeal(
    @Ctx() context: Context,
    @IdArg('id', 'The appeal.') id: number,
    @NoteArg() cause: Cause,
    @Arg('reason', () => String, { nullable: true, description: 'Why, for the student to read.' })
    reason?: string | null,
  ): Promise<Appeal> {
    await take(context, declineAppeal, { id, input: { reason }, cause });
    return load(context, appealById, id);
  }

  @ActionMutation(reverseAppeal, () => AppealType)
  async reverseAppeal(
    @Ctx() context: Context,
    @IdArg('id', 'The appeal.') id: number,
    @NoteArg() cause: Cause,
  ): Promise<Appeal> {
    await take(context, reverseAppeal, { id, cause });
    return load(context, appealById, id);
  }

  @FieldResolver(() => JsonObjectScalar, {
    description: 'The top-level answers to replace, if any.',
  })
  @RecordsRead(AnswerKind.APPEAL)
  data(@Root() { id }: Appeal, @Ctx() context: Context): Promise<unknown> {
    return load(context, answersOfAppeal, id).then(({ data }) => data);
  }

  @FieldResolver(() => ApplicationType, { description: 'The application that it is about.' })
  application(@Root() appeal: Appeal, @Ctx() context: Context): Promise<Application> {
    return load(context, applicationById, appeal.applicationId);
  }

  @FieldResolver(() => [AppealAction], { description: 'What the caller may do to it now.' })
  async actions(@Root() appeal: Appeal, @Ctx() context: Context): Promise<string[]> {
    return openActions(
      context,
      APPEAL_ACTIONS,
      await load(context, dossierOfApplication, appeal.applicationId),
      appeal,
    );
  }

  @FieldResolver(() => String, { description: "The student's reason." })
  @RecordsRead(AnswerKind.APPEAL)
  reason(@Root() appeal: Appeal): string {
    return appeal.reason;
  }

  @FieldResolver(() => AssessmentType, {
    nullable: true,
    description: 'The assessment that its approval created.',
  })
  assessment(
    @Root() { assessmentId }: Appeal,
    @Ctx() context: Context,
  ): Promise<StudentAssessment> | null {
    return assessmentId === null ? null : load(context, assessmentById, assessmentId);
  }

  @FieldResolver(() => String, { nullable: true, description: 'Ministry: who decided it.' })
  decidedBy(@Root() { decidedBy }: Appeal, @Viewer() viewer: Actor): string | null {
    return forMinistry(viewer, decidedBy);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Ministry: its note on the decision.',
  })
  note(@Root() appeal: Appeal, @Viewer() viewer: Actor): string | null {
    return forMinistry(viewer, appeal.note);
  }
}
