import { Field, ID, InputType, ObjectType, registerEnumType } from 'type-graphql';
import { ApplicationStatus } from '../entities/application.js';
import type { JsonObject } from '../values/json.js';
import { connectionOf } from './connections.js';
import { JsonObjectScalar, Moment } from './scalars.js';

registerEnumType(ApplicationStatus, {
  name: 'ApplicationStatus',
  description: 'Where an application stands.',
  valuesConfig: {
    SUBMITTED: { description: 'No assessment has begun.' },
    IN_PROGRESS: { description: 'The award is being worked out.' },
    ASSESSMENT: {
      description: 'The result is ready: an award for the student to accept, or a `declineReason`.',
    },
    ENROLMENT: { description: 'The student accepted; the school has yet to confirm enrolment.' },
    COMPLETED: { description: 'The school confirmed enrolment. It can still be reassessed.' },
    CANCELLED: { description: 'Cancelled for good; it has no award.' },
  },
});

@ObjectType('Application', {
  description: "A student's request for aid for one offering.",
  simpleResolvers: true,
})
export class ApplicationType {
  @Field(() => String, {
    nullable: true,
    description: 'Its number in the system that it was imported from.',
    simple: true,
  })
  oldNumber!: string | null;

  @Field(() => ID, { description: 'Its id.' })
  id!: number;

  @Field(() => ApplicationStatus, { description: 'Where it stands.' })
  status!: ApplicationStatus;

  @Field(() => Moment, { description: 'When the status last changed.' })
  statusUpdatedOn!: Date;

  @Field(() => Moment, { description: 'When it was submitted.' })
  submittedOn!: Date;

  @Field(() => Moment, { nullable: true, description: "When the student's data was erased." })
  erasedOn!: Date | null;
}

export const ApplicationConnection = connectionOf('Application', ApplicationType);

@InputType('ApplicationInput', { description: 'A new application.' })
export class ApplicationInput {
  @Field(() => ID, { description: 'The offering to be funded.' })
  offeringId!: string;

  @Field(() => String, {
    nullable: true,
    description:
      "The student's own, which they need give only once, here or with `setSin`. It is stored encrypted.",
  })
  sin?: string | null;

  @Field(() => String, { nullable: true, description: "The school's number for the student." })
  studentNumber?: string | null;

  @Field(() => JsonObjectScalar, {
    description: "The student's answers, which must meet the offering's `answersSchema`.",
  })
  data!: JsonObject;
}

@InputType('ApplicationFilter', {
  description: 'An application must match everything that is given.',
})
export class ApplicationFilter {
  @Field(() => ApplicationStatus, { nullable: true, description: 'With this status.' })
  status?: ApplicationStatus | null;

  @Field(() => ID, { nullable: true, description: 'For this offering.' })
  offeringId?: string | null;

  @Field(() => String, { nullable: true, description: 'At this location.' })
  locationCode?: string | null;

  @Field(() => String, {
    nullable: true,
    description:
      "With this student number, or with a word that starts with each of these in the student's name. Case, accents and punctuation do not matter, nor the order of a name's words.",
  })
  applicant?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'Ministry: of the student with this subject.',
  })
  student?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Ministry: only live ones whose student has another for the same offering.',
  })
  duplicatesOnly?: boolean | null;
}
