import { Field, ID, ObjectType, registerEnumType } from 'type-graphql';
import { AppealStatus } from '../entities/appeal.js';
import { connectionOf } from './connections.js';
import { Moment } from './scalars.js';

registerEnumType(AppealStatus, {
  name: 'AppealStatus',
  description: 'Where an appeal stands.',
  valuesConfig: {
    PENDING: { description: 'The ministry has yet to decide.' },
    APPROVED: {
      description:
        'Its answers apply to every later assessment, unless a later approval replaces them.',
    },
    DECLINED: { description: 'It changes nothing.' },
    CLOSED: { description: 'The application was edited or cancelled before the decision.' },
    REVERSED: { description: 'It was approved, and the ministry has undone that.' },
    RETIRED: {
      description: 'It was approved, but the student has since edited every answer that it names.',
    },
  },
});

@ObjectType('Appeal', {
  description: "A student's request to replace some answers, or to have the award looked at again.",
  simpleResolvers: true,
})
export class AppealType {
  @Field(() => ID, { description: 'Its id.' })
  id!: number;

  @Field(() => AppealStatus, { description: 'Where it stands.' })
  status!: AppealStatus;

  @Field(() => Moment, { description: 'When the student asked.' })
  requestedOn!: Date;

  @Field(() => Moment, { nullable: true, description: 'When it was decided or closed.' })
  decidedOn!: Date | null;

  @Field(() => String, {
    nullable: true,
    description: 'Why the ministry decided so, for the student to read.',
  })
  decisionReason!: string | null;

  @Field(() => [String], {
    description: 'The answers to which it no longer applies, because they were edited.',
  })
  retiredAnswers!: string[];

  @Field(() => Moment, { nullable: true, description: 'When its approval was reversed.' })
  reversedOn!: Date | null;
}

export const AppealConnection = connectionOf('Appeal', AppealType);
