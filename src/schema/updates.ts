import { ID } from 'type-graphql';
import { NotificationKind } from '../entities/notification.js';
import { AssessmentEventType } from './assessment.js';
import { connectionOf } from './connections.js';
import { describeEnum, Optional, Required, Type } from './decorators.js';
import { Moment } from './scalars.js';

const CURSOR = 'Pass as `after` to resume, on any node, with nothing missed.';

describeEnum(NotificationKind, 'NotificationKind', 'What a notification is about.', {
  ASSESSMENT_BECAME_CURRENT: 'A new assessment was created; the message says why.',
  ASSESSMENT_READY: 'The current assessment has its result.',
  APPLICATION_CANCELLED: 'The application was cancelled; the message says why.',
  APPEAL_DECLINED: 'The ministry declined an appeal.',
  STANDING_RECORDED: 'The school reported a standing that causes no reassessment.',
});

@Type('Notification', 'A message for the student.')
export class NotificationType {
  @Required(() => ID, 'Its id.') id!: number;
  @Required(() => NotificationKind, 'What it is about.') kind!: NotificationKind;
  @Required(() => String, 'In plain words.') message!: string;
  @Required(() => Moment, 'When it was recorded.') createdOn!: Date;
  @Optional(() => Moment, 'When it was first marked as read.') readOn!: Date | null;
}

export const NotificationConnection = connectionOf('Notification', NotificationType);

@Type('AssessmentUpdate', "A change of an assessment's status.")
export class AssessmentUpdateType {
  @Required(() => String, CURSOR) cursor!: string;
  @Required(() => AssessmentEventType, 'The change, as it happened.') event!: unknown;
}

@Type('ApplicationUpdate', "A change of an application's status or problem.")
export class ApplicationUpdateType {
  @Required(() => String, CURSOR) cursor!: string;
}

@Type('NotificationUpdate', 'A new notification.')
export class NotificationUpdateType {
  @Required(() => String, CURSOR) cursor!: string;
  @Required(() => NotificationType, 'The notification.') notification!: unknown;
}
