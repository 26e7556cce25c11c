import { Arg, Args, Authorized, Ctx, Int, Mutation, Query, Resolver } from 'type-graphql';
import { eraseAllOf, eraseStudent } from '../applications/actions/erase-student.js';
import { checkPageRequest, pageOf, type Page } from '../applications/reads/pages.js';
import { studentById } from '../applications/reads/student-lookups.js';
import {
  readErasureList,
  repeatErasures,
  type RepeatedErasures,
} from '../applications/repeat-erasures.js';
import { isMinistry } from '../auth/access.js';
import { CASEWORKERS, OVERSEERS, STAFF } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import { Transaction } from '../database/transaction.js';
import { invalid, Refusal } from '../errors/errors.js';
import { PageArgs } from '../schema/connections.js';
import { JsonObjectScalar } from '../schema/scalars.js';
import {
  RepeatedErasuresType,
  StudentConnection,
  StudentFactsArgs,
  StudentType,
} from '../schema/student.js';
import { exportStudent } from '../students/export-student.js';
import { mergeStudents } from '../students/merge-students.js';
import { findStudentsToReview } from '../students/overlaps.js';
import { correctSin, setSin } from '../students/set-sin.js';
import { setStudentFacts } from '../students/set-student-facts.js';
import { releaseStudent } from '../students/sin-review.js';
import { findByHandle, findBySin, type Student } from '../students/student.js';
import type { JsonObject } from '../values/json.js';
import { ActionMutation, takerOf } from './action-mutation.js';
import { NoteArg } from './arguments.js';
import { load, type Context } from './context.js';

const StudentArg = (): ParameterDecorator =>
  Arg('student', () => String, {
    description: "One of the student's subjects, or their `handle`.",
  }) as ParameterDecorator;

const SinArg = (description: string): ParameterDecorator =>
  Arg('sin', () => String, { description }) as ParameterDecorator;

/** Makes a change that returns a student's id, and reads that student. */
async function changed(
  context: Context,
  change: (tx: Transaction) => Promise<number>,
): Promise<Student> {
  return load(context, studentById, await context.database.transaction(change));
}

@Resolver()
export class StudentOperations {
  @Authorized('student', ...STAFF)
  @Query(() => StudentType, {
    nullable: true,
    description:
      'Staff find a student by `subject` or by `sin`; a search by SIN is audited. With neither, it is the caller.',
  })
  async student(
    @Ctx() { database, dataKey, caller }: Context,
    @Arg('subject', () => String, {
      nullable: true,
      description: 'One of their subjects, or their `handle`.',
    })
    subject?: string | null,
    @Arg('sin', () => String, {
      nullable: true,
      description: 'If several have it, the one who had it first.',
    })
    sin?: string | null,
  ): Promise<Student | undefined> {
    if (typeof subject === 'string' && typeof sin === 'string')
      throw invalid('Give subject or sin, and not both.');
    const isForSelf = typeof sin !== 'string' && (subject ?? caller.subject) === caller.subject;
    if (!isForSelf && !isMinistry(caller))
      throw new Refusal('FORBIDDEN', 'Only staff may look for a student.');
    if (typeof sin !== 'string') return findByHandle(database, subject ?? caller.subject);
    return database.transaction((tx) => findBySin(tx, dataKey, sin, { actor: caller.subject }));
  }

