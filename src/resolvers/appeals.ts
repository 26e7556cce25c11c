import { Args, Ctx, Resolver, Root } from 'type-graphql';
import { canSeeAnswers, isMinistry } from '../applications/access.js';
import { approveAppeal, declineAppeal, requestAppeal } from '../applications/appeals.js';
import type { Request } from '../applications/idempotency.js';
import {
  answersOfAppeal,
  appealById,
  applicationById,
  assessmentById,
} from '../applications/reads/lookups.js';
import { findPage, type Page } from '../applications/reads/pages.js';
import { given, ofApplications } from '../applications/reads/visible.js';
import type { Cause } from '../cause.js';
import { Appeal, AppealStatus } from '../entities/appeal.js';
import type { Application } from '../entities/application.js';
import type { StudentAssessment } from '../entities/student-assessment.js';
import type { JsonObject } from '../json.js';
import { AppealConnection, AppealType } from '../schema/appeal.js';
import { ApplicationType } from '../schema/application.js';
import { AssessmentType } from '../schema/assessment.js';
import { PageArgs } from '../schema/connections.js';
import { OptionalArg, RequiredArg } from '../schema/decorators.js';
import { JsonObjectScalar } from '../schema/scalars.js';
import { IdArg, IdempotencyKeyArg, NoteArg } from './arguments.js';
import { type Context, forMinistry, load } from './context.js';
import { Changes, Finds, MayResolve, Only, Reads, Resolves } from './decorators.js';

@Resolver(() => AppealType)
export class AppealResolver {
  @Only('student', 'ministry')
  @Finds(() => AppealType, "Student or ministry. Null if it is unknown or someone else's.")
  async appeal(
    @Ctx() context: Context,
    @IdArg('id', 'The appeal.') id: number,
  ): Promise<Appeal | null> {
    const appeal = await context.read.load(appealById, id);
    if (!appeal) return null;
    return canSeeAnswers(context.caller, await this.application(appeal, context)) ? appeal : null;
  }

  @Only('student', 'ministry')
  @Reads(() => AppealConnection, 'Student (their own) or ministry; newest first.')
  appeals(
    @Ctx() { em, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @OptionalArg('status', () => AppealStatus, 'With this status.') status?: AppealStatus | null,
  ): Promise<Page<Appeal>> {
    const visible = ofApplications(em, isMinistry(caller) ? {} : { student: caller.subject });
    return findPage(em, Appeal, [visible, given({ status })], page);
  }

  @Only('student')
  @Changes(() => AppealType, 'The owning student, once there is an award: ask to replace answers.')
  async requestAppeal(
    @Ctx() context: Context,
    @IdArg('applicationId', 'The application.') applicationId: number,
    @RequiredArg('data', () => JsonObjectScalar, 'The top-level answers to replace.')
    data: JsonObject,
    @RequiredArg('reason', () => String, 'Why.') reason: string,
    @IdempotencyKeyArg() request: Request,
  ): Promise<Appeal> {
    const appeal = { applicationId, data, reason };
    const id = await context.database.transaction((tx) => requestAppeal(tx, request, appeal));
    return load(context, appealById, id);
  }

  @Only('ministry')
  @Changes(() => AppealType, 'Ministry: apply the answers and reassess. A repeat changes nothing.')
  async approveAppeal(
    @Ctx() context: Context,
    @IdArg('id', 'The appeal.') id: number,
    @NoteArg({ nullable: true }) cause: Cause,
  ): Promise<Appeal> {
    await context.database.transaction((tx) => approveAppeal(tx, id, cause));
    return load(context, appealById, id);
  }

  @Only('ministry')
  @Changes(() => AppealType, 'Ministry: refuse it, and tell the student.')
  async declineAppeal(
    @Ctx() context: Context,
    @IdArg('id', 'The appeal.') id: number,
    @NoteArg() cause: Cause,
  ): Promise<Appeal> {
    await context.database.transaction((tx) => declineAppeal(tx, id, cause));
    return load(context, appealById, id);
  }

  @Resolves(() => JsonObjectScalar, 'The top-level answers to replace.')
  data(@Root() { id }: Appeal, @Ctx() context: Context): Promise<unknown> {
    return load(context, answersOfAppeal, id);
  }

  @Resolves(() => ApplicationType, 'The application that it is about.')
  application(@Root() appeal: Appeal, @Ctx() context: Context): Promise<Application> {
    return load(context, applicationById, appeal.applicationId);
  }

  @MayResolve(() => AssessmentType, 'The assessment that its approval created.')
  assessment(
    @Root() { assessmentId }: Appeal,
    @Ctx() context: Context,
  ): Promise<StudentAssessment> | null {
    return assessmentId === null ? null : load(context, assessmentById, assessmentId);
  }

  @MayResolve(() => String, 'Ministry: its note on the decision.')
  note(@Root() appeal: Appeal, @Ctx() context: Context): string | null {
    return forMinistry(context, appeal.note);
  }
}
