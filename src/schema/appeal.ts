import { ID } from 'type-graphql';
import { AppealStatus } from '../entities/appeal.js';
import { connectionOf } from './connections.js';
import { describeEnum, Optional, Required, Type } from './decorators.js';
import { Moment } from './scalars.js';

describeEnum(AppealStatus, 'AppealStatus', 'Where an appeal stands.', {
  PENDING: 'The ministry has yet to decide.',
  APPROVED: 'Its answers apply to every later assessment, unless a later approval replaces them.',
  DECLINED: 'It changes nothing.',
  CLOSED: 'The application was edited or cancelled before the decision.',
  RETIRED: 'It was approved, but the student has since edited every answer that it names.',
});

@Type('Appeal', "A student's request to replace some answers.")
export class AppealType {
  @Required(() => ID, 'Its id.') id!: number;
  @Required(() => AppealStatus, 'Where it stands.') status!: AppealStatus;
  @Required(() => String, "The student's reason.") reason!: string;
  @Required(() => Moment, 'When the student asked.') requestedOn!: Date;
  @Optional(() => Moment, 'When it was decided or closed.') decidedOn!: Date | null;
  @Required(() => [String], 'The answers to which it no longer applies, because they were edited.')
  retiredAnswers!: string[];
}

export const AppealConnection = connectionOf('Appeal', AppealType);
