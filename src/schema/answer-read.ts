import { Field, ID, InputType, ObjectType, registerEnumType } from 'type-graphql';
import { AnswerKind } from '../entities/answer-read.js';
import { connectionOf } from './connections.js';
import { Moment } from './scalars.js';

registerEnumType(AnswerKind, {
  name: 'AnswerKind',
  description: "A place where a student's answers can be read.",
  valuesConfig: {
    ANSWERS: { description: 'The `data` of the application or of an assessment.' },
    FACTS: { description: "The application's `facts`." },
    APPEAL: { description: "An appeal's `data` or `reason`." },
    EXPLANATION: { description: 'An explanation, also in a preview or saved as a test case.' },
    TASK: { description: "A task's inputs or answer." },
    HISTORY: { description: "The application's history, which has the reasons for appeals." },
    MESSAGE: { description: "An expired message's `variables`." },
  },
});

@ObjectType('AnswerRead', {
  description:
    "Someone read a student's answers. Repeats within the same five minutes are left out.",
  simpleResolvers: true,
})
export class AnswerReadType {
  @Field(() => ID, { description: 'Its id.' })
  id!: number;

  @Field(() => Moment, { description: 'When.' })
  at!: Date;

  @Field(() => String, { description: "Who: the token's subject." })
  reader!: string;

  @Field(() => AnswerKind, { description: 'What they read.' })
  kind!: AnswerKind;

  @Field(() => ID, {
    nullable: true,
    description: 'The expired message, if that is what they read.',
  })
  messageId!: number | null;
}

export const AnswerReadConnection = connectionOf('AnswerRead', AnswerReadType);

@InputType('AnswerReadFilter', { description: 'A read must match everything that is given.' })
export class AnswerReadFilter {
  @Field(() => ID, { nullable: true, description: 'Of this application.' })
  applicationId?: string | null;

  @Field(() => String, { nullable: true, description: 'Of the student with this subject.' })
  student?: string | null;

  @Field(() => String, { nullable: true, description: 'By this subject.' })
  reader?: string | null;

  @Field(() => AnswerKind, { nullable: true, description: 'Of this kind.' })
  kind?: AnswerKind | null;

  @Field(() => Moment, { nullable: true, description: 'At this time or later.' })
  since?: Date | null;

  @Field(() => Moment, { nullable: true, description: 'Before this time.' })
  before?: Date | null;
}
