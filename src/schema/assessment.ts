import { ID, Int } from 'type-graphql';
import { WaitingReason } from '../applications/reads/waiting.js';
import { AssessmentStatus, AssessmentTrigger } from '../entities/student-assessment.js';
import type { JsonObject } from '../json.js';
import { connectionOf } from './connections.js';
import { describeEnum, Input, Optional, Required, Type } from './decorators.js';
import { JsonObjectScalar, Moment } from './scalars.js';

describeEnum(AssessmentStatus, 'AssessmentStatus', 'Where an assessment stands.', {
  CREATED: 'Recorded, and waiting for its turn.',
  QUEUED: 'Its workflow is about to start.',
  IN_PROGRESS: 'Its workflow is running.',
  COMPLETED: 'It has its result. Final.',
  CANCELLATION_REQUESTED: 'It will never complete; the scheduler has yet to see to it.',
  CANCELLATION_QUEUED: 'Its workflow, if any, is being ended.',
  CANCELLED: 'Ended with no result. Final.',
});

describeEnum(AssessmentTrigger, 'AssessmentTrigger', 'Why an assessment was created.', {
  ORIGINAL_ASSESSMENT: 'The student submitted or edited the application.',
  STUDENT_APPEAL: 'The ministry approved an appeal.',
  SCHOLASTIC_STANDING_CHANGE: 'The school reported that the studies ended early.',
  SCHOLASTIC_STANDING_REVERSAL: 'The ministry reversed a standing.',
  OFFERING_CHANGE: "The offering's terms changed.",
  MANUAL_REASSESSMENT: 'The ministry ordered it.',
});

describeEnum(WaitingReason, 'WaitingReason', 'What an unfinished assessment waits for.', {
  PROBLEM: 'A person must act.',
  EARLIER_ASSESSMENT: 'An earlier assessment of the application must finish first.',
  PAUSED: 'The ministry has paused assessments.',
  SCHEDULER: 'The execution scheduler has yet to queue it.',
  WORKER: 'Its job has yet to be run.',
  WORKFLOW: 'Its workflow is running, or waits for a job, a timer or a message.',
});

@Type('Assessment', 'One working-out of an award, run as a workflow.')
export class AssessmentType {
  @Required(() => ID, 'Its id.') id!: number;
  @Required(() => Int, '1, 2, 3... within the application: the order of creation and of execution.')
  sequence!: number;
  @Required(() => AssessmentTrigger, 'Why it was created.') trigger!: AssessmentTrigger;
  @Required(() => AssessmentStatus, 'Where it stands.') status!: AssessmentStatus;
  @Required(() => Moment, 'When the status last changed.') statusUpdatedOn!: Date;
  @Required(() => Moment, 'When it was created.') createdOn!: Date;
  @Optional(() => String, "The engine's key for its workflow.") workflowInstanceKey!: string | null;
  @Optional(() => JsonObjectScalar, 'What the policy produced; null unless COMPLETED.')
  result!: JsonObject | null;
  @Optional(() => String, 'The process that produced the result.') policyProcessId!: string | null;
  @Optional(() => Int, "That process's version. On Camunda, null until it is known.")
  policyVersion!: number | null;
}

export const AssessmentConnection = connectionOf('Assessment', AssessmentType);

@Type('Problem', 'Something that a person must put right.')
export class ProblemType {
  @Required(() => String, 'The cause, for the ministry; for others, a general notice.')
  message!: string;
  @Required(() => Moment, 'When it was raised.') since!: Date;
  @Optional(() => String, 'Ministry: the workflow element or the queue that failed.')
  step!: string | null;
}

@Type('ProblemReport', 'A problem, and whose it is.')
export class ProblemReportType {}

export const ProblemReportConnection = connectionOf('ProblemReport', ProblemReportType);

@Type('AssessmentEvent', "One change of an assessment's status.")
export class AssessmentEventType {
  @Required(() => ID, 'The assessment.') assessmentId!: number;
  @Required(() => ID, 'Its application.') applicationId!: number;
  @Optional(() => AssessmentStatus, 'Null for the creation.') from!: AssessmentStatus | null;
  @Required(() => AssessmentStatus, 'The new status.') to!: AssessmentStatus;
  @Required(() => Moment, 'When it changed.') at!: Date;
}

@Type('Waiting', 'Why an assessment is not finished yet.')
export class WaitingType {
  @Required(() => WaitingReason, 'What it waits for.') reason!: WaitingReason;
  @Required(() => Int, "Among its application's unfinished assessments; 1 is running or next.")
  placeInLine!: number;
  @Optional(() => AssessmentType, 'The assessment at the front of that line.') blockedBy!: unknown;
  @Required(() => Moment, 'When this wait began.') since!: Date;
}

@Type('WorkflowStep', 'An element that holds a token.')
class WorkflowStepType {
  @Required(() => ID, 'Pass to `workflowModel` for the diagram.') definitionKey!: string;
  @Required(() => String, 'The process that it is in.') processId!: string;
  @Required(() => String, "The element's id in that process.") elementId!: string;
  @Required(() => Boolean, 'Whether it has failed.') hasIncident!: boolean;
}

@Type('WorkflowActivity', 'A service task, timer or message that the workflow has been through.')
class WorkflowActivityType {
  @Required(() => String, "The element's id.") elementId!: string;
  @Required(() => String, 'The node that took the step.') node!: string;
  @Required(() => Moment, 'When it did.') at!: Date;
}

@Type('Workflow', "An assessment's workflow, as the engine sees it.")
export class WorkflowType {
  @Required(() => [WorkflowStepType], 'Where it is now, outermost first; empty once it has ended.')
  steps!: unknown[];
  @Required(() => Moment, 'When it last moved.') since!: Date;
  @Required(() => [WorkflowActivityType], 'The last 100, oldest first. Empty on Camunda.')
  activities!: unknown[];
}

@Input('AssessmentFilter', 'An assessment must match everything that is given.')
export class AssessmentFilter {
  @Optional(() => AssessmentStatus, 'With this status.') status?: AssessmentStatus | null;
  @Optional(() => ID, 'Of this application.') applicationId?: string | null;
  @Optional(() => ID, 'Of an application for this offering.') offeringId?: string | null;
  @Optional(() => ID, 'Created by this batch.') batchId?: string | null;
  @Optional(() => Boolean, 'With a problem, or with none.') hasProblem?: boolean | null;
  @Optional(() => String, 'Ministry: with a problem at this step.') problemStep?: string | null;
  @Optional(() => String, "Ministry: with this text in its problem's message.")
  problemContains?: string | null;
}
