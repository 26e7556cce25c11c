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
import { findExpiredMessages, variablesOfMessage } from '../applications/reads/expired-messages.js';
import type { Page } from '../applications/reads/pages.js';
import { CASEWORKERS, STAFF } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import { AnswerKind } from '../entities/answer-read.js';
import type { ExpiredMessage } from '../entities/expired-message.js';
import { ownMessageKeys } from '../policies/own-messages.js';
import { resendMessage } from '../policies/resend-message.js';
import { PageArgs } from '../schema/connections.js';
import { ExpiredMessageConnection, ExpiredMessageType } from '../schema/expired-message.js';
import { JsonObjectScalar } from '../schema/scalars.js';
import type { JsonObject } from '../values/json.js';
import { IdArg, NoteArg } from './arguments.js';
import { load, type Context } from './context.js';
import { RecordsRead } from './records-read.js';

@Resolver(() => ExpiredMessageType)
export class ExpiredMessageResolver {
  @Authorized(...STAFF, 'integration')
  @Query(() => ExpiredMessageConnection, {
    description: 'Staff or integration: the messages that expired undelivered, newest first.',
  })
  async expiredMessages(
    @Ctx() { em, database, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('name', () => String, { nullable: true, description: 'Only those with this name.' })
    name?: string | null,
    @Arg('correlationKey', () => String, {
      nullable: true,
      description: 'Only those with this key.',
    })
    correlationKey?: string | null,
  ): Promise<Page<ExpiredMessage>> {
    const ownKeys = await ownMessageKeys(database, caller.subject);
    return findExpiredMessages(em, { name, correlationKey }, page, ownKeys);
  }

  @Authorized(...CASEWORKERS, 'integration')
  @Mutation(() => Boolean, {
    description:
      'Ministry, officer or integration: publish an expired message again. It leaves the list, and comes back under a new id if it expires again.',
  })
  async resendMessage(
    @Ctx() context: Context,
    @IdArg('id', 'The expired message.') id: number,
    @Arg('timeToLiveSeconds', () => Int, {
      defaultValue: 3600,
      description: 'How long it is kept for a workflow that is not waiting yet.',
    })
    timeToLiveSeconds: number,
    @NoteArg({ nullable: true }) cause: Cause,
  ): Promise<boolean> {
    await resendMessage(context, id, 1000 * timeToLiveSeconds, cause);
    return true;
  }

  @FieldResolver(() => JsonObjectScalar, { description: 'What it carried.' })
  @RecordsRead(AnswerKind.MESSAGE, 'messageId')
  variables(@Root() { id }: ExpiredMessage, @Ctx() context: Context): Promise<JsonObject> {
    return load(context, variablesOfMessage, id).then(({ variables }) => variables);
  }
}
