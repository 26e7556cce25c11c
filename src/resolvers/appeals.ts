import {
  Arg,
  Args,
  Authorized,
  Ctx,
  FieldResolver,
  Mutation,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { canSee, visible } from '../applications/access.js';
import {
  AppealAction,
  appealActionsOpenTo,
  approveAppeal,
  declineAppeal,
  requestAppeal,
  reverseAppeal,
} from '../applications/appeals.js';
import type { Request } from '../applications/idempotency.js';
import {
  answersOfAppeal,
  appealById,
  applicationById,
  assessmentById,
} from '../applications/reads/lookups.js';
import { findPage, type Page } from '../applications/reads/pages.js';
import { given, ofApplications } from '../applications/reads/visible.js';
import { CASEWORKERS, STAFF } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import { Appeal, AppealStatus } from '../entities/appeal.js';
import type { Application } from '../entities/application.js';
import type { StudentAssessment } from '../entities/student-assessment.js';
import { AppealConnection, AppealType } from '../schema/appeal.js';
import { ApplicationType } from '../schema/application.js';
import { AssessmentType } from '../schema/assessment.js';
import { PageArgs } from '../schema/connections.js';
import { JsonObjectScalar } from '../schema/scalars.js';
import type { JsonObject } from '../values/json.js';
import { IdArg, IdempotencyKeyArg, NoteArg } from './arguments.js';
import { forMinistry, load, type Context } from './context.js';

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
    const own = ofApplications(em, visible(caller, 'answers'));
    return findPage(em, Appeal, [own, given({ status })], page);
  }

  @Authorized('student')
  @Mutation(() => AppealType, {
    description: 'The owning student, once there is an award: ask to replace answers.',
  })
  async requestAppeal(
    @Ctx() context: Context,
    @IdArg('applicationId', 'The application.') applicationId: number,
    @Arg('data', () => JsonObjectScalar, { description: 'The top-level answers to replace.' })
    data: JsonObject,
    @Arg('reason', () => String, { description: 'Why.' }) reason: string,
    @IdempotencyKeyArg() request: Request,
  ): Promise<Appeal> {
    const appeal = { applicationId, data, reason };
    const id = await context.database.transaction((tx) => requestAppeal(tx, request, appeal));
    return load(context, appealById, id);
  }

  @Authorized(...CASEWORKERS)
  @Mutation(() => AppealType, {
    description: 'Ministry or officer: apply the answers and reassess. A repeat changes nothing.',
  })
  async approveAppeal(
    @Ctx() context: Context,
    @IdArg('id', 'The appeal.') id: number,
    @NoteArg({ nullable: true }) cause: Cause,
    @Arg('reason', () => String, { nullable: true, description: 'Why, for the student to read.' })
    publicReason?: string | null,
  ): Promise<Appeal> {
    await context.database.transaction((tx) => approveAppeal(tx, id, { ...cause, publicReason }));
    return load(context, appealById, id);
  }

  @Authorized(...CASEWORKERS)
  @Mutation(() => AppealType, {
    description: 'Ministry or officer: refuse it, and tell the student.',
  })
  async declineAppeal(
    @Ctx() context: Context,
    @IdArg('id', 'The appeal.') id: number,
    @NoteArg() cause: Cause,
    @Arg('reason', () => String, { nullable: true, description: 'Why, for the student to read.' })
    publicReason?: string | null,
  ): Promise<Appeal> {
    await context.database.transaction((tx) => declineAppeal(tx, id, { ...cause, publicReason }));
    return load(context, appealById, id);
  }

  @Authorized(...CASEWORKERS)
  @Mutation(() => AppealType, {
    description: 'Ministry or officer: undo an approval, and reassess. A repeat changes nothing.',
  })
  async reverseAppeal(
    @Ctx() context: Context,
    @IdArg('id', 'The appeal.') id: number,
    @NoteArg() cause: Cause,
  ): Promise<Appeal> {
    await context.database.transaction((tx) => reverseAppeal(tx, id, cause));
    return load(context, appealById, id);
  }

  @FieldResolver(() => JsonObjectScalar, { description: 'The top-level answers to replace.' })
  data(@Root() { id }: Appeal, @Ctx() context: Context): Promise<unknown> {
    return load(context, answersOfAppeal, id);
  }

  @FieldResolver(() => ApplicationType, { description: 'The application that it is about.' })
  application(@Root() appeal: Appeal, @Ctx() context: Context): Promise<Application> {
    return load(context, applicationById, appeal.applicationId);
  }

  @FieldResolver(() => [AppealAction], { description: 'What the caller may do to it now.' })
  async actions(@Root() appeal: Appeal, @Ctx() context: Context): Promise<AppealAction[]> {
    return appealActionsOpenTo(context.caller, appeal, await this.application(appeal, context));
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
  decidedBy(@Root() { decidedBy }: Appeal, @Ctx() context: Context): string | null {
    return forMinistry(context, decidedBy);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Ministry: its note on the decision.',
  })
  note(@Root() appeal: Appeal, @Ctx() context: Context): string | null {
    return forMinistry(context, appeal.note);
  }
}