  @Authorized(...STAFF)
  @Query(() => StudentConnection, {
    description:
      'Staff: those who need a decision, because of their `sinReview` or their `overlaps`; oldest first.',
  })
  async studentsToReview(
    @Ctx() { database, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<Student>> {
    const afterId = checkPageRequest(page) ?? 0;
    return pageOf(
      await findStudentsToReview(database, caller, afterId, page.first + 1),
      page,
      'id',
    );
  }

  @Authorized('student')
  @Mutation(() => StudentType, {
    description: 'Student: give your own SIN, once. After that only the ministry can correct it.',
  })
  setSin(@Ctx() context: Context, @SinArg('Nine digits.') sin: string): Promise<Student> {
    return changed(context, (tx) => setSin(tx, context.dataKey, context.caller, sin));
  }

  @Authorized(...CASEWORKERS)
  @Mutation(() => StudentType, {
    description:
      "Ministry or officer: replace a student's SIN. If it is another student's, they are held.",
  })
  correctSin(
    @Ctx() context: Context,
    @StudentArg() student: string,
    @SinArg('The right one.') sin: string,
    @NoteArg() cause: Cause,
  ): Promise<Student> {
    return changed(context, (tx) => correctSin(tx, context.dataKey, student, sin, cause));
  }

  @Authorized(...CASEWORKERS, 'integration')
  @Mutation(() => StudentType, {
    description:
      'By subject or by SIN, also before they have applied. With no programYear the facts apply in every year.',
  })
  setStudentFacts(
    @Ctx() context: Context,
    @Args(() => StudentFactsArgs) asked: StudentFactsArgs,
    @NoteArg() cause: Cause,
  ): Promise<Student> {
    return changed(context, (tx) => setStudentFacts(tx, context.dataKey, asked, cause));
  }

  @Authorized(...CASEWORKERS)
  @Mutation(() => StudentType, {
    description:
      'Ministry or officer: make one student of several who have the same SIN. It cannot be undone.',
  })
  mergeStudents(
    @Ctx() context: Context,
    @Arg('subjects', () => [String], {
      description:
        'One sign-in of each student. If only one is given, that student is merged with the facts that were set for their SIN under another name.',
    })
    subjects: string[],
    @NoteArg() cause: Cause,
  ): Promise<Student> {
    return changed(context, (tx) => mergeStudents(tx, subjects, cause));
  }

  @Authorized(...CASEWORKERS)
  @Mutation(() => StudentType, {
    description:
      'Ministry or officer: decide that they are not the other student who has their SIN. A repeat changes nothing.',
  })
  releaseStudent(
    @Ctx() context: Context,
    @StudentArg() student: string,
    @NoteArg() cause: Cause,
  ): Promise<Student> {
    return changed(context, (tx) => releaseStudent(tx, student, cause));
  }

  @Authorized('ministry')
  @Mutation(() => JsonObjectScalar, {
    description: 'All that is stored about one person, to hand to them.',
  })
  exportStudent(
    @Ctx() { database, dataKey }: Context,
    @StudentArg() student: string,
    @NoteArg() cause: Cause,
  ): Promise<JsonObject> {
    return database.transaction((tx) => exportStudent(tx, dataKey, student, cause));
  }

  @ActionMutation(eraseStudent, () => Int)
  async eraseStudent(
    @Ctx() context: Context,
    @StudentArg() student: string,
    @NoteArg() cause: Cause,
  ): Promise<number> {
    const taker = takerOf(context, cause);
    return (
      (await context.database.transaction((tx) =>
        eraseAllOf(tx, taker, context.dataKey, student),
      )) ?? 0
    );
  }

  @Authorized(...OVERSEERS)
  @Query(() => String, {
    description:
      'Ministry or auditor: a text that names nobody, to keep apart from the backups for `repeatErasures`.',
  })
  erasureList(@Ctx() context: Context): Promise<string> {
    return context.readPage(() => readErasureList(context.database));
  }

  @Authorized('ministry')
  @Mutation(() => RepeatedErasuresType, {
    description: 'Ministry: erase again those whom a restore has brought back.',
  })
  repeatErasures(
    @Ctx() context: Context,
    @Arg('list', () => String, { description: 'From `erasureList`, before the restore.' })
    list: string,
    @NoteArg() cause: Cause,
  ): Promise<RepeatedErasures> {
    return repeatErasures(context.database, takerOf(context, cause), context.dataKey, list);
  }
}
