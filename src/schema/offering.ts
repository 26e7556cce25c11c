import { Field, ID, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';
import { OfferingChangeStatus } from '../entities/offering-change.js';
import { Fate } from '../offerings/fates.js';
import type { JsonObject } from '../values/json.js';
import { connectionOf } from './connections.js';
import { Day, JsonObjectScalar, Moment } from './scalars.js';

registerEnumType(OfferingChangeStatus, {
  name: 'OfferingChangeStatus',
  description: 'Where a requested change stands.',
  valuesConfig: {
    PENDING: { description: 'The ministry has yet to decide.' },
    APPROVED: { description: 'The offering has the new terms.' },
    DECLINED: { description: 'The offering keeps its terms.' },
    WITHDRAWN: { description: 'The school took it back before it was decided.' },
  },
});

registerEnumType(Fate, {
  name: 'Fate',
  description: 'What approving an offering change does to an application.',
  valuesConfig: {
    REASSESS: { description: 'It is Completed, and is reassessed on the new terms.' },
    CANCEL: { description: 'It is not Completed yet, and is cancelled.' },
  },
});

@ObjectType('Offering', {
  description: "A term of a program at a school's location.",
  simpleResolvers: true,
})
export class OfferingType {
  @Field(() => ID, { description: 'Its id.' })
  id!: number;

  @Field(() => String, { description: 'What the school calls it.' })
  name!: string;

  @Field(() => String, { description: "The school's location." })
  locationCode!: string;

  @Field(() => String, { description: 'The year whose policy assesses it.' })
  programYear!: string;

  @Field(() => Day, { description: 'The first day of studies.' })
  studyStartDate!: string;

  @Field(() => Day, { description: 'The last day of studies.' })
  studyEndDate!: string;

  @Field(() => Int, { description: 'Tuition, in cents.' })
  tuitionCents!: number;

  @Field(() => JsonObjectScalar, {
    nullable: true,
    description: "The school's further data. The policy reads it as offering.data.",
  })
  data!: JsonObject | null;
}

export const OfferingConnection = connectionOf('Offering', OfferingType);

@InputType('OfferingInput', { description: 'A new offering.' })
export class OfferingInput {
  @Field(() => String, { description: 'What the school calls it.' })
  name!: string;

  @Field(() => String, { description: "The school's location." })
  locationCode!: string;

  @Field(() => String, { description: 'The year whose policy assesses it.' })
  programYear!: string;

  @Field(() => Day, { description: 'The first day of studies.' })
  studyStartDate!: string;

  @Field(() => Day, { description: 'The last day of studies; not before the first.' })
  studyEndDate!: string;

  @Field(() => Int, { description: 'Tuition, in cents; not negative.' })
  tuitionCents!: number;

  @Field(() => JsonObjectScalar, {
    nullable: true,
    description: "The school's further data. The policy reads it as offering.data.",
  })
  data?: JsonObject | null;
}

@InputType('OfferingChangeInput', {
  description: 'New terms for an offering. What is left out stays as it is.',
})
export class OfferingChangeInput {
  @Field(() => String, { nullable: true, description: 'The new name.' })
  name?: string | null;

  @Field(() => Day, { nullable: true, description: 'The new first day of studies.' })
  studyStartDate?: string | null;

  @Field(() => Day, { nullable: true, description: 'The new last day of studies.' })
  studyEndDate?: string | null;

  @Field(() => Int, { nullable: true, description: 'The new tuition, in cents.' })
  tuitionCents?: number | null;

  @Field(() => JsonObjectScalar, {
    nullable: true,
    description: "All of the school's further data.",
  })
  data?: JsonObject | null;
}

@ObjectType('OfferingTerms', { description: 'What an offering was.', simpleResolvers: true })
class OfferingTermsType {
  @Field(() => String, { description: 'Its name.' })
  name!: string;

  @Field(() => Day, { description: 'The first day.' })
  studyStartDate!: string;

  @Field(() => Day, { description: 'The last day.' })
  studyEndDate!: string;

  @Field(() => Int, { description: 'The tuition, in cents.' })
  tuitionCents!: number;

  @Field(() => JsonObjectScalar, { nullable: true, description: "The school's further data." })
  data!: JsonObject | null;
}

@ObjectType('OfferingChange', {
  description: "A school's request for new terms, which the ministry decides.",
  simpleResolvers: true,
})
export class OfferingChangeType {
  @Field(() => ID, { description: 'Its id.' })
  id!: number;

  @Field(() => OfferingChangeStatus, { description: 'Where it stands.' })
  status!: OfferingChangeStatus;

  @Field(() => String, { description: 'The name asked for.' })
  name!: string;

  @Field(() => Day, { description: 'The first day asked for.' })
  studyStartDate!: string;

  @Field(() => Day, { description: 'The last day asked for.' })
  studyEndDate!: string;

  @Field(() => Int, { description: 'The tuition asked for, in cents.' })
  tuitionCents!: number;

  @Field(() => OfferingTermsType, {
    nullable: true,
    description: 'The terms when it was asked for. Null if an earlier version did not keep them.',
  })
  termsBefore!: OfferingTermsType | null;

  @Field(() => String, { description: 'Why the school asks.' })
  reason!: string;

  @Field(() => Moment, { description: 'When it asked.' })
  requestedOn!: Date;

  @Field(() => Moment, { nullable: true, description: 'When the ministry decided.' })
  decidedOn!: Date | null;

  @Field(() => String, {
    nullable: true,
    description: 'Why the ministry decided so, for the school to read.',
  })
  decisionReason!: string | null;

  @Field(() => JsonObjectScalar, { nullable: true, description: 'The further data asked for.' })
  data!: JsonObject | null;
}

export const OfferingChangeConnection = connectionOf('OfferingChange', OfferingChangeType);

@ObjectType('ApplicationFate', {
  description: 'One application in the preview of an offering change.',
  simpleResolvers: true,
})
export class ApplicationFateType {}

export const ApplicationFateConnection = connectionOf('ApplicationFate', ApplicationFateType);

@ObjectType('FateCounts', {
  description: 'How many applications an approval would touch.',
  simpleResolvers: true,
})
export class FateCountsType {
  @Field(() => Int, { description: 'Those that would be reassessed.' })
  reassess!: number;

  @Field(() => Int, { description: 'Those that would be cancelled.' })
  cancel!: number;
}
