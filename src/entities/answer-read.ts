import { BigIntType, Entity, PrimaryKey, Property } from '@mikro-orm/core';

export enum AnswerKind {
  ANSWERS = 'ANSWERS',
  FACTS = 'FACTS',
  APPEAL = 'APPEAL',
  EXPLANATION = 'EXPLANATION',
  TASK = 'TASK',
  HISTORY = 'HISTORY',
}

/** It names the application and not the student, so an erasure leaves it nothing to give away. */
@Entity({ tableName: 'answer_reads' })
export class AnswerRead {
  @PrimaryKey({ type: new BigIntType('number') }) id!: number;
  @Property({ type: new BigIntType('number') }) applicationId!: number;
  @Property({ type: 'datetime' }) at!: Date;
  @Property({ type: 'text' }) reader!: string;
  @Property({ type: 'text' }) kind!: AnswerKind;
}
