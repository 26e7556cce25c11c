import { BigIntType, Entity, PrimaryKey, Property } from '@mikro-orm/core';

export enum AnswerKind {
  ANSWERS = 'ANSWERS',
  FACTS = 'FACTS',
  APPEAL = 'APPEAL',
  EXPLANATION = 'EXPLANATION',
  TASK = 'TASK',
  HISTORY = 'HISTORY',
  MESSAGE = 'MESSAGE',
}

/** It names nobody by their subject but the reader, so an erasure leaves it nothing to give away. */
@Entity({ tableName: 'answer_reads' })
export class AnswerRead {
  @PrimaryKey({ type: new BigIntType('number') }) id!: number;
  /** A read is of one of these three. */
  @Property({ type: new BigIntType('number'), nullable: true }) applicationId!: number | null;
  @Property({ type: new BigIntType('number'), nullable: true }) messageId!: number | null;
  @Property({ type: new BigIntType('number'), nullable: true }) studentId!: number | null;
  @Property({ type: 'datetime' }) at!: Date;
  @Property({ type: 'text' }) reader!: string;
  @Property({ type: 'text' }) kind!: AnswerKind;
}
