import { Authorized, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { isMinistry } from '../applications/access.js';
import { expiredMessageAt } from '../applications/reads/expired-messages.js';
import { readWaitingSteps, type WaitingStep } from '../applications/reads/outside-waits.js';
import { STAFF } from '../auth/caller.js';
import type { ExpiredMessage } from '../entities/expired-message.js';
import type { AssessmentWait } from '../entities/task.js';
import { addressOf } from '../models/bpmn/message-address.js';
import { ExpiredMessageType } from '../schema/expired-message.js';
import { OutsideWaitType, WaitingStepType } from '../schema/outside-wait.js';
import { Moment } from '../schema/scalars.js';
import { type Context, forMinistry } from './context.js';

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
  elementId(@Root() wait: AssessmentWait, @Ctx() context: Context): string | null {
    return forMinistry(context, wait.elementId);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: "Ministry: the task's or message's name, or the job's type.",
  })
  name(@Root() wait: AssessmentWait, @Ctx() context: Context): string | null {
    return forMinistry(context, wait.name);
  }

  @FieldResolver(() => String, { nullable: true, description: "Ministry: the message's key." })
  correlationKey(@Root() wait: AssessmentWait, @Ctx() context: Context): string | null {
    return forMinistry(context, wait.correlationKey);
  }

  @FieldResolver(() => Moment, {
    nullable: true,
    description: 'Ministry: when the timer fires, or the task is due.',
  })
  dueOn(@Root() wait: AssessmentWait, @Ctx() context: Context): Date | null {
    return forMinistry(context, wait.dueOn);
  }

  @FieldResolver(() => ExpiredMessageType, {
    nullable: true,
    description: 'Ministry: the newest message with this name and key that expired undelivered.',
  })
  async missedMessage(
    @Root() { name, correlationKey }: AssessmentWait,
    @Ctx() context: Context,
  ): Promise<ExpiredMessage | undefined> {
    if (!isMinistry(context.caller) || name === null || correlationKey === null) return undefined;
    return context.read.load(expiredMessageAt, addressOf({ name, correlationKey }));
  }
}
