import { Arg, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { applicationById } from '../applications/reads/lookups.js';
import {
  applicationsOfStudent,
  factsOfStudent,
  overlapsOfStudent,
  sameSinAsStudent,
} from '../applications/reads/student-lookups.js';
import { actsFor, canSee } from '../auth/access.js';
import { STAFF, type Role } from '../auth/caller.js';
import { AnswerKind } from '../entities/answer-read.js';
import { Application } from '../entities/application.js';
import { FactScope } from '../entities/facts.js';
import { ApplicationType } from '../schema/application.js';
import { JsonObjectScalar } from '../schema/scalars.js';
import { FactType, OverlapType, StudentType } from '../schema/student.js';
import type { Overlap } from '../students/overlaps.js';
import { handleOf, type Student } from '../students/student.js';
import type { JsonObject } from '../values/json.js';
import { load, type Context } from './context.js';
import { RecordsRead } from './records-read.js';

/** Whether the caller may read this student as staff. Nobody is staff to themselves. */
function isStaffTo(
  { caller }: Context,
  { subjects }: Student,
  roles: readonly Role[] = STAFF,
): boolean {
  return actsFor(caller, roles, { signIns: subjects });
}

const READ_FACTS = [...STAFF, 'integration'] as const;

@Resolver(() => StudentType)
export class StudentFields {
  @FieldResolver(() => String, {
    description:
      'What to pass where a mutation takes `student`. It works for someone with no sign-in too.',
  })
  handle(@Root() student: Student): string {
    return handleOf(student);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Student and staff: from their latest token, or else as the ministry gave it.',
  })
  name(@Root() student: Student, @Ctx() context: Context): string | null {
    return isStaffTo(context, student) || student.subjects.includes(context.caller.subject)
      ? student.name
      : null;
  }

  @FieldResolver(() => Boolean, { description: 'Whether they have given a SIN.' })
  hasSin(@Root() { sinHash }: Student): boolean {
    return sinHash !== null;
  }

  @FieldResolver(() => JsonObjectScalar, {
    nullable: true,
    description:
      'The facts that apply in every year, and with programYear also those of that year.',
  })
  @RecordsRead(AnswerKind.FACTS, 'studentId')
  async facts(
    @Root() student: Student,
    @Ctx() context: Context,
    @Arg('programYear', () => String, { nullable: true, description: 'The year.' })
    year?: string | null,
  ): Promise<JsonObject | undefined> {
    const all = await this.factsByScope(student, context);
    const chosen = all?.filter(({ programYear }) => programYear === null || programYear === year);
    return chosen && Object.fromEntries(chosen.map(({ name, value }) => [name, value]));
  }

  @FieldResolver(() => [FactType], {
    nullable: true,
    description: "Staff: the facts of every year, and then each year's.",
  })
  @RecordsRead(AnswerKind.FACTS, 'studentId')
  async factsByScope(
    @Root() student: Student,
    @Ctx() context: Context,
  ): Promise<FactType[] | undefined> {
    if (!isStaffTo(context, student, READ_FACTS)) return undefined;
    const { scopes } = await load(context, factsOfStudent, student.id);
    return scopes.flatMap(({ programYear, facts }) =>
      listOfFacts(
        facts,
        () => (programYear === null ? FactScope.STUDENT : FactScope.YEAR),
        programYear,
      ),
    );
  }

  @FieldResolver(() => [ApplicationType], {
    description: 'In every year, newest first. A sign-in sees only those that it submitted.',
  })
  async applications(
    @Root() { id }: Student,
    @Ctx() { read, caller }: Context,
  ): Promise<Application[]> {
    const applications = (await read.load(applicationsOfStudent, id)) ?? [];
    return applications.filter((application) => canSee(caller, 'application', application));
  }

  @FieldResolver(() => [StudentType], {
    nullable: true,
    description: 'Staff: the other students who have given the same SIN.',
  })
  sameSin(@Root() student: Student, @Ctx() context: Context): Promise<Student[]> | null {
    return isStaffTo(context, student) ? load(context, sameSinAsStudent, student.id) : null;
  }

  @FieldResolver(() => [OverlapType], {
    nullable: true,
    description: 'Staff: those that the ministry has not allowed.',
  })
  async overlaps(@Root() student: Student, @Ctx() context: Context): Promise<Overlap[] | null> {
    return isStaffTo(context, student)
      ? ((await context.read.load(overlapsOfStudent, student.id)) ?? [])
      : null;
  }
}

@Resolver(() => OverlapType)
export class OverlapFields {
  @FieldResolver(() => [ApplicationType], { description: 'The two, the older first.' })
  applications(
    @Root() { firstId, secondId }: Overlap,
    @Ctx() context: Context,
  ): Promise<Application[]> {
    return Promise.all([firstId, secondId].map((id) => load(context, applicationById, id)));
  }
}

export function listOfFacts(
  facts: JsonObject,
  scopeOf: (name: string) => FactScope | undefined,
  year: string | null,
): FactType[] {
  return Object.entries(facts).map(([name, value]) => {
    const scope = scopeOf(name) ?? FactScope.APPLICATION;
    return { name, value, scope, programYear: scope === FactScope.YEAR ? year : null };
  });
}
