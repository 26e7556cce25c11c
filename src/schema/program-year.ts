import { Field, InputType, ObjectType } from 'type-graphql';
import type { JsonObject } from '../values/json.js';
import { Day, JsonObjectScalar } from './scalars.js';

@ObjectType('ProgramYear', {
  description: 'How a year is run. It is no part of a release.',
  simpleResolvers: true,
})
export class ProgramYearType {
  @Field(() => String, { description: 'Its name.' })
  programYear!: string;

  @Field(() => JsonObjectScalar, {
    nullable: true,
    description: "The JSON Schema that an offering's `data` must meet.",
  })
  offeringSchema!: JsonObject | null;

  @Field(() => Day, {
    nullable: true,
    description: 'The first day on which an offering may start.',
  })
  studyStartsFrom!: string | null;

  @Field(() => Day, { nullable: true, description: 'The last day on which an offering may start.' })
  studyStartsUntil!: string | null;

  @Field(() => Boolean, {
    description: 'Whether a student must have given a SIN to accept an award.',
  })
  requiresSin!: boolean;

  @Field(() => Boolean, {
    description: 'Whether a student may accept awards for the same days, if both years allow it.',
  })
  allowsOverlap!: boolean;
}

@InputType('ProgramYearInput', { description: 'What is left out stays as it was.' })
export class ProgramYearInput {
  @Field(() => Boolean, {
    nullable: true,
    description: 'A closed year takes no new offering or application. All else goes on.',
  })
  isOpen?: boolean | null;

  @Field(() => Day, { nullable: true, description: 'Null removes the bound.' })
  studyStartsFrom?: string | null;

  @Field(() => Day, { nullable: true, description: 'Null removes the bound.' })
  studyStartsUntil?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Without a SIN, one person can be paid under two sign-ins.',
  })
  requiresSin?: boolean | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'For a year whose students may study in two programs at once.',
  })
  allowsOverlap?: boolean | null;
}
