import { Ctx, Extensions, FieldResolver, Resolver, Root } from 'type-graphql';
import { ASSESSMENT_ACTIONS } from '../applications/catalog.js';
import {
  answersOfAssessment,
  applicationById,
  historyOfAssessment,
  traceOfAssessment,
} from '../applications/reads/lookups.js';
import { waitsOfAssessment } from '../applications/reads/outside-waits.js';
import { triggerAsSeen } from '../applications/reads/school-view.js';
import { explainWait, type Waiting } from '../applications/reads/waiting.js';
import { canSee, isMinistry } from '../auth/access.js';
import type { Actor } from '../auth/caller.js';
import type { InstanceTrace } from '../engine/engine.js';
import { AnswerKind } from '../entities/answer-read.js';
import type { Application } from '../entities/application.js';
import type { AssessmentEvent } from '../entities/assessment-event.js';
import {
  AssessmentStatus,
  AssessmentTrigger,
  type StudentAssessment,
} from '../entities/student-assessment.js';
import type { AssessmentWait } from '../entities/task.js';
import type { Explanation } from '../policies/explanations/explanation.js';
import { AssessmentAction } from '../schema/actions.js';
import { ApplicationType } from '../schema/application.js';
import {
  AssessmentEventType,
  AssessmentType,
  ProblemReportType,
  ProblemType,
  WaitingType,
  WorkflowType,
} from '../schema/assessment.js';
import { ExplanationType } from '../schema/explanation.js';
import { OutsideWaitType } from '../schema/outside-wait.js';
import { JsonObjectScalar, Moment } from '../schema/scalars.js';
import type { JsonObject } from '../values/json.js';
import { load, type Context } from './context.js';
import { explain } from './explain.js';
import { dossierOf, READS_DOSSIER } from './one-moment.js';
import { openActions } from './open-actions.js';
import { RecordsRead } from './records-read.js';
import { resultAsSeen } from './results.js';
import { forMinistry, Viewer } from './viewer.js';

const GENERAL_NOTICE = 'The assessment is stuck, and the ministry has been told.';

export function problemOf(viewer: Actor, assessment: StudentAssessment): ProblemType | null {
  const { problemSince: since, problemMessage, problemStep } = assessment;
  if (since === null) return null;
  const message = forMinistry(viewer, problemMessage) ?? GENERAL_NOTICE;
  return { since, message, step: forMinistry(viewer, problemStep) };
}

@Resolver(() => AssessmentType)
export class AssessmentFields {
  @FieldResolver(() => ApplicationType, { description: 'The application that it assesses.' })
  application(@Root() assessment: StudentAssessment): Application {
    return dossierOf(assessment).application;
  }

  @FieldResolver(() => ProblemType, {
    nullable: true,
    description: 'Set while a person must act before this assessment can go on.',
  })
  problem(@Root() assessment: StudentAssessment, @Viewer() viewer: Actor): ProblemType | null {
    // A problem that is stored on a cancelled assessment is its application's, and is shown there.
    return assessment.status === AssessmentStatus.CANCELLED ? null : problemOf(viewer, assessment);
  }

  @FieldResolver(() => AssessmentTrigger, { description: 'Why it was created.' })
  trigger(
    @Root() assessment: StudentAssessment,
    @Ctx() { read, caller }: Context,
  ): AssessmentTrigger | Promise<AssessmentTrigger> {
    return triggerAsSeen(read, caller, assessment);
  }

  @FieldResolver(() => JsonObjectScalar, {
    nullable: true,
    description:
      "What the policy produced; null unless COMPLETED. A school sees only the policy's `schoolFields`.",
  })
  result(
    @Root() assessment: StudentAssessment,
    @Ctx() context: Context,
  ): Promise<JsonObject | null> {
    return resultAsSeen(context, assessment);
  }

  @FieldResolver(() => ApplicationType, {
    nullable: true,
    description:
      'Student and ministry: for RELATED_APPLICATION_CHANGED, the application whose award changed or went.',
  })
  async causedBy(
    @Root() { causedByApplicationId: id }: StudentAssessment,
    @Ctx() context: Context,
  ): Promise<Application | null> {
    const cause = id === null ? null : await load(context, applicationById, id);
    return cause && canSee(context.caller, 'answers', cause) ? cause : null;
  }

