import { BigIntType, Entity, PrimaryKey, Property } from '@mikro-orm/core';
import type { JsonObject } from '../values/json.js';
import type { TaskAudience } from '../workflow-contract/task-audience.js';

export enum TaskChange {
  OPENED = 'OPENED',
  CLAIMED = 'CLAIMED',
  RELEASED = 'RELEASED',
  ANSWERED = 'ANSWERED',
  WITHDRAWN = 'WITHDRAWN',
}

/** `dueRank` orders tasks by the minute in which they are due, and then by id. One minute adds this much. */
export const DUE_RANK_STEP = 2 ** 27;

/** A question that a workflow has put to a person. One that closed with no answer was withdrawn. */
@Entity({ tableName: 'tasks' })
export class Task {
  @PrimaryKey({ type: new BigIntType('number') }) id!: number;
  @Property({ type: 'text' }) engineKey!: string;
  @Property({ type: new BigIntType('number') }) assessmentId!: number;
  @Property({ type: new BigIntType('number') }) applicationId!: number;
  @Property({ type: 'text' }) student!: string;
  @Property({ type: 'text' }) locationCode!: string;
  @Property({ type: 'text' }) audience!: TaskAudience;
  @Property({ type: 'text' }) elementId!: string;
  @Property({ type: 'text' }) name!: string;
  @Property({ type: 'text', nullable: true }) formId!: string | null;
  @Property({ type: 'json', columnType: 'json', lazy: true }) variables?: JsonObject;
  @Property({ type: 'string[]' }) candidateGroups!: string[];
  @Property({ type: 'text', nullable: true }) assignee!: string | null;
  @Property({ type: 'integer' }) priority!: number;
  @Property({ type: 'datetime', nullable: true }) dueOn!: Date | null;
  @Property({ type: 'datetime', nullable: true }) followUpOn!: Date | null;
  @Property({ type: 'datetime' }) openedOn!: Date;
  @Property({ type: 'datetime', nullable: true }) closedOn!: Date | null;
  @Property({ type: 'text', nullable: true }) answeredBy!: string | null;
  @Property({ type: 'json', columnType: 'json', nullable: true, lazy: true })
  answer?: JsonObject | null;
  /** The earlier task whose answer was reused for this one, so that nobody was asked. */
  @Property({ type: new BigIntType('number'), nullable: true }) reusedTaskId!: number | null;
  @Property({ type: new BigIntType('number') }) rank!: number;
  @Property({ type: new BigIntType('number') }) dueRank!: number;
}

/** One thing that a running assessment waits for. It is a view, of open tasks and other waits. */
@Entity({ tableName: 'assessment_waits', readonly: true })
export class AssessmentWait {
  @PrimaryKey({ type: new BigIntType('number') }) assessmentId!: number;
  @PrimaryKey({ type: 'text' }) waitKey!: string;
  @Property({ type: 'text' }) kind!: 'task' | 'message' | 'timer' | 'job';
  @Property({ type: 'text' }) elementId!: string;
  @Property({ type: 'text', nullable: true }) name!: string | null;
  @Property({ type: 'text', nullable: true }) correlationKey!: string | null;
  @Property({ type: 'datetime', nullable: true }) dueOn!: Date | null;
  @Property({ type: 'datetime' }) since!: Date;
  @Property({ type: 'text', nullable: true }) audience!: TaskAudience | null;
}
