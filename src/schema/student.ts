import { ArgsType, Field, ID, Int, ObjectType, registerEnumType } from 'type-graphql';
import { FactScope } from '../entities/facts.js';
import { SinReview } from '../students/student.js';
import type { Json, JsonObject } from '../values/json.js';
import { LineMessageType } from './import.js';
import { connectionOf } from './connections.js';
import { JsonObjectScalar, JsonScalar } from './scalars.js';

registerEnumType(FactScope, {
  name: 'FactScope',
  description: 'What a fact belongs to. Where several have one name, a policy reads the narrowest.',
  valuesConfig: {
    APPLICATION: { description: 'One application.' },
    YEAR: { description: "Each of the student's applications in one program year." },
    STUDENT: { description: "Each of the student's applications, in every year." },
  },
});

registerEnumType(SinReview, {
  name: 'SinReview',
  description: "Why the ministry must look at a student's SIN.",
  valuesConfig: {
    HELD: {
      description:
        "It was already another student's. Nothing of theirs is assessed or accepted meanwhile.",
    },
    LISTED: {
      description:
        'An upgrade found that it is also that of another student. They are not put on hold.',
    },
  },
});

@ObjectType('Student', {
  description: 'One person. A student reads their own, without facts.',
  simpleResolvers: true,
})
export class StudentType {
  @Field(() => ID, { description: 'Its id. Of students who are merged, one id stays.' })
  id!: number;

  @Field(() => [String], { description: 'Every sign-in of this person.' })
  subjects!: string[];

  @Field(() => SinReview, {
    nullable: true,
    description: 'Set while the ministry must look at their SIN.',
  })
  sinReview!: SinReview | null;
}

export const StudentConnection = connectionOf('Student', StudentType);

@ObjectType('Fact', { description: 'One fact, and where it is kept.', simpleResolvers: true })
export class FactType {
  @Field(() => String, { description: 'Its name.' })
  name!: string;

  @Field(() => JsonScalar, { nullable: true, description: 'Its value.' })
  value!: Json;

  @Field(() => FactScope, { description: 'What it belongs to.' })
  scope!: FactScope;

  @Field(() => String, { nullable: true, description: 'The year, for a fact of a year.' })
  programYear?: string | null;
}

@ObjectType('Overlap', {
  description: "Two of a student's accepted awards that are for some of the same days.",
})
export class OverlapType {}

@ObjectType('RepeatedErasures', {
  description: 'What came of a list of erasures.',
  simpleResolvers: true,
})
export class RepeatedErasuresType {
  @Field(() => Int, { description: 'How many students were erased again.' })
  erasedCount!: number;

  @Field(() => [LineMessageType], {
    description: 'Those who cannot be erased yet. Send the list again later.',
  })
  refusals!: LineMessageType[];
}

@ArgsType()
export class StudentFactsArgs {
  @Field(() => String, { nullable: true, description: 'One of their subjects, or their `handle`.' })
  subject?: string | null;

  @Field(() => String, { nullable: true, description: 'Their SIN.' })
  sin?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'Needed with a SIN that no student has yet.',
  })
  name?: string | null;

  @Field(() => String, { nullable: true, description: 'The year that the facts belong to.' })
  programYear?: string | null;

  @Field(() => JsonObjectScalar, {
    description: 'They are merged by top-level name, and null removes one.',
  })
  facts!: JsonObject;
}
