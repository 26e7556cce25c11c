import { Arg, Args, Authorized, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { revealSin } from '../applications/actions/reveal-sin.js';
import { applicationById, nameOfApplicant } from '../applications/reads/lookups.js';
import { findPage, type Page } from '../applications/reads/pages.js';
import { studentById } from '../applications/reads/student-lookups.js';
import { aboutStudent, given, ofApplications, ofOthers } from '../applications/reads/visible.js';
import { canSee } from '../auth/access.js';
import { OVERSEERS } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import { AnswerRead } from '../entities/answer-read.js';
import type { Application } from '../entities/application.js';
import { AnswerReadConnection, AnswerReadFilter, AnswerReadType } from '../schema/answer-read.js';
import { ApplicationType } from '../schema/application.js';
import { PageArgs } from '../schema/connections.js';
import { StudentType } from '../schema/student.js';
import type { Student } from '../students/student.js';
import { ActionMutation, take } from './action-mutation.js';
import { IdArg, NoteArg, parseOptionalId } from './arguments.js';
import { load, type Context } from './context.js';

@Resolver(() => ApplicationType)
export class ApplicantFields {
  @FieldResolver(() => StudentType, {
    nullable: true,
    description: 'Student and ministry: the person, until they are erased.',
  })
  person(
    @Root() application: Application,
    @Ctx() { read, caller }: Context,
  ): Promise<Student | undefined> | null {
    const { studentId } = application;
    return studentId !== null && canSee(caller, 'answers', application)
      ? read.load(studentById, studentId)
      : null;
  }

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
  @ActionMutation(revealSin, () => String, { nullable: true })
  revealSin(
    @Ctx() context: Context,
    @IdArg('applicationId', 'The application.') id: number,
    @NoteArg() cause: Cause,
  ): Promise<string | null> {
    return take(context, revealSin, { id, input: context.dataKey, cause });
  }

  @Authorized(...OVERSEERS)
  @Query(() => AnswerReadConnection, {
    description: "Ministry or auditor: who read which student's answers, newest first.",
  })
  answerReads(
    @Ctx() { em, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('filter', () => AnswerReadFilter, { nullable: true, description: 'Which ones.' })
    filter?: AnswerReadFilter | null,
  ): Promise<Page<AnswerRead>> {
    const applicationId = parseOptionalId('filter.applicationId', filter?.applicationId);
    const { student, since, before, ...plain } = given({ ...filter, applicationId });
    const conditions = [
      plain,
      ofOthers(em, caller),
      student === undefined
        ? {}
        : {
            $or: [ofApplications(em, { student }), aboutStudent(student)],
          },
      since ? { at: { $gte: since } } : {},
      before ? { at: { $lt: before } } : {},
    ];
    return findPage(em, AnswerRead, conditions, page);
  }

  @FieldResolver(() => ApplicationType, {
    nullable: true,
    description: "Whose answers they were. Null for a message, or a student's own facts.",
  })
  application(
    @Root() { applicationId }: AnswerRead,
    @Ctx() context: Context,
  ): Promise<Application> | null {
    return applicationId === null ? null : load(context, applicationById, applicationId);
  }

  @FieldResolver(() => StudentType, {
    nullable: true,
    description: 'Whose facts they were, if not those of one application.',
  })
  student(
    @Root() { studentId }: AnswerRead,
    @Ctx() { read }: Context,
  ): Promise<Student | undefined> | null {
    return studentId === null ? null : read.load(studentById, studentId);
  }
}
