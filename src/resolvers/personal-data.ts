import {
  Arg,
  Args,
  Authorized,
  Ctx,
  FieldResolver,
  Int,
  Mutation,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { canSee } from '../applications/access.js';
import { eraseStudent } from '../applications/personal-data/erase-student.js';
import { nameOfApplicant } from '../applications/personal-data/profiles.js';
import { revealSin } from '../applications/personal-data/reveal-sin.js';
import { applicationById } from '../applications/reads/lookups.js';
import { findPage, type Page } from '../applications/reads/pages.js';
import { given, ofApplications } from '../applications/reads/visible.js';
import { OVERSEERS } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import { AnswerRead } from '../entities/answer-read.js';
import type { Application } from '../entities/application.js';
import { AnswerReadConnection, AnswerReadFilter, AnswerReadType } from '../schema/answer-read.js';
import { ApplicationType } from '../schema/application.js';
import { PageArgs } from '../schema/connections.js';
import { IdArg, NoteArg, parseOptionalId } from './arguments.js';
import { load, type Context } from './context.js';

@Resolver(() => ApplicationType)
export class ApplicantFields {
  @FieldResolver(() => String, {
    nullable: true,
    description: "Student, school and ministry: the name in the student's latest token.",
  })
  studentName(
    @Root() application: Application,
    @Ctx() context: Context,
  ): Promise<string | null> | null {
    if (!canSee(context.caller, 'applicant', application)) return null;
    return load(context, nameOfApplicant, application.id);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description:
      "Student, school and ministry: the school's number for the student, if they gave it.",
  })
  studentNumber(@Root() application: Application, @Ctx() { caller }: Context): string | null {
    return canSee(caller, 'applicant', application) ? application.studentNumber : null;
  }
}

@Resolver(() => AnswerReadType)
export class PersonalDataResolver {
  @Authorized('ministry', 'integration')
  @Mutation(() => String, {
    nullable: true,
    description:
      "Ministry or integration: an application's SIN, or null if it has none. It is audited.",
  })
  revealSin(
    @Ctx() { database, dataKey }: Context,
    @IdArg('applicationId', 'The application.') id: number,
    @NoteArg() cause: Cause,
  ): Promise<string | null> {
    return database.transaction((tx) => revealSin(tx, dataKey, id, cause));
  }

  @Authorized('ministry')
  @Mutation(() => Int, {
    description:
      'Ministry: remove for good all that names or describes a student, whose assessments must have ended. Returns the number of applications that it reached.',
  })
  eraseStudent(
    @Ctx() { database, dataKey }: Context,
    @Arg('student', () => String, { description: "The subject of the student's token." })
    student: string,
    @NoteArg() cause: Cause,
  ): Promise<number> {
    return database.transaction((tx) => eraseStudent(tx, dataKey, student, cause));
  }

  @Authorized(...OVERSEERS)
  @Query(() => AnswerReadConnection, {
    description: "Ministry or auditor: who read which student's answers, newest first.",
  })
  answerReads(
    @Ctx() { em }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('filter', () => AnswerReadFilter, { nullable: true, description: 'Which ones.' })
    filter?: AnswerReadFilter | null,
  ): Promise<Page<AnswerRead>> {
    const applicationId = parseOptionalId('filter.applicationId', filter?.applicationId);
    const { student, since, before, ...plain } = given({ ...filter, applicationId });
    const conditions = [
      plain,
      ofApplications(em, given({ student })),
      since ? { at: { $gte: since } } : {},
      before ? { at: { $lt: before } } : {},
    ];
    return findPage(em, AnswerRead, conditions, page);
  }

  @FieldResolver(() => ApplicationType, { description: 'Whose answers they were.' })
  application(
    @Root() { applicationId }: AnswerRead,
    @Ctx() context: Context,
  ): Promise<Application> {
    return load(context, applicationById, applicationId);
  }
}
