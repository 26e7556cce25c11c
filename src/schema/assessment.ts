import { Field, ID, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';
import { WaitingReason } from '../applications/reads/waiting.js';
import { AssessmentStatus, AssessmentTrigger } from '../entities/student-assessment.js';
import { connectionOf } from './connections.js';
import { Moment } from './scalars.js';

registerEnumType(AssessmentStatus, {
  name: 'AssessmentStatus',
  description: 'Where an assessment stands.',
  valuesConfig: {
    CREATED: { description: 'Recorded, and waiting for its turn.' },
    QUEUED: { description: 'Its workflow is about to start.' },
    IN_PROGRESS: { description: 'Its workflow is running.' },
    COMPLETED: { description: 'It has its result. Final.' },
    CANCELLATION_REQUESTED: {
      description: 'It will never complete; the scheduler has yet to see to it.',
    },
    CANCELLATION_QUEUED: { description: 'Its workflow, if any, is being ended.' },
    CANCELLED: { description: 'Ended with no result. Final.' },
  },
});

registerEnumType(AssessmentTrigger, {
  name: 'AssessmentTrigger',
  description: 'Why an assessment was created.',
  valuesConfig: {
    IMPORTED: { description: 'It has the award that an earlier system gave. No policy ran.' },
    ORIGINAL_ASSESSMENT: { description: 'The student submitted or edited the application.' },
    STUDENT_APPEAL: { description: 'The ministry approved an appeal.' },
    SCHOLASTIC_STANDING_CHANGE: {
      description: 'The school reported that the studies ended early.',
    },
    SCHOLASTIC_STANDING_REVERSAL: { description: 'The ministry reversed a standing.' },
    OFFERING_CHANGE: { description: "The offering's terms changed." },
    MANUAL_REASSESSMENT: {
      description:
        'The ministry ordered it, set facts or reversed an appeal. A school also sees this for an appeal or a related application.',
    },
    RELATED_APPLICATION_CHANGED: {
      description: "An earlier award in the student's year changed or went.",
    },
  },
});

registerEnumType(WaitingReason, {
  name: 'WaitingReason',
  description: 'What an unfinished assessment waits for.',
  valuesConfig: {
    PROBLEM: { description: 'A person must act.' },
    EARLIER_ASSESSMENT: {
      description: 'An earlier assessment of the application must finish first.',
    },
    PAUSED: { description: 'The ministry has paused assessments.' },
    SCHEDULER: { description: 'The execution scheduler has yet to queue it.' },
    WORKER: { description: 'Its job has yet to be run.' },
    WORKFLOW: { description: 'Its workflow is running, or waits for a job, a timer or a message.' },
  },
});

@ObjectType('Assessment', {
  description: 'One working-out of an award, run as a workflow.',
  simpleResolvers: true,
})
export class AssessmentType {
  @Field(() => ID, { description: 'Its id.' })
  id!: number;

  @Field(() => Int, {
    description: '1, 2, 3... within the application: the order of creation and of execution.',
  })
  sequence!: number;

  @Field(() => AssessmentStatus, { description: 'Where it stands.' })
  status!: AssessmentStatus;

  @Field(() => Moment, { description: 'When the status last changed.' })
  statusUpdatedOn!: Date;

  @Field(() => Moment, { description: 'When it was created.' })
  createdOn!: Date;

  @Field(() => String, { nullable: true, description: "The engine's key for its workflow." })
  workflowInstanceKey!: string | null;

  @Field(() => String, { nullable: true, description: 'The process that produced the result.' })
  policyProcessId!: string | null;

  @Field(() => Int, {
    nullable: true,
    description:
      "The newest of the year's releases that brought in any model that ran. On Camunda, null until it is known.",
  })
  policyVersion!: number | null;
}

export const AssessmentConnection = connectionOf('Assessment', AssessmentType);

@ObjectType('Problem', {
  description: 'Something that a person must put right.',
  simpleResolvers: true,
})
export class ProblemType {
  @Field(() => String, {
    description: 'The cause, for the ministry; for others, a general notice.',
  })
  message!: string;

  @Field(() => Moment, { description: 'When it was raised.' })
  since!: Date;

  @Field(() => String, {
    nullable: true,
    description: 'Ministry: the workflow element or the queue that failed.',
  })
  step!: string | null;
}

@ObjectType('ProblemReport', { description: 'A problem, and whose it is.', simpleResolvers: true })
export class ProblemReportType {}

export const ProblemReportConnection = connectionOf('ProblemReport', ProblemReportType);

@ObjectType('AssessmentEvent', {
  description: "One change of an assessment's status.",
  simpleResolvers: true,
})
export class AssessmentEventType {
  @Field(() => ID, { description: 'The assessment.' })
  assessmentId!: number;

  @Field(() => ID, { description: 'Its application.' })
  applicationId!: number;

  @Field(() => AssessmentStatus, { nullable: true, description: 'Null for the creation.' })
  from!: AssessmentStatus | null;

  @Field(() => AssessmentStatus, { description: 'The new status.' })
  to!: AssessmentStatus;

  @Field(() => Moment, { description: 'When it changed.' })
  at!: Date;
}

@ObjectType('Waiting', {
  description: 'Why an assessment is not finished yet.',
  simpleResolvers: true,
})
export class WaitingType {
  @Field(() => WaitingReason, { description: 'What it waits for.' })
  reason!: WaitingReason;

  @Field(() => Int, {
    description: "Its place among its application's unfinished assessments; 1 is running or next.",
  })
  placeInLine!: number;

  @Field(() => AssessmentType, {
    nullable: true,
    description:
      'The earliest unfinished assessment of its application, while this one waits for it.',
  })
  blockedBy!: unknown;

  @Field(() => Moment, { description: 'When this wait began.' })
  since!: Date;
}

@ObjectType('WorkflowStep', {
  description: 'An element at which the workflow is now.',
  simpleResolvers: true,
})
class WorkflowStepType {
  @Field(() => ID, { description: 'Pass to `workflowModel` for the diagram.' })
  definitionKey!: string;

  @Field(() => String, { description: 'The process that it is in.' })
  processId!: string;

  @Field(() => String, { description: "The element's id in that process." })
  elementId!: string;

  @Field(() => Boolean, { description: 'Whether it has failed.' })
  hasIncident!: boolean;
}

@ObjectType('WorkflowActivity', {
  description: 'A service task, timer or message that the workflow has been through.',
  simpleResolvers: true,
})
class WorkflowActivityType {
  @Field(() => String, { description: "The element's id." })
  elementId!: string;

  @Field(() => String, { description: 'The node that took the step.' })
  node!: string;

  @Field(() => Moment, { description: 'When it did.' })
  at!: Date;
}

@ObjectType('Workflow', {
  description: "An assessment's workflow, as the engine sees it.",
  simpleResolvers: true,
})
export class WorkflowType {
  @Field(() => [WorkflowStepType], {
    description: 'Where it is now, outermost first; empty once it has ended.',
  })
  steps!: unknown[];

  @Field(() => Moment, { description: 'When it last moved.' })
  since!: Date;

  @Field(() => [WorkflowActivityType], {
    description: 'The last 100, oldest first. Empty on Camunda.',
  })
  activities!: unknown[];
}

@ObjectType('ProblemCause', {
  description: 'Problems with the same step and message.',
  simpleResolvers: true,
})
export class ProblemCauseType {
  @Field(() => String, { description: "Pass as the filter's `problemStep`." })
  step!: string;

  @Field(() => String, { description: "Pass as the filter's `problemContains`." })
  message!: string;

  @Field(() => Int, { description: 'How many there are.' })
  count!: number;

  @Field(() => Moment, { description: 'When the oldest was raised.' })
  since!: Date;
}

@InputType('AssessmentFilter', {
  description: 'An assessment must match everything that is given.',
})
export class AssessmentFilter {
  @Field(() => AssessmentStatus, { nullable: true, description: 'With this status.' })
  status?: AssessmentStatus | null;

  @Field(() => ID, { nullable: true, description: 'Of this application.' })
  applicationId?: string | null;

  @Field(() => ID, { nullable: true, description: 'Of an application for this offering.' })
  offeringId?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'Waiting at this element: see `waitingSteps`.',
  })
  waitingAt?: string | null;

  @Field(() => ID, { nullable: true, description: 'Created by this batch.' })
  batchId?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'With a problem, or with none.' })
  hasProblem?: boolean | null;

  @Field(() => String, { nullable: true, description: 'Ministry: with a problem at this step.' })
  problemStep?: string | null;

  @Field(() => String, {
    nullable: true,
    description: "Ministry: with this text in its problem's message.",
  })
  problemContains?: string | null;
}
