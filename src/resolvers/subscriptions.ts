import {
  Args,
  ArgsType,
  Authorized,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Query,
  Resolver,
  Root,
  Subscription,
} from 'type-graphql';
import { applicationById, assessmentById } from '../applications/reads/lookups.js';
import { taskById } from '../applications/tasks/read-tasks.js';
import { canSeeTask } from '../applications/tasks/task-access.js';
import { canSee, notFound, reachOver } from '../auth/access.js';
import type { Ownership } from '../auth/reach.js';
import type { Application } from '../entities/application.js';
import type { StudentAssessment } from '../entities/student-assessment.js';
import { TaskChange, type Task } from '../entities/task.js';
import { cursorAfter } from '../feed/cursor.js';
import type { Scope } from '../feed/read-events.js';
import { ApplicationType } from '../schema/application.js';
import { AssessmentType } from '../schema/assessment.js';
import { TaskType, TaskUpdateType } from '../schema/task.js';
import {
  ApplicationUpdateType,
  AssessmentUpdateType,
  NotificationUpdateType,
} from '../schema/updates.js';
import { parseOptionalId } from './arguments.js';
import { findApplication, load, type Context } from './context.js';
import { follow, ResumeArgs, type Asked, type Update } from './follow.js';

@ArgsType()
class WatchArgs {
  @Field(() => ID, {
    nullable: true,
    description: 'Without it: everything that the caller may see.',
  })
  applicationId?: string | null;
}

async function scopeOf({ context, args }: Asked<WatchArgs>): Promise<Scope> {
  const applicationId = parseOptionalId('applicationId', args.applicationId);
  if (applicationId !== undefined && !(await findApplication(context, applicationId))) {
    throw notFound('application');
  }
  return { reach: reachOver(context.caller, 'application'), applicationId };
}

/** A staff member's scope takes in their own applications too, which they see only as a student. */
function isSeenBy({ context }: Asked): (event: Ownership) => boolean {
  return (event) => canSee(context.caller, 'application', event);
}

@Resolver(() => AssessmentUpdateType)
export class AssessmentUpdates {
  @Query(() => String, {
    description: 'The present end of the feed. Read it, then query, then subscribe `after` it.',
  })
  async feedCursor(@Ctx() { feed }: Context): Promise<string> {
    return feed.format(cursorAfter(await feed.findEnd()));
  }

  @Subscription(() => AssessmentUpdateType, {
    description: "Every change of status, each application's in order.",
    subscribe: async (asked: Asked) =>
      follow('assessment_events', await scopeOf(asked), asked, isSeenBy(asked)),
  })
  assessmentStatusChanged(
    @Args(() => WatchArgs) _watch: WatchArgs,
    @Args(() => ResumeArgs) _resume: ResumeArgs,
    @Root() update: Update<'assessment_events'>,
  ): AssessmentUpdateType {
    return update;
  }

  @FieldResolver(() => AssessmentType, {
    description: 'The assessment as it is now, which may be later than the event.',
  })
  assessment(
    @Root() { event }: Update<'assessment_events'>,
    @Ctx() context: Context,
  ): Promise<StudentAssessment> {
    return load(context, assessmentById, event.assessmentId);
  }
}

@Resolver(() => ApplicationUpdateType)
export class ApplicationUpdates {
  @Subscription(() => ApplicationUpdateType, {
    description:
      'Its own status changed, a problem was raised or cleared, or a task opened or closed.',
    subscribe: async (asked: Asked) =>
      follow('application_events', await scopeOf(asked), asked, isSeenBy(asked)),
  })
  applicationChanged(
    @Args(() => WatchArgs) _watch: WatchArgs,
    @Args(() => ResumeArgs) _resume: ResumeArgs,
    @Root() update: Update<'application_events'>,
  ): ApplicationUpdateType {
    return update;
  }

  @FieldResolver(() => ApplicationType, {
    description: 'The application as it is now, which may be later than the change.',
  })
  application(
    @Root() { event }: Update<'application_events'>,
    @Ctx() context: Context,
  ): Promise<Application> {
    return load(context, applicationById, event.applicationId);
  }
}

@Resolver()
export class NotificationUpdates {
  @Authorized('student')
  @Subscription(() => NotificationUpdateType, {
    description: "Student: the caller's new notifications.",
    subscribe(asked: Asked) {
      return follow(
        'notifications',
        { reach: reachOver(asked.context.caller, 'notification') },
        asked,
      );
    },
  })
  notificationAdded(
    @Args(() => ResumeArgs) _resume: ResumeArgs,
    @Root() { cursor, event }: Update<'notifications'>,
  ): NotificationUpdateType {
    return { cursor, notification: event };
  }
}

@Resolver(() => TaskUpdateType)
export class TaskUpdates {
  @Subscription(() => TaskUpdateType, {
    description:
      "The caller's tasks, as they open, change hands and close. The ministry hears of all.",
    subscribe: async (asked: Asked) =>
      follow('task_events', await scopeOf(asked), asked, (event) =>
        canSeeTask(asked.context.caller, event),
      ),
  })
  taskChanged(
    @Args(() => WatchArgs) _watch: WatchArgs,
    @Args(() => ResumeArgs) _resume: ResumeArgs,
    @Root() update: Update<'task_events'>,
  ): TaskUpdateType {
    return update;
  }

  @FieldResolver(() => TaskChange, { description: 'What happened.' })
  change(@Root() { event }: Update<'task_events'>): TaskChange {
    return event.change;
  }

  @FieldResolver(() => TaskType, {
    description: 'The task as it is now, which may be later than the change.',
  })
  task(@Root() { event }: Update<'task_events'>, @Ctx() context: Context): Promise<Task> {
    return load(context, taskById, event.taskId);
  }
}
