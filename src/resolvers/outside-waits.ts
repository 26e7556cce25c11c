import { Authorized, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { expiredMessageAt } from '../applications/reads/expired-messages.js';
import { readWaitingSteps, type WaitingStep } from '../applications/reads/outside-waits.js';
import { isMinistry } from '../auth/access.js';
import { STAFF, type Actor } from '../auth/caller.js';
import type { ExpiredMessage } from '../entities/expired-message.js';
import type { AssessmentWait } from '../entities/task.js';
import { addressOf } from '../models/bpmn/message-address.js';
import { ExpiredMessageType } from '../schema/expired-message.js';
import { OutsideWaitType, WaitingStepType } from '../schema/outside-wait.js';
import { Moment } from '../schema/scalars.js';
import type { Context } from './context.js';
import { forMinistry, Viewer } from './viewer.js';

@Resolver(() => OutsideWaitType)
export class OutsideWaitResolver {
  @Authorized(...STAFF)
  @Query(() => [WaitingStepType], {
    description: 'Staff: where running assessments wait, the busiest 200 steps first.',
  })
  waitingSteps(@Ctx() context: Context): Promise<WaitingStep[]> {
    return context.readPage(() => readWaitingSteps(context.database));
  }

  @FieldResolver(() => String, { nullable: true, description: 'Ministry: the element that waits.' })
  elementId(@Root() wait: AssessmentWait, @Viewer() viewer: Actor): string | null {
    return forMinistry(viewer, wait.elementId);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: "Ministry: the task's or message's name, or the job's type.",
  })
  name(@Root() wait: AssessmentWait, @Viewer() viewer: Actor): string | null {
    return forMinistry(viewer, wait.name);
  }

  @FieldResolver(() => String, { nullable: true, description: "Ministry: the message's key." })
  correlationKey(@Root() wait: AssessmentWait, @Viewer() viewer: Actor): string | null {
    return forMinistry(viewer, wait.correlationKey);
  }

  @FieldResolver(() => Moment, {
    nullable: true,
    description: 'Ministry: when the timer fires, or the task is due.',
  })
  dueOn(@Root() wait: AssessmentWait, @Viewer() viewer: Actor): Date | null {
    return forMinistry(viewer, wait.dueOn);
  }

  @FieldResolver(() => ExpiredMessageType, {
    nullable: true,
    description: 'Ministry: the newest message with this name and key that expired undelivered.',
  })
  async missedMessage(
    @Root() { name, correlationKey }: AssessmentWait,
    @Ctx() context: Context,
    @Viewer() viewer: Actor,
  ): Promise<ExpiredMessage | undefined> {
    if (!isMinistry(viewer) || name === null || correlationKey === null) return undefined;
    return context.read.load(expiredMessageAt, addressOf({ name, correlationKey }));
  }
}
