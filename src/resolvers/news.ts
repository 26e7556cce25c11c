import { Args, Authorized, Resolver, Root, Subscription } from 'type-graphql';
import { reachOver } from '../auth/access.js';
import { STAFF } from '../auth/caller.js';
import { NewsType } from '../schema/news.js';
import { follow, ResumeArgs, type Asked, type Update } from './follow.js';

@Resolver()
export class NewsResolver {
  @Authorized('institution', ...STAFF)
  @Subscription(() => NewsType, {
    description: 'Institution or staff: appeals, offering changes, pauses and the ends of batches.',
    subscribe(asked: Asked) {
      const reach = reachOver(asked.context.caller, 'offeringChange');
      // News is stored once for the ministry and once for each school, so the ministry skips the
      // schools' copies.
      return follow(
        'news',
        { reach },
        asked,
        (news) => reach !== 'everything' || !news.locationCode,
      );
    },
  })
  newsAdded(
    @Args(() => ResumeArgs) _resume: ResumeArgs,
    @Root() { cursor, event }: Update<'news'>,
  ): NewsType {
    return { ...event, cursor };
  }
}
