import { ArgsType, Field, ID, Int, ObjectType, registerEnumType } from 'type-graphql';
import { TaskChange } from '../entities/task.js';
import { TaskAudience } from '../workflow-contract/task-audience.js';
import { connectionOf } from './connections.js';
import { Moment } from './scalars.js';

export enum TaskStatus {
  OPEN = 'OPEN',
  ANSWERED = 'ANSWERED',
  WITHDRAWN = 'WITHDRAWN',
}

const WITHDRAWN = { description: 'It closed with no answer: the workflow ended or went on.' };

registerEnumType(TaskStatus, {
  name: 'TaskStatus',
  description: 'Where a task stands.',
  valuesConfig: {
    OPEN: { description: 'It waits for an answer.' },
    ANSWERED: { description: 'It has its answer.' },
    WITHDRAWN,
  },
});

registerEnumType(TaskAudience, {
  name: 'TaskAudience',
  description: 'Who may answer a task.',
  valuesConfig: {
    STUDENT: { description: 'The applicant.' },
    INSTITUTION: { description: "Staff of the offering's location." },
    MINISTRY: { description: 'Staff of the ministry.' },
  },
});

registerEnumType(TaskChange, {
  name: 'TaskChange',
  description: 'What happened to a task.',
  valuesConfig: {
    OPENED: { description: 'A workflow reached it.' },
    CLAIMED: { description: 'Someone took it on.' },
    RELEASED: { description: 'Anyone in its audience may take it on again.' },
    ANSWERED: { description: 'It got its answer.' },
    WITHDRAWN,
  },
});

@ObjectType('Task', { description: 'A question from a workflow to a person.' })
export class TaskType {
  @Field(() => ID, { description: 'Its id.', simple: true })
  id!: number;

  @Field(() => String, { description: 'Its name in the model.', simple: true })
  name!: string;

  @Field(() => TaskAudience, { description: 'Who may answer it.', simple: true })
  audience!: TaskAudience;

  @Field(() => String, {
    nullable: true,
    description: 'The subject of whoever has claimed it, or was given it by the model.',
    simple: true,
  })
  assignee!: string | null;

  @Field(() => Int, { description: 'From 0 to 100; the highest comes first.', simple: true })
  priority!: number;

  @Field(() => Moment, { nullable: true, description: 'After this it is overdue.', simple: true })
  dueOn!: Date | null;

  @Field(() => Moment, { nullable: true, description: 'When to look at it.', simple: true })
  followUpOn!: Date | null;

  @Field(() => Moment, { description: 'When the workflow reached it.', simple: true })
  openedOn!: Date;

  @Field(() => Moment, {
    nullable: true,
    description: 'When it was answered or withdrawn.',
    simple: true,
  })
  closedOn!: Date | null;

  @Field(() => String, {
    nullable: true,
    description: 'The subject of whoever answered.',
    simple: true,
  })
  answeredBy!: string | null;
}

export const TaskConnection = connectionOf('Task', TaskType);

@ArgsType()
export class TaskFilterArgs {
  @Field(() => ID, { nullable: true, description: 'Of this application.' })
  applicationId?: string | null;

  @Field(() => TaskAudience, {
    nullable: true,
    description: 'For this audience. The ministry may look at any; without this it gets its own.',
  })
  audience?: TaskAudience | null;

  @Field(() => String, { nullable: true, description: 'Claimed by this subject.' })
  assignee?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'Claimed by anyone, or by nobody.' })
  claimed?: boolean | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Past its due date, or not. Overdue tasks are listed by that date.',
  })
  overdue?: boolean | null;
}

@ObjectType('TaskUpdate', { description: 'A change of a task.' })
export class TaskUpdateType {
  @Field(() => String, {
    description: 'Pass as `after` to resume, on any node, with nothing missed.',
    simple: true,
  })
  cursor!: string;
}
