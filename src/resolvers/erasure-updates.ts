import { Arg, Ctx, Query, Resolver, Root, Subscription } from 'type-graphql';
import { reachOverErasures } from '../students/erasure/erasure-news.js';
import { findErased } from '../students/erasure/find-erased.js';
import { abortable } from './abortable.js';
import type { Context } from './context.js';
import type { Asked } from './follow.js';

interface ErasureUpdate {
  isNew: boolean;
}

/** This subscription takes no cursor, since a caller who has missed an erasure can ask `erasedAmong`. */
async function followErasures({ context }: Asked): Promise<AsyncIterableIterator<ErasureUpdate>> {
  const controller = new AbortController();
  const reach = await reachOverErasures(context.database, context.caller);
  const pages = await context.feed.subscribe('news', { reach }, undefined, controller.signal);
  async function* updates(): AsyncGenerator<ErasureUpdate, void> {
    yield { isNew: false };
    for await (const page of pages) if (page.length > 0) yield { isNew: true };
  }
  return abortable(controller, updates());
}

@Resolver()
export class ErasureUpdates {
  @Subscription(() => Boolean, {
    description:
      'When to ask `erasedAmong`: false once it is listening, and true after an erasure that may concern the caller.',
    subscribe: followErasures,
  })
  studentErased(@Root() { isNew }: ErasureUpdate): boolean {
    return isNew;
  }

  @Query(() => [String], {
    description:
      'The `references` whose student has been erased, so that a client can drop its copies. A student gets each number that is not theirs.',
  })
  erasedAmong(
    @Ctx() { database, caller }: Context,
    @Arg('references', () => [String], {
      description:
        'Application numbers, and for the ministry, students as `person-by-id:` and their id.',
    })
    references: string[],
  ): Promise<string[]> {
    return findErased(database, caller, references);
  }
}
