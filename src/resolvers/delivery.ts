import {
  Arg,
  Args,
  ArgsType,
  Authorized,
  Ctx,
  Field,
  FieldResolver,
  Query,
  Resolver,
  Root,
  Subscription,
} from 'type-graphql';
import { checkPageRequest, type Page } from '../applications/reads/pages.js';
import { OVERSEERS } from '../auth/caller.js';
import {
  csvOfChanges,
  describeChange,
  readAwardChanges,
  type AwardChange,
} from '../delivery/award-changes.js';
import { readDeliveries, type DeliveryState } from '../delivery/read-deliveries.js';
import { ApplicationStatus } from '../entities/application.js';
import { AwardChangeKind } from '../entities/award-change.js';
import { PAGE_SIZE } from '../feed/read-events.js';
import { badInput } from '../input/checks.js';
import { PageArgs } from '../schema/connections.js';
import { AwardChangeConnection, AwardChangeType, DeliveryType } from '../schema/delivery.js';
import { CsvPartType } from '../schema/preview.js';
import type { Context } from './context.js';
import { follow, ResumeArgs, type Asked, type Update } from './follow.js';

@ArgsType()
class KindArgs {
  @Field(() => [AwardChangeKind], {
    defaultValue: [AwardChangeKind.CHANGED],
    description: 'Add acceptances and confirmations to follow them in the same order.',
  })
  kinds!: AwardChangeKind[];
}

function checkKinds(kinds: AwardChangeKind[]): void {
  if (kinds.length === 0) throw badInput('kinds', 'must not be empty');
}

@Resolver(() => AwardChangeType)
export class DeliveryResolver {
  @Authorized(...OVERSEERS, 'integration')
  @Query(() => AwardChangeConnection, {
    description: "Ministry, auditor or integration: oldest first. `after` is a change's cursor.",
  })
  async awardChanges(
    @Ctx() { feed }: Context,
    @Args(() => PageArgs) { first, after }: PageArgs,
    @Args(() => KindArgs) { kinds }: KindArgs,
  ): Promise<Page<AwardChange>> {
    checkPageRequest({ first });
    checkKinds(kinds);
    const { changes, next } = await readAwardChanges(feed, after, kinds, first);
    return {
      nodes: changes,
      edges: changes.map((node) => ({ cursor: node.cursor, node })),
      pageInfo: {
        hasNextPage: next !== undefined,
        hasPreviousPage: typeof after === 'string',
        startCursor: changes[0]?.cursor ?? null,
        endCursor: changes.at(-1)?.cursor ?? next ?? null,
      },
    };
  }

  @Authorized(...OVERSEERS, 'integration')
  @Query(() => CsvPartType, {
    description: 'Ministry, auditor or integration: the same record, as a CSV file in parts.',
  })
  async awardChangesCsv(
    @Ctx() context: Context,
    @Args(() => KindArgs) { kinds }: KindArgs,
    @Arg('after', () => String, {
      nullable: true,
      description: "The `next` of the part before, or a change's cursor.",
    })
    after?: string | null,
    @Arg('header', () => Boolean, {
      nullable: true,
      description: 'Whether to begin with the header; by default, only without `after`.',
    })
    header?: boolean | null,
  ): Promise<CsvPartType> {
    checkKinds(kinds);
    const { changes, next = null } = await context.readPage(() =>
      readAwardChanges(context.feed, after, kinds, PAGE_SIZE - 1),
    );
    return { text: csvOfChanges(changes, header ?? typeof after !== 'string'), next };
  }

  @Authorized(...OVERSEERS, 'integration')
  @Subscription(() => AwardChangeType, {
    description: 'Ministry, auditor or integration: the same record, live.',
    subscribe(asked: Asked<KindArgs>) {
      const { kinds } = asked.args;
      checkKinds(kinds);
      return follow('award_changes', { reach: 'everything' }, asked, ({ kind }) =>
        kinds.includes(kind),
      );
    },
  })
  awardChanged(
    @Ctx() { feed }: Context,
    @Args(() => KindArgs) _kinds: KindArgs,
    @Args(() => ResumeArgs) _resume: ResumeArgs,
    @Root() { event }: Update<'award_changes'>,
  ): AwardChange {
    return describeChange(feed, event);
  }

  @FieldResolver(() => ApplicationStatus, { description: 'Its status just after this.' })
  applicationStatus(@Root() change: AwardChange): ApplicationStatus {
    return ApplicationStatus[change.applicationStatus];
  }

  @Authorized(...OVERSEERS)
  @Query(() => [DeliveryType], {
    description: 'Ministry or auditor: the webhook and e-mail, if they are on.',
  })
  deliveries(@Ctx() context: Context): Promise<DeliveryState[]> {
    return context.readPage(() => readDeliveries(context.database));
  }
}
