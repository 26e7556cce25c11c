import { Field, Int, ObjectType, registerEnumType } from 'type-graphql';
import { TaskAudience } from '../workflow-contract/task-audience.js';
import { Moment } from './scalars.js';

enum WaitKind {
  TASK = 'task',
  MESSAGE = 'message',
  SIGNAL = 'signal',
  JOB = 'job',
  TIMER = 'timer',
}

registerEnumType(WaitKind, {
  name: 'WaitKind',
  description: 'What a workflow can wait for.',
  valuesConfig: {
    TASK: { description: 'A person.' },
    MESSAGE: { description: 'A message from another system.' },
    SIGNAL: { description: 'A signal from another process or system.' },
    JOB: { description: 'An outside worker.' },
    TIMER: { description: 'A time, which may be the deadline of another wait.' },
  },
});

@ObjectType('OutsideWait', {
  description: 'Something outside the service that a running assessment waits for.',
})
export class OutsideWaitType {
  @Field(() => WaitKind, { description: 'What kind of thing.', simple: true })
  kind!: WaitKind;

  @Field(() => TaskAudience, { nullable: true, description: 'For a task: whom.', simple: true })
  audience!: TaskAudience | null;

  @Field(() => Moment, { description: 'When the wait began.', simple: true })
  since!: Date;
}

@ObjectType('WaitingStep', {
  description: 'An element at which assessments wait.',
  simpleResolvers: true,
})
export class WaitingStepType {
  @Field(() => WaitKind, { description: 'What they wait for.' })
  kind!: WaitKind;

  @Field(() => String, { description: "Pass as the filter's `waitingAt`." })
  elementId!: string;

  @Field(() => String, {
    nullable: true,
    description: "The task's, message's or signal's name, or the job's type.",
  })
  name!: string | null;

  @Field(() => Int, { description: 'How many wait there.' })
  assessmentCount!: number;

  @Field(() => Moment, { description: 'When the longest wait began.' })
  since!: Date;
}
