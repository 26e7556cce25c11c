import { Float, ID, Int } from 'type-graphql';
import { connectionOf } from './connections.js';
import { Optional, Required, Type } from './decorators.js';
import { Moment } from './scalars.js';

@Type('Overview', 'The state of the whole service.')
export class OverviewType {
  @Required(() => Boolean, 'Whether the ministry has paused assessments.') paused!: boolean;
  @Required(() => Int, 'Assessments still to complete, with batch items still to apply.')
  backlog!: number;
  @Required(() => Int, 'How many `problems` there are.') problemCount!: number;
  @Optional(() => Moment, 'When the oldest assessment that has not begun was created.')
  oldestWaitingSince!: Date | null;
}

@Type('ActivitySample', 'What the whole service did in one period.')
export class ActivitySampleType {
  @Required(() => Moment, "The period's start.") at!: Date;
  @Required(() => Int, 'The largest backlog that a scheduler tick saw.') backlog!: number;
  @Required(() => Int, 'Assessments completed.') completed!: number;
  @Optional(() => Float, 'Their mean time from creation to completion.') meanLatencyMs!:
    number | null;
  @Optional(() => Float, 'The longest such time.') maxLatencyMs!: number | null;
}

@Type('ClusterNode', 'One process of the service. One that died is listed for an hour.')
export class ClusterNodeType {
  @Required(() => ID, 'Its name, and a suffix that is new at every start.') id!: string;
  @Required(() => [String], 'Any of api, scheduler and worker.') roles!: string[];
  @Required(() => [String], 'The queues that it takes jobs from.') jobTypes!: string[];
  @Required(() => Moment, 'When it joined.') startedAt!: Date;
  @Required(() => Moment, 'Its last heartbeat.') heartbeatAt!: Date;
  @Required(() => Boolean, 'Whether that heartbeat is recent.') alive!: boolean;
}

@Type('QueueDepth', 'The jobs of one queue.')
export class QueueDepthType {
  @Required(() => String, 'The queue.') name!: string;
  @Required(() => Int, 'Due, and not taken yet.') waiting!: number;
  @Required(() => Int, 'Taken by a worker.') running!: number;
  @Required(() => Int, 'Waiting out a back-off or a timer.') delayed!: number;
  @Required(() => Int, 'Out of attempts, until someone retries.') parked!: number;
  @Optional(() => Moment, 'When the longest-waiting job fell due.')
  oldestWaitingSince!: Date | null;
}

@Type('SchedulerRun', 'A run caused by the schedule or by the ministry. Wake-ups are not listed.')
class SchedulerRunType {
  @Required(() => String, '`tick` or `request`.') cause!: string;
  @Required(() => String, 'The node that ran it.') node!: string;
  @Required(() => Moment, 'When it began.') startedAt!: Date;
  @Required(() => Int, 'How long it took.') durationMs!: number;
  @Required(() => Int, 'How many assessments or batch items it acted on.') handled!: number;
  @Optional(() => String, 'Why it failed, if it did.') error!: string | null;
}

@Type('Scheduler', 'One of the two scheduled jobs.')
export class SchedulerType {
  @Required(() => String, 'Pass to `runScheduler`.') name!: string;
  @Required(() => String, 'Its cron pattern, in UTC.') schedule!: string;
  @Optional(() => Moment, 'Its next tick.') nextTickAt!: Date | null;
  @Required(() => Float, 'How long a tick has been due with no node taking it.')
  overdueSeconds!: number;
  @Required(() => [SchedulerRunType], 'The last 20, newest first.') runs!: unknown[];
}

@Type('AuditEntry', 'Something that the ministry did.')
class AuditEntryType {
  @Required(() => ID, 'Its id.') id!: number;
  @Required(() => Moment, 'When.') at!: Date;
  @Required(() => String, "Who: the token's subject.") actor!: string;
  @Required(() => String, 'The mutation.') action!: string;
  @Optional(() => String, 'What it was done to.') target!: string | null;
  @Optional(() => String, 'Why.') note!: string | null;
}

export const AuditEntryConnection = connectionOf('AuditEntry', AuditEntryType);

@Type('Viewer', 'Whom the token names.')
export class ViewerType {
  @Required(() => String, "The token's subject.") subject!: string;
  @Required(() => [String], 'Any of student, institution and ministry.') roles!: string[];
  @Required(() => [String], 'The locations that an institution acts for.') locations!: string[];
}
