import { Arg, Args, Ctx, Int, Resolver } from 'type-graphql';
import { locationsOf } from '../applications/access.js';
import { findPage, type Page } from '../applications/reads/pages.js';
import type { Cause } from '../cause.js';
import { badInput } from '../checks.js';
import { type ActivitySample, readActivity, SAMPLE_SECONDS } from '../cluster/activity.js';
import { audit } from '../cluster/audit.js';
import { requestSchedulerRun, setPaused } from '../cluster/cluster.js';
import {
  type NodeState,
  type Overview,
  type QueueDepth,
  readNodes,
  readOverview,
  readQueueDepths,
} from '../cluster/overview.js';
import { readSchedulers, type SchedulerState } from '../cluster/scheduler-states.js';
import { AuditEntry } from '../entities/audit-entry.js';
import { PageArgs } from '../schema/connections.js';
import { RequiredArg } from '../schema/decorators.js';
import {
  ActivitySampleType,
  AuditEntryConnection,
  ClusterNodeType,
  OverviewType,
  QueueDepthType,
  SchedulerType,
  ViewerType,
} from '../schema/operations.js';
import { JOB_TYPES } from '../workflow-names.js';
import { NoteArg } from './arguments.js';
import type { Context } from './context.js';
import { Changes, Only, Reads } from './decorators.js';

const SAMPLES = 60;
const MAX_MINUTES = 7 * 24 * 60;

@Resolver()
export class ClusterOperations {
  @Reads(() => ViewerType, 'Who is calling.')
  viewer(@Ctx() { caller }: Context): ViewerType {
    return {
      subject: caller.subject,
      roles: [...caller.roles],
      locations: [...locationsOf(caller)],
    };
  }

  @Only('ministry')
  @Reads(() => OverviewType, 'Ministry: the backlog and the problems, in figures.')
  overview(@Ctx() { database }: Context): Promise<Overview> {
    return readOverview(database);
  }

  @Only('ministry')
  @Reads(() => [ActivitySampleType], `Ministry: ${SAMPLES} equal periods up to now, oldest first.`)
  activity(
    @Ctx() { database }: Context,
    @Arg('minutes', () => Int, {
      defaultValue: 5,
      description: 'How far back: 5 minutes to 7 days.',
    })
    minutes: number,
  ): Promise<ActivitySample[]> {
    if (minutes < SAMPLE_SECONDS || minutes > MAX_MINUTES) {
      throw badInput('minutes', `must be from ${SAMPLE_SECONDS} to ${MAX_MINUTES}`);
    }
    const samplesPerPeriod = Math.ceil((60 * minutes) / SAMPLES / SAMPLE_SECONDS);
    return readActivity(database, samplesPerPeriod * SAMPLE_SECONDS, SAMPLES);
  }

  @Only('ministry')
  @Reads(() => [ClusterNodeType], 'Ministry: the nodes, oldest first.')
  nodes(@Ctx() { database }: Context): Promise<NodeState[]> {
    return readNodes(database);
  }

  @Only('ministry')
  @Reads(() => [QueueDepthType], 'Ministry: the job queues.')
  queues(@Ctx() { database }: Context): Promise<QueueDepth[]> {
    return readQueueDepths(database, JOB_TYPES);
  }

  @Only('ministry')
  @Reads(() => [SchedulerType], 'Ministry: both schedulers, with their last runs.')
  schedulers(@Ctx() { database, schedules }: Context): Promise<SchedulerState[]> {
    return readSchedulers(database, schedules);
  }

  @Only('ministry')
  @Reads(() => AuditEntryConnection, 'Ministry: its own actions, newest first.')
  auditEntries(
    @Ctx() { em }: Context,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<AuditEntry>> {
    return findPage(em, AuditEntry, [], page);
  }

  @Only('ministry')
  @Changes(
    () => OverviewType,
    'Ministry: start no workflow on any node. Running ones and cancellations go on.',
  )
  async pauseAssessments(@Ctx() context: Context, @NoteArg() cause: Cause): Promise<Overview> {
    await context.database.transaction((tx) => setPaused(tx, true, cause));
    return readOverview(context.database);
  }

  @Only('ministry')
  @Changes(() => OverviewType, 'Ministry: end a pause.')
  async resumeAssessments(
    @Ctx() context: Context,
    @NoteArg({ nullable: true }) cause: Cause,
  ): Promise<Overview> {
    await context.database.transaction((tx) => setPaused(tx, false, cause));
    return readOverview(context.database);
  }

  @Only('ministry')
  @Changes(() => Boolean, 'Ministry: have a scheduler run now. Its schedule stays as it is.')
  async runScheduler(
    @Ctx() context: Context,
    @RequiredArg('name', () => String, 'From `schedulers`.') name: string,
    @NoteArg({ nullable: true }) cause: Cause,
  ): Promise<boolean> {
    const names = Object.keys(context.schedules);
    if (!names.includes(name)) throw badInput('name', `must be ${names.join(' or ')}`);
    await context.database.transaction((tx) => {
      audit(tx, 'runScheduler', name, cause);
      requestSchedulerRun(tx, name);
    });
    return true;
  }
}
