import { ID } from 'type-graphql';
import { ApplicationAction } from '../applications/rules.js';
import { ApplicationStatus } from '../entities/application.js';
import type { JsonObject } from '../json.js';
import { connectionOf } from './connections.js';
import { describeEnum, Input, Optional, Required, Type } from './decorators.js';
import { JsonObjectScalar, Moment } from './scalars.js';

describeEnum(ApplicationStatus, 'ApplicationStatus', 'Where an application stands.', {
  SUBMITTED: 'No assessment has begun.',
  IN_PROGRESS: 'The award is being worked out.',
  ASSESSMENT: 'The award is ready for the student to accept.',
  ENROLMENT: 'The student accepted; the school has yet to confirm enrolment.',
  COMPLETED: 'The school confirmed enrolment. It can still be reassessed.',
  CANCELLED: 'Cancelled for good; it has no award.',
});

describeEnum(ApplicationAction, 'ApplicationAction', 'Something to do to an application.', {
  EDIT: '`editApplication`',
  CANCEL: '`cancelApplication`',
  ACCEPT: '`acceptAssessment`',
  APPEAL: '`requestAppeal`',
  CONFIRM_ENROLMENT: '`confirmEnrolment`',
  REPORT_STANDING: '`reportScholasticStanding`',
  REVERSE_STANDING: '`reverseScholasticStanding`',
  REASSESS: '`reassessApplication`',
});

@Type('Application', "A student's request for aid for one offering.")
export class ApplicationType {
  @Required(() => ID, 'Its id.') id!: number;
  @Required(() => ApplicationStatus, 'Where it stands.') status!: ApplicationStatus;
  @Required(() => Moment, 'When the status last changed.') statusUpdatedOn!: Date;
  @Required(() => Moment, 'When it was submitted.') submittedOn!: Date;
}

export const ApplicationConnection = connectionOf('Application', ApplicationType);

@Input('ApplicationInput', 'A new application.')
export class ApplicationInput {
  @Required(() => ID, 'The offering to be funded.') offeringId!: string;
  @Optional(() => String, 'Write-only; used to match lines of a withdrawal file.')
  sin?: string | null;
  @Required(
    () => JsonObjectScalar,
    "The student's answers. The example policy needs only `incomeCents`.",
  )
  data!: JsonObject;
}

@Input('ApplicationFilter', 'An application must match everything that is given.')
export class ApplicationFilter {
  @Optional(() => ApplicationStatus, 'With this status.') status?: ApplicationStatus | null;
  @Optional(() => ID, 'For this offering.') offeringId?: string | null;
  @Optional(() => String, 'At this location.') locationCode?: string | null;
}
