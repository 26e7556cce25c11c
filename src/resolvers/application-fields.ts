import { Ctx, Extensions, FieldResolver, Resolver, Root } from 'type-graphql';
import { acceptAssessment } from '../applications/actions/accept-assessment.js';
import { APPLICATION_ACTIONS } from '../applications/catalog.js';
import { judge } from '../applications/judge.js';
import { historyOfApplication } from '../applications/reads/history.js';
import { awardingAssessment } from '../applications/reads/dossier.js';
import {
  answersOfApplication,
  appealsOfApplication,
  factsOfApplication,
  offeringById,
  standingsOfApplication,
} from '../applications/reads/lookups.js';
import { namesSeen } from '../applications/reads/school-view.js';
import { applicationsOfStudent, sameSinAsStudent } from '../applications/reads/student-lookups.js';
import { tasksOfApplication } from '../applications/tasks/read-tasks.js';
import { canSeeTask } from '../applications/tasks/task-access.js';
import { asOne, scopeInForce } from '../assessments/facts/scopes.js';
import { actsFor, canSee, isMinistry } from '../auth/access.js';
import { STAFF, type Actor } from '../auth/caller.js';
import { AnswerKind } from '../entities/answer-read.js';
import type { Appeal } from '../entities/appeal.js';
import { numberOf } from '../entities/application-number.js';
import { ApplicationStatus, type Application } from '../entities/application.js';
import type { Offering } from '../entities/offering.js';
import type { ScholasticStanding } from '../entities/scholastic-standing.js';
import type { StudentAssessment } from '../entities/student-assessment.js';
import type { Task } from '../entities/task.js';
import { Refusal } from '../errors/errors.js';
import { historyAsSeen, type HistoryEntry } from '../records/readers.js';
import { ApplicationAction } from '../schema/actions.js';
import { AppealType } from '../schema/appeal.js';
import { ApplicationType } from '../schema/application.js';
import { AssessmentType, ProblemType } from '../schema/assessment.js';
import { HistoryEntryType } from '../schema/history.js';
import { OfferingType } from '../schema/offering.js';
import { JsonObjectScalar } from '../schema/scalars.js';
import { StandingType } from '../schema/standing.js';
import { FactType } from '../schema/student.js';
import { TaskType } from '../schema/task.js';
import { SinReview } from '../students/student.js';
import type { JsonObject } from '../values/json.js';
import { problemOf } from './assessment-fields.js';
import { findApplication, load, type Context } from './context.js';
import { dossierOf, READS_DOSSIER } from './one-moment.js';
import { lookUpFor, openActions } from './open-actions.js';
import { RecordsRead } from './records-read.js';
import { declineReasonOf, resultAsSeen, situationOf } from './results.js';
import { listOfFacts } from './student-fields.js';
import { Viewer } from './viewer.js';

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
  currentAssessment(@Root() application: Application): StudentAssessment | undefined {
    return dossierOf(application).assessments.at(-1);
  }

  @FieldResolver(() => AssessmentType, {
    nullable: true,
    description: 'The assessment that the scheduler queued last.',
  })
  currentProcessingAssessment(@Root() application: Application): StudentAssessment | undefined {
    const { assessments } = dossierOf(application);
    return assessments.findLast(({ id }) => id === application.currentProcessingAssessmentId);
  }

  @FieldResolver(() => [AssessmentType], { description: 'Oldest first.' })
  assessments(@Root() application: Application): StudentAssessment[] {
    return dossierOf(application).assessments;
  }

  @FieldResolver(() => JsonObjectScalar, {
    nullable: true,
    description:
      "The newest COMPLETED assessment's result; null if cancelled. A school sees only the policy's `schoolFields`.",
  })
  @Extensions(READS_DOSSIER)
  award(
    @Root() application: Application,
    @Ctx() context: Context,
  ): Promise<JsonObject | null> | null {
    if (application.status === ApplicationStatus.CANCELLED) return null;
    return resultAsSeen(context, awardingAssessment(dossierOf(application)));
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Why the policy gave no award, if it declined.',
  })
  @Extensions(READS_DOSSIER)
  async declineReason(
    @Root() application: Application,
    @Ctx() context: Context,
  ): Promise<string | null> {
    if (application.status === ApplicationStatus.CANCELLED) return null;
    const names = await namesSeen(context.read, context.caller, { applicationId: application.id });
    if (names && !names.includes('declineReason')) return null;
    return declineReasonOf(context, awardingAssessment(dossierOf(application)));
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether `award` is a decline. A school learns this without the reason.',
  })
  @Extensions(READS_DOSSIER)
  async isDeclined(@Root() application: Application, @Ctx() context: Context): Promise<boolean> {
    if (application.status === ApplicationStatus.CANCELLED) return false;
    return (await situationOf(context, dossierOf(application))).isDeclined;
  }

  @FieldResolver(() => JsonObjectScalar, {
    nullable: true,
    description:
      'Ministry: its own facts with those of its year and its student, as a policy reads them.',
  })
  @RecordsRead(AnswerKind.FACTS)
  async facts(
    @Root() application: Application,
    @Ctx() context: Context,
  ): Promise<JsonObject | undefined> {
    const facts = await this.factsByScope(application, context);
    return facts && Object.fromEntries(facts.map(({ name, value }) => [name, value]));
  }

  @FieldResolver(() => [FactType], {
    nullable: true,
    description: 'Ministry: the `facts`, with where each is kept.',
  })
  @RecordsRead(AnswerKind.FACTS)
  async factsByScope(
    @Root() application: Application,
    @Ctx() context: Context,
  ): Promise<FactType[] | undefined> {
    if (!actsFor(context.caller, [...STAFF, 'integration'], application)) return undefined;
    const { facts, programYear } = await load(context, factsOfApplication, application.id);
    return listOfFacts(asOne(facts), (name) => scopeInForce(facts, name), programYear);
  }

  @FieldResolver(() => ApplicationType, {
    nullable: true,
    description:
      'Ministry: while it is held, the first application of another student who has the same SIN, if they have one.',
  })
  async sameSinAs(
    @Root() application: Application,
    @Ctx() context: Context,
  ): Promise<Application | null> {
    const { isHeld, studentId } = application;
    if (!isHeld || studentId === null || !isMinistry(context.caller, application)) return null;
    const others = await load(context, sameSinAsStudent, studentId);
    const other = others.find(({ sinReview }) => sinReview !== SinReview.HELD) ?? others[0];
    const first = other && (await context.read.load(applicationsOfStudent, other.id))?.at(-1);
    return first ? findApplication(context, first.id) : null;
  }

  @FieldResolver(() => ProblemType, {
    nullable: true,
    description: 'Set while one of its assessments needs a person to act.',
  })
  @Extensions(READS_DOSSIER)
  problem(@Root() application: Application, @Viewer() viewer: Actor): ProblemType | null {
    const stuck = dossierOf(application).assessments.find(
      ({ problemSince }) => problemSince !== null,
    );
    return stuck ? problemOf(viewer, stuck) : null;
  }

  @FieldResolver(() => [ApplicationAction], { description: 'What the caller may do to it now.' })
  @Extensions(READS_DOSSIER)
  actions(@Root() application: Application, @Ctx() context: Context): Promise<string[]> {
    return openActions(context, APPLICATION_ACTIONS, dossierOf(application), {});
  }

  @FieldResolver(() => String, {
    nullable: true,
    description:
      'Student: why `acceptAssessment` would be refused now, and what they can do about it.',
  })
  @Extensions(READS_DOSSIER)
  async acceptObstacle(
    @Root() application: Application,
    @Ctx() context: Context,
  ): Promise<string | undefined> {
    return (await refusalOfAccepting(context, application))?.message;
  }

  @FieldResolver(() => Boolean, {
    description: 'Student: whether `setSin` is what they must do before they can accept.',
  })
  @Extensions(READS_DOSSIER)
  async needsSin(@Root() application: Application, @Ctx() context: Context): Promise<boolean> {
    return 'needsSin' in ((await refusalOfAccepting(context, application))?.details ?? {});
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: "Student and ministry: the subject of the student's token.",
  })
  student(@Root() application: Application, @Ctx() { caller }: Context): string | null {
    return canSee(caller, 'answers', application) ? application.student : null;
  }

  @FieldResolver(() => JsonObjectScalar, {
    nullable: true,
    description: 'Student and ministry: the answers, without appeals.',
  })
  @RecordsRead(AnswerKind.ANSWERS)
  data(@Root() application: Application, @Ctx() context: Context): Promise<unknown> | null {
    if (!canSee(context.caller, 'answers', application)) return null;
    return load(context, answersOfApplication, application.id).then(({ answers }) => answers);
  }

  @FieldResolver(() => [AppealType], {
    nullable: true,
    description: 'Student and ministry: oldest first.',
  })
  appeals(@Root() application: Application, @Ctx() context: Context): Promise<Appeal[]> | null {
    if (!canSee(context.caller, 'answers', application)) return null;
    return load(context, appealsOfApplication, application.id);
  }

  @FieldResolver(() => [HistoryEntryType], {
    description: 'What has happened to it, as far as the caller may know; oldest first.',
  })
  @RecordsRead(AnswerKind.HISTORY)
  async history(
    @Root() application: Application,
    @Ctx() context: Context,
  ): Promise<HistoryEntry[]> {
    const history = await load(context, historyOfApplication, application.id);
    return historyAsSeen(context.caller, application, history);
  }

  @FieldResolver(() => [TaskType], {
    description: "The caller's tasks on it, open or closed, oldest first. The ministry sees all.",
  })
  async tasks(@Root() { id, signIns }: Application, @Ctx() context: Context): Promise<Task[]> {
    const tasks = await load(context, tasksOfApplication, id);
    return tasks.filter((task) => canSeeTask(context.caller, { ...task, signIns }));
  }

  @FieldResolver(() => [StandingType], {
    description: 'Oldest first; all but the last are reversed.',
  })
  standings(@Root() { id }: Application, @Ctx() context: Context): Promise<ScholasticStanding[]> {
    return load(context, standingsOfApplication, id);
  }
}

async function refusalOfAccepting(
  context: Context,
  application: Application,
): Promise<Refusal | undefined> {
  const question = {
    actor: context.caller,
    application: await situationOf(context, dossierOf(application)),
    part: {},
  };
  const verdict = await judge(acceptAssessment, question, lookUpFor(context));
  return verdict instanceof Refusal && verdict.code !== 'FORBIDDEN' ? verdict : undefined;
}
