import { Field, ID, ObjectType, registerEnumType } from 'type-graphql';
import { StandingKind } from '../entities/scholastic-standing.js';
import { Day, Moment } from './scalars.js';

registerEnumType(StandingKind, {
  name: 'StandingKind',
  description: 'How the studies ended.',
  valuesConfig: {
    WITHDREW: { description: 'The student withdrew. Reassesses on the end date.' },
    TRANSFERRED: {
      description: 'The student moved to another school. Reassesses on the end date.',
    },
    COMPLETED_EARLY: { description: 'The student finished early. Reassesses on the end date.' },
    DID_NOT_COMPLETE: {
      description: 'The student stayed but did not complete. Recorded and notified only.',
    },
  },
});

@ObjectType('ScholasticStanding', {
  description: "A school's report on how a student's studies ended.",
  simpleResolvers: true,
})
export class StandingType {
  @Field(() => ID, { description: 'Its id.' })
  id!: number;

  @Field(() => StandingKind, { description: 'What was reported.' })
  kind!: StandingKind;

  @Field(() => Day, {
    nullable: true,
    description: 'The last day of studies; null for DID_NOT_COMPLETE.',
  })
  endDate!: string | null;

  @Field(() => Moment, { description: 'When it was reported.' })
  reportedOn!: Date;

  @Field(() => Moment, { nullable: true, description: 'When the ministry reversed it.' })
  reversedOn!: Date | null;
}