  @FieldResolver(() => ExplanationType, {
    nullable: true,
    description: 'Student and ministry: null until it is Completed.',
  })
  @RecordsRead(AnswerKind.EXPLANATION)
  async explanation(
    @Root() { id, applicationId, status }: StudentAssessment,
    @Ctx() context: Context,
  ): Promise<Explanation | undefined> {
    if (status !== AssessmentStatus.COMPLETED) return undefined;
    const application = await load(context, applicationById, applicationId);
    return canSee(context.caller, 'answers', application) ? explain(context, id) : undefined;
  }

  @FieldResolver(() => [AssessmentAction], { description: 'What the caller may do to it now.' })
  @Extensions(READS_DOSSIER)
  actions(@Root() assessment: StudentAssessment, @Ctx() context: Context): Promise<string[]> {
    return openActions(context, ASSESSMENT_ACTIONS, dossierOf(assessment), assessment);
  }

  @FieldResolver(() => [AssessmentEventType], { description: 'Oldest first, from creation on.' })
  async history(
    @Root() { id, status }: StudentAssessment,
    @Ctx() context: Context,
  ): Promise<AssessmentEvent[]> {
    // The history is read after the assessment, and must not run ahead of it.
    const events = await load(context, historyOfAssessment, id);
    return events.slice(0, events.findLastIndex(({ to }) => to === status) + 1);
  }

  @FieldResolver(() => WaitingType, {
    nullable: true,
    description: 'Why it is not finished; null once it is.',
  })
  @Extensions(READS_DOSSIER)
  waiting(
    @Root() assessment: StudentAssessment,
    @Ctx() { read }: Context,
  ): Promise<Waiting | null> {
    return explainWait(read, assessment, dossierOf(assessment));
  }

  @FieldResolver(() => [OutsideWaitType], {
    description: 'The people and systems that its workflow waits for, the longest wait first.',
  })
  waitsFor(
    @Root() { id, status }: StudentAssessment,
    @Ctx() context: Context,
  ): Promise<AssessmentWait[]> | AssessmentWait[] {
    return status === AssessmentStatus.IN_PROGRESS ? load(context, waitsOfAssessment, id) : [];
  }

  @FieldResolver(() => WorkflowType, {
    nullable: true,
    description: 'Ministry: null before it begins, and once the engine has pruned it.',
  })
  workflow(
    @Root() { id, workflowInstanceKey }: StudentAssessment,
    @Ctx() { read }: Context,
    @Viewer() viewer: Actor,
  ): Promise<InstanceTrace | undefined> | null {
    return isMinistry(viewer) && workflowInstanceKey ? read.load(traceOfAssessment, id) : null;
  }

  @FieldResolver(() => JsonObjectScalar, {
    nullable: true,
    description: 'Student and ministry: the answers assessed, appeals applied.',
  })
  @RecordsRead(AnswerKind.ANSWERS)
  async data(
    @Root() { id, applicationId }: StudentAssessment,
    @Ctx() context: Context,
  ): Promise<JsonObject | undefined> {
    const application = await load(context, applicationById, applicationId);
    if (!canSee(context.caller, 'answers', application)) return undefined;
    return (await load(context, answersOfAssessment, id)).data;
  }
}

@Resolver(() => AssessmentEventType)
export class AssessmentEventFields {
  @FieldResolver(() => String, {
    nullable: true,
    description: "Ministry: who made the change; a token's subject, a scheduler or a worker.",
  })
  actor(@Root() event: AssessmentEvent, @Viewer() viewer: Actor): string | null {
    return forMinistry(viewer, event.actor);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Ministry: why, if a reason was given.',
  })
  note(@Root() event: AssessmentEvent, @Viewer() viewer: Actor): string | null {
    return forMinistry(viewer, event.reason);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Ministry: the node that made the change.',
  })
  node(@Root() event: AssessmentEvent, @Viewer() viewer: Actor): string | null {
    return forMinistry(viewer, event.node);
  }
}

/** These fields need no check of their own, since only the staff's `problems` query leads here. */
@Resolver(() => ProblemReportType)
export class ProblemReportFields {
  @FieldResolver(() => AssessmentType, {
    description: 'The stuck assessment, or the cancelled current one.',
  })
  assessment(@Root() assessment: StudentAssessment): StudentAssessment {
    return assessment;
  }

  @FieldResolver(() => String, { description: 'The workflow element or the queue that failed.' })
  step(@Root() assessment: StudentAssessment): string | null {
    return assessment.problemStep;
  }

  @FieldResolver(() => String, { description: 'The cause.' })
  message(@Root() assessment: StudentAssessment): string | null {
    return assessment.problemMessage;
  }

  @FieldResolver(() => Moment, { description: 'When it was raised.' })
  since(@Root() assessment: StudentAssessment): Date | null {
    return assessment.problemSince;
  }
}
