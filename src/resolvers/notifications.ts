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
import {
  applicationById,
  assessmentById,
  notificationById,
} from '../applications/reads/lookups.js';
import { findPage, type Page } from '../applications/reads/pages.js';
import { markNotificationsRead } from '../assessments/notify.js';
import { canSee, notFound, visible } from '../auth/access.js';
import type { Application } from '../entities/application.js';
import { Notification } from '../entities/notification.js';
import type { StudentAssessment } from '../entities/student-assessment.js';
import { ApplicationType } from '../schema/application.js';
import { AssessmentType } from '../schema/assessment.js';
import { PageArgs } from '../schema/connections.js';
import { NotificationConnection, NotificationType } from '../schema/updates.js';
import { IdArg } from './arguments.js';
import { load, type Context } from './context.js';

@Resolver(() => NotificationType)
export class NotificationResolver {
  @Authorized('student')
  @Query(() => NotificationConnection, {
    description: "Student: the caller's notifications, newest first.",
  })
  notifications(
    @Ctx() { em, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('unreadOnly', () => Boolean, {
      defaultValue: false,
      description: 'Leave out those marked as read.',
    })
    unreadOnly: boolean,
  ): Promise<Page<Notification>> {
    const conditions = [visible(caller, 'notification'), unreadOnly ? { readOn: null } : {}];
    return findPage(em, Notification, conditions, page);
  }

  @Authorized('student')
  @Mutation(() => NotificationType, {
    description: 'Student: mark one as read. A repeat changes nothing.',
  })
  async markNotificationRead(
    @Ctx() context: Context,
    @IdArg('id', 'The notification.') id: number,
  ): Promise<Notification> {
    await context.database.transaction((tx) =>
      markNotificationsRead(tx, context.caller.subject, { id }),
    );
    const notification = await context.read.load(notificationById, id);
    if (!notification || !canSee(context.caller, 'notification', notification))
      throw notFound('notification');
    return notification;
  }

  @Authorized('student')
  @Mutation(() => Int, { description: 'Student: mark all as read. Returns how many were unread.' })
  markAllNotificationsRead(@Ctx() context: Context): Promise<number> {
    return context.database.transaction((tx) => markNotificationsRead(tx, context.caller.subject));
  }

  @FieldResolver(() => ApplicationType, { description: 'The application that it is about.' })
  application(@Root() notification: Notification, @Ctx() context: Context): Promise<Application> {
    return load(context, applicationById, notification.applicationId);
  }

  @FieldResolver(() => AssessmentType, {
    nullable: true,
    description: 'The assessment that it is about, if any.',
  })
  assessment(
    @Root() { assessmentId }: Notification,
    @Ctx() context: Context,
  ): Promise<StudentAssessment> | null {
    return assessmentId === null ? null : load(context, assessmentById, assessmentId);
  }
}
