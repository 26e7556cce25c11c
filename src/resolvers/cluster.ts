import type { FilterQuery } from '@mikro-orm/core';
import {
  Arg,
  Args,
  Authorized,
  Ctx,
  FieldResolver,
  Int,
  Mutation,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { findPage, type Page } from '../applications/reads/pages.js';
import { given, ofOthers } from '../applications/reads/visible.js';
import { locationsOf } from '../auth/access.js';
import { OVERSEERS, STAFF } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import { readActivity, SAMPLE_SECONDS, type ActivitySample } from '../cluster/activity.js';
import { setPaused } from '../cluster/cluster.js';
import { readOverview, type Overview } from '../cluster/overview.js';
import { readFailingTimers, type FailingTimer } from '../cluster/read-failing-timers.js';
import {
  readSchedulers,
  requestSchedulerRun,
  type SchedulerState,
} from '../cluster/scheduler-states.js';
import { ActionRecord } from '../entities/action-record.js';
import type { Application } from '../entities/application.js';
import { badInput, checkStorable } from '../input/checks.js';
import { readNodes, type NodeState } from '../jobs/read-nodes.js';
import { readQueueDepths, type QueueDepth } from '../jobs/read-queue-depths.js';
import { IN_AUDIT } from '../records/readers.js';
import { audit } from '../records/record.js';
import { ApplicationType } from '../schema/application.js';
import { AuditEntryConnection, AuditEntryType, AuditFilter } from '../schema/audit.js';
import { PageArgs } from '../schema/connections.js';
import {
  ActivitySampleType,
  ClusterNodeType,
  FailingTimerType,
  OverviewType,
  QueueDepthType,
  SchedulerType,
  ViewerType,
} from '../schema/operations.js';
import { JOB_TYPES } from '../workflow-contract/names.js';
import { NoteArg, parseOptionalId } from './arguments.js';
import { findApplication, type Context } from './context.js';

const SAMPLES = 60;
const MAX_MINUTES = 7 * 24 * 60;

const FILTER = { nullable: true, description: 'Which entries.' };

function matching(
  { em, caller }: Context,
  filter: AuditFilter | null | undefined,
): FilterQuery<ActionRecord> {
  const { applicationId, since, before, action, actions, ...plain } = given(filter ?? {});
  if (actions?.length === 0) throw badInput('filter.actions', 'must not be empty');
  for (const name of actions ?? []) checkStorable('filter.actions', name);
  const period = given({ $gte: since, $lt: before });
  return {
    ...ofOthers(em, caller),
    ...plain,
    action: { ...IN_AUDIT.action, ...given({ $eq: action, $in: actions }) },
    ...given({ applicationId: parseOptionalId('filter.applicationId', applicationId) }),
    ...(Object.keys(period).length > 0 && { at: period }),
  };
}

@Resolver(() => AuditEntryType)
export class ClusterOperations {
  @Query(() => ViewerType, { description: 'Who is calling.' })
  viewer(@Ctx() { caller }: Context): ViewerType {
    return {
      subject: caller.subject,
      roles: [...caller.roles],
      locations: [...locationsOf(caller)],
    };
  }

  @Authorized(...STAFF)
  @Query(() => OverviewType, { description: 'Staff: the backlog and the problems, in figures.' })
  overview(@Ctx() { database }: Context): Promise<Overview> {
    return readOverview(database);
  }

  @Authorized(...STAFF)
  @Query(() => [FailingTimerType], {
    description: "Staff: the embedded engine's timer starts that keep failing, oldest first.",
  })
  failingTimers(@Ctx() { database }: Context): Promise<FailingTimer[]> {
    return readFailingTimers(database);
  }

  @Authorized(...OVERSEERS)
  @Query(() => [ActivitySampleType], {
    description: `Ministry: ${SAMPLES} equal periods up to now, oldest first.`,
  })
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

  @Authorized(...OVERSEERS)
  @Query(() => [ClusterNodeType], { description: 'Ministry or auditor: the nodes, oldest first.' })
  nodes(@Ctx() { database }: Context): Promise<NodeState[]> {
    return readNodes(database);
  }

  @Authorized(...OVERSEERS)
  @Query(() => [QueueDepthType], { description: 'Ministry or auditor: the job queues.' })
  queues(@Ctx() { database }: Context): Promise<QueueDepth[]> {
    return readQueueDepths(database, JOB_TYPES);
  }

  @Authorized(...OVERSEERS)
  @Query(() => [SchedulerType], {
    description: 'Ministry or auditor: both schedulers, with their last runs.',
  })
  schedulers(@Ctx() { database, schedules }: Context): Promise<SchedulerState[]> {
    return readSchedulers(database, schedules);
  }

  @Authorized('ministry')
  @Mutation(() => OverviewType, {
    description: 'Ministry: start no workflow on any node. Running ones and cancellations go on.',
  })
  async pauseAssessments(@Ctx() context: Context, @NoteArg() cause: Cause): Promise<Overview> {
    await context.database.transaction((tx) => setPaused(tx, true, cause));
    return readOverview(context.database);
  }

  @Authorized('ministry')
  @Mutation(() => OverviewType, { description: 'Ministry: end a pause.' })
  async resumeAssessments(
    @Ctx() context: Context,
    @NoteArg({ nullable: true }) cause: Cause,
  ): Promise<Overview> {
    await context.database.transaction((tx) => setPaused(tx, false, cause));
    return readOverview(context.database);
  }

  @Authorized('ministry')
  @Mutation(() => Boolean, {
    description: 'Ministry: have a scheduler run now. Its schedule stays as it is.',
  })
  async runScheduler(
    @Ctx() context: Context,
    @Arg('name', () => String, { description: 'From `schedulers`.' }) name: string,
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

  @Authorized(...OVERSEERS)
  @Query(() => AuditEntryConnection, {
    description: 'Ministry or auditor: what the ministry has done, newest first.',
  })
  auditEntries(
    @Ctx() context: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('filter', () => AuditFilter, FILTER) filter?: AuditFilter | null,
  ): Promise<Page<ActionRecord>> {
    return findPage(context.em, ActionRecord, [matching(context, filter)], page);
  }

  @Authorized(...OVERSEERS)
  @Query(() => Int, { description: 'Ministry or auditor: how many `auditEntries` there are.' })
  auditEntryCount(
    @Ctx() context: Context,
    @Arg('filter', () => AuditFilter, FILTER) filter?: AuditFilter | null,
  ): Promise<number> {
    return context.readPage(() => context.em.count(ActionRecord, matching(context, filter)));
  }

  @FieldResolver(() => ApplicationType, {
    nullable: true,
    description: 'The application that it is about. Null if it is about many, or none.',
  })
  application(
    @Root() { applicationId }: ActionRecord,
    @Ctx() context: Context,
  ): Promise<Application | null> | null {
    return applicationId === null ? null : findApplication(context, applicationId);
  }
}
