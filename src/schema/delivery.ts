import { Field, Float, ID, Int, ObjectType, registerEnumType } from 'type-graphql';
import { AwardChangeKind } from '../entities/award-change.js';
import type { JsonObject } from '../values/json.js';
import { connectionOf } from './connections.js';
import { JsonObjectScalar, Moment } from './scalars.js';

registerEnumType(AwardChangeKind, {
  name: 'AwardChangeKind',
  description: 'What happened to an award.',
  valuesConfig: {
    CHANGED: { description: 'It was made, became different, or went with its application.' },
    ACCEPTED: { description: 'The student accepted it.' },
    CONFIRMED: { description: 'The school confirmed the enrolment.' },
    STANDING: {
      description: 'A standing was reported or reversed, whether or not the award changed.',
    },
  },
});

@ObjectType('AwardChange', { description: 'One entry in the record of awards.' })
export class AwardChangeType {
  @Field(() => ID, {
    description: "The same however often it is delivered. An application's ids rise.",
    simple: true,
  })
  id!: string;

  @Field(() => String, { description: 'Pass as `after` for what follows it.', simple: true })
  cursor!: string;

  @Field(() => AwardChangeKind, { description: 'What happened.', simple: true })
  kind!: AwardChangeKind;

  @Field(() => Moment, { description: 'When it happened.', simple: true })
  at!: Date;

  @Field(() => ID, { description: 'The application.', simple: true })
  applicationId!: string;

  @Field(() => String, { description: "The application's number.", simple: true })
  applicationNumber!: string;

  @Field(() => String, {
    nullable: true,
    description: 'Its number in the system that it was imported from.',
    simple: true,
  })
  oldNumber!: string | null;

  @Field(() => String, { description: "The subject of the student's token.", simple: true })
  student!: string;

  @Field(() => String, { description: "The school's location.", simple: true })
  locationCode!: string;

  @Field(() => ID, {
    nullable: true,
    description: 'The assessment whose result `after` is.',
    simple: true,
  })
  assessmentId!: string | null;

  @Field(() => String, {
    description:
      "That assessment's trigger, a standing's kind, or `CANCELLATION`, `VOID`, `ENROLMENT_DECLINED`, `ACCEPTANCE`, `CONFIRMATION` or `STANDING_REVERSAL`.",
    simple: true,
  })
  cause!: string;

  @Field(() => String, { description: "The offering's program year.", simple: true })
  programYear!: string;

  @Field(() => ID, { description: 'The offering.', simple: true })
  offeringId!: string;

  @Field(() => JsonObjectScalar, {
    nullable: true,
    description: 'For STANDING: the `kind` and `endDate` of the one that was reported or reversed.',
    simple: true,
  })
  standing!: JsonObject | null;
}

export const AwardChangeConnection = connectionOf('AwardChange', AwardChangeType);

@ObjectType('Delivery', {
  description: 'A delivery channel that has been switched on.',
  simpleResolvers: true,
})
export class DeliveryType {
  @Field(() => String, { description: '`webhook` or `mail`.' })
  channel!: string;

  @Field(() => Boolean, { description: 'Whether a live node is serving it.' })
  running!: boolean;

  @Field(() => Float, { description: 'The age of the oldest thing that it has yet to send.' })
  lagSeconds!: number;

  @Field(() => Int, { description: 'E-mails that have failed, and will be tried again.' })
  refusedCount!: number;

  @Field(() => Moment, { nullable: true, description: 'When it last sent something.' })
  deliveredOn!: Date | null;

  @Field(() => Moment, { nullable: true, description: 'Set while nothing gets through.' })
  failingSince!: Date | null;

  @Field(() => String, {
    nullable: true,
    description: 'The latest failure, even if it has passed.',
  })
  lastError!: string | null;
}
