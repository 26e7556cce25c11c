import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Moment } from './scalars.js';

@ObjectType('Overview', { description: 'The state of the whole service.', simpleResolvers: true })
export class OverviewType {
  @Field(() => Boolean, { description: 'Whether the ministry has paused assessments.' })
  paused!: boolean;

  @Field(() => Int, {
    description: 'Assessments still to complete, with batch items still to apply.',
  })
  backlog!: number;

  @Field(() => Int, {
    description: 'How many `problems`, batches with a `problem` and `failingTimers` there are.',
  })
  problemCount!: number;

  @Field(() => Moment, {
    nullable: true,
    description: 'When the oldest assessment that has not begun was created.',
  })
  oldestWaitingSince!: Date | null;
}

@ObjectType('FailingTimer', {
  description: 'A timer start event that could not start its process when it last fired.',
  simpleResolvers: true,
})
export class FailingTimerType {
  @Field(() => String, { description: 'The process that it starts.' })
  processId!: string;

  @Field(() => String, { description: 'The start event.' })
  elementId!: string;

  @Field(() => String, { description: 'The latest cause.' })
  message!: string;

  @Field(() => Moment, { description: 'When its present run of failures began.' })
  since!: Date;
}

@ObjectType('ActivitySample', {
  description: 'What the whole service did in one period.',
  simpleResolvers: true,
})
export class ActivitySampleType {
  @Field(() => Moment, { description: "The period's start." })
  at!: Date;

  @Field(() => Int, { description: 'The largest backlog that a scheduler tick saw.' })
  backlog!: number;

  @Field(() => Int, { description: 'Assessments completed.' })
  completed!: number;

  @Field(() => Float, {
    nullable: true,
    description: 'Their mean time from creation to completion.',
  })
  meanLatencyMs!: number | null;

  @Field(() => Float, { nullable: true, description: 'The longest such time.' })
  maxLatencyMs!: number | null;
}

@ObjectType('ClusterNode', {
  description: 'One process of the service. One that died is listed for an hour.',
  simpleResolvers: true,
})
export class ClusterNodeType {
  @Field(() => ID, { description: 'Its name, and a suffix that is new at every start.' })
  id!: string;

  @Field(() => [String], { description: 'Any of api, scheduler and worker.' })
  roles!: string[];

  @Field(() => [String], { description: 'The queues that it takes jobs from.' })
  jobTypes!: string[];

  @Field(() => Moment, { description: 'When it joined.' })
  startedAt!: Date;

  @Field(() => Moment, { description: 'Its last heartbeat.' })
  heartbeatAt!: Date;

  @Field(() => Boolean, { description: 'Whether that heartbeat is recent.' })
  alive!: boolean;
}

@ObjectType('QueueDepth', { description: 'The jobs of one queue.', simpleResolvers: true })
export class QueueDepthType {
  @Field(() => String, { description: 'The queue.' })
  name!: string;

  @Field(() => Int, { description: 'Due, and not taken yet.' })
  waiting!: number;

  @Field(() => Int, { description: 'Taken by a worker.' })
  running!: number;

  @Field(() => Int, { description: 'Waiting out a back-off or a timer.' })
  delayed!: number;

  @Field(() => Int, { description: 'Out of attempts, until someone retries.' })
  parked!: number;

  @Field(() => Moment, { nullable: true, description: 'When the longest-waiting job fell due.' })
  oldestWaitingSince!: Date | null;
}

@ObjectType('SchedulerRun', {
  description: 'A run caused by the schedule or by the ministry. Wake-ups are not listed.',
  simpleResolvers: true,
})
class SchedulerRunType {
  @Field(() => String, { description: '`tick` or `request`.' })
  cause!: string;

  @Field(() => String, { description: 'The node that ran it.' })
  node!: string;

  @Field(() => Moment, { description: 'When it began.' })
  startedAt!: Date;

  @Field(() => Int, { description: 'How long it took.' })
  durationMs!: number;

  @Field(() => Int, { description: 'How many assessments or batch items it acted on.' })
  handled!: number;

  @Field(() => String, { nullable: true, description: 'Why it failed, if it did.' })
  error!: string | null;
}

@ObjectType('Scheduler', { description: 'One of the two scheduled jobs.', simpleResolvers: true })
export class SchedulerType {
  @Field(() => String, { description: 'Pass to `runScheduler`.' })
  name!: string;

  @Field(() => String, { description: 'Its cron pattern, in UTC.' })
  schedule!: string;

  @Field(() => Moment, { nullable: true, description: 'Its next tick.' })
  nextTickAt!: Date | null;

  @Field(() => Float, { description: 'How long a tick has been due with no node taking it.' })
  overdueSeconds!: number;

  @Field(() => [SchedulerRunType], { description: 'The last 20, newest first.' })
  runs!: unknown[];
}

@ObjectType('Viewer', { description: 'Whom the token names.', simpleResolvers: true })
export class ViewerType {
  @Field(() => String, { description: "The token's subject." })
  subject!: string;

  @Field(() => [String], { description: 'Any of student, institution and ministry.' })
  roles!: string[];

  @Field(() => [String], { description: 'The locations that an institution acts for.' })
  locations!: string[];
}
