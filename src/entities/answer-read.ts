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

/** Notes that someone read a student's answers. It names the student only by ids, so it needs no erasing. */
@Entity({ tableName: 'answer_reads' })
export class AnswerRead {
  @PrimaryKey({ type: new BigIntType('number') }) id!: number;
  /** One of these three ids says what was read. */
  @Property({ type: new BigIntType('number'), nullable: true }) applicationId!: number | null;
  @Property({ type: new BigIntType('number'), nullable: true }) messageId!: number | null;
  @Property({ type: new BigIntType('number'), nullable: true }) studentId!: number | null;
  @Property({ type: 'datetime' }) at!: Date;
  @Property({ type: 'text' }) reader!: string;
  @Property({ type: 'text' }) kind!: AnswerKind;
}
