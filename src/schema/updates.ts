import { Field, ID, ObjectType, registerEnumType } from 'type-graphql';
import { NotificationKind } from '../entities/notification.js';
import { AssessmentEventType } from './assessment.js';
import { connectionOf } from './connections.js';
import { Moment } from './scalars.js';

const CURSOR = 'Pass as `after` to resume, on any node, with nothing missed.';

registerEnumType(NotificationKind, {
  name: 'NotificationKind',
  description: 'What a notification is about.',
  valuesConfig: {
    ASSESSMENT_BECAME_CURRENT: {
      description: 'A new assessment was created; the message says why.',
    },
    ASSESSMENT_READY: { description: 'The current assessment has its result.' },
    APPLICATION_CANCELLED: { description: 'The application was cancelled; the message says why.' },
    APPEAL_DECLINED: { description: 'The ministry declined an appeal.' },
    ENROLMENT_CONFIRMED: { description: 'The school confirmed the enrolment.' },
    TASK_OPENED: { description: 'The assessment waits for an answer from the student.' },
    ANSWER_NOT_USED: {
      description: 'A task was withdrawn before its answer reached the workflow.',
    },
    STANDING_RECORDED: {
      description: 'The school reported a standing that causes no reassessment.',
    },
  },
});

@ObjectType('Notification', { description: 'A message for the student.', simpleResolvers: true })
export class NotificationType {
  @Field(() => ID, { description: 'Its id.' })
  id!: number;

  @Field(() => NotificationKind, { description: 'What it is about.' })
  kind!: NotificationKind;

  @Field(() => String, { description: 'In plain words.' })
  message!: string;

  @Field(() => Moment, { description: 'When it was recorded.' })
  createdOn!: Date;

  @Field(() => Moment, { nullable: true, description: 'When it was first marked as read.' })
  readOn!: Date | null;
}

export const NotificationConnection = connectionOf('Notification', NotificationType);

@ObjectType('AssessmentUpdate', {
  description: "A change of an assessment's status.",
  simpleResolvers: true,
})
export class AssessmentUpdateType {
  @Field(() => String, { description: CURSOR })
  cursor!: string;

  @Field(() => AssessmentEventType, { description: 'The change, as it happened.' })
  event!: unknown;
}

@ObjectType('ApplicationUpdate', {
  description: "A change of an application's status or problem.",
  simpleResolvers: true,
})
export class ApplicationUpdateType {
  @Field(() => String, { description: CURSOR })
  cursor!: string;
}

@ObjectType('NotificationUpdate', { description: 'A new notification.', simpleResolvers: true })
export class NotificationUpdateType {
  @Field(() => String, { description: CURSOR })
  cursor!: string;

  @Field(() => NotificationType, { description: 'The notification.' })
  notification!: unknown;
}
