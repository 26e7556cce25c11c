import {
  Arg,
  Args,
  ArgsType,
  Authorized,
  Ctx,
  Field,
  FieldResolver,
  Float,
  Query,
  Resolver,
  Root,
  Subscription,
} from 'type-graphql';
import { resultOfAssessment } from '../applications/reads/lookups.js';
import { checkPageRequest, type Page } from '../applications/reads/pages.js';
import { BOOKKEEPERS, OVERSEERS } from '../auth/caller.js';
import {
  describeEntry,
  readAwardChanges,
  type AwardEntry,
  type ChangeEvent,
} from '../delivery/award-changes.js';
import { csvOfChanges } from '../delivery/changes-csv.js';
import { readDeliveries, type DeliveryState } from '../delivery/read-deliveries.js';
import { ApplicationStatus } from '../entities/application.js';
import { AwardChangeKind } from '../entities/award-change.js';
import { PORTION_BYTES } from '../entities/portions.js';
import { PAGE_SIZE, type ChangeFilter } from '../feed/read-events.js';
import { badInput, checkStorable } from '../input/checks.js';
import { mainAmountOf } from '../policies/amounts.js';
import { readYearAmounts } from '../policies/year-amounts.js';
import { PageArgs } from '../schema/connections.js';
import { AwardChangeConnection, AwardChangeType, DeliveryType } from '../schema/delivery.js';
import { CsvPartType } from '../schema/preview.js';
import { JsonObjectScalar, Moment } from '../schema/scalars.js';
import type { JsonObject } from '../values/json.js';
import { load, loadBriefly, type Context } from './context.js';
import { follow, ResumeArgs, type Asked, type Update } from './follow.js';
import { amountsOfYear } from './reports.js';

@ArgsType()
class KindArgs {
  @Field(() => [AwardChangeKind], {
    defaultValue: [AwardChangeKind.CHANGED],
    description: 'Add acceptances, confirmations and standings to follow them in the same order.',
  })
  kinds!: AwardChangeKind[];

  @Field(() => String, { nullable: true, description: 'Only of this program year.' })
  programYear?: string | null;
}

@ArgsType()
class PeriodArgs {
  @Field(() => Moment, { nullable: true, description: 'At this time or later.' })
  since?: Date | null;

  @Field(() => Moment, { nullable: true, description: 'Before this time.' })
  before?: Date | null;
}

function checked({ kinds, programYear }: KindArgs, period?: PeriodArgs): ChangeFilter {
  if (kinds.length === 0) throw badInput('kinds', 'must not be empty');
  checkStorable('programYear', programYear ?? '');
  return { kinds, programYear, ...period };
}

type Change = AwardEntry & { event: ChangeEvent };

function described({ feed }: Context, event: ChangeEvent): Change {
  return { ...describeEntry(feed, event), event };
}

async function awardOf(context: Context, id: number | null): Promise<JsonObject | null> {
  return id === null ? null : (await load(context, resultOfAssessment, id)).result;
}

async function centsOf(
  context: Context,
  id: number | null,
  programYear: string,
  version: number | null,
): Promise<number | null> {
  if (id === null) return null;
  const year = await context.read.load(amountsOfYear, programYear);
  const { result } = await loadBriefly(context, resultOfAssessment, id);
  return mainAmountOf(result, year?.schemaOf(version));
}

@Resolver(() => AwardChangeType)
export class DeliveryResolver {
  @Authorized(...BOOKKEEPERS)
  @Query(() => AwardChangeConnection, {
    description:
      "Ministry, auditor, finance or integration: oldest first, unless `newestFirst`. `after` is a change's cursor.",
  })
  async awardChanges(
    @Ctx() context: Context,
    @Args(() => PageArgs) { first, after }: PageArgs,
    @Arg('newestFirst', () => Boolean, {
      defaultValue: false,
      description:
        'Start at the end, and page towards older entries. It is for reading, not for polling.',
    })
    newestFirst: boolean,
    @Args(() => KindArgs) kinds: KindArgs,
    @Args(() => PeriodArgs) period: PeriodArgs,
  ): Promise<Page<Change>> {
    checkPageRequest({ first });
    const { events, next } = await readAwardChanges(
      context.feed,
      after,
      checked(kinds, period),
      first,
      newestFirst,
    );
    const changes = events.map((event) => described(context, event));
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

  @Authorized(...BOOKKEEPERS)
  @Query(() => CsvPartType, {
    description:
      'Ministry, auditor, finance or integration: the record of awards, as a CSV file in parts.',
  })
  async awardChangesCsv(
    @Ctx() context: Context,
    @Args(() => KindArgs) kinds: KindArgs,
    @Args(() => PeriodArgs) period: PeriodArgs,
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
    const { feed, database } = context;
    const filter = checked(kinds, period);
    // A part's size is not known until it is built, so memory is reserved for a whole portion.
    await context.meter.proceed(PORTION_BYTES, PAGE_SIZE);
    return context.readPage(async () => {
      const { events, next = null } = await readAwardChanges(feed, after, filter, PAGE_SIZE - 1);
      const years = await readYearAmounts(
        database,
        typeof filter.programYear === 'string' ? [filter.programYear] : null,
      );
      const hasHeader = header ?? typeof after !== 'string';
      return { next, ...(await csvOfChanges(context, events, years, hasHeader)) };
    });
  }

  @Authorized(...BOOKKEEPERS)
  @Subscription(() => AwardChangeType, {
    description: 'Ministry, auditor, finance or integration: the record of awards, live.',
    subscribe(asked: Asked<KindArgs>) {
      const { kinds, programYear } = checked(asked.args);
      const matches = (event: ChangeEvent): boolean =>
        kinds.includes(event.kind) && (programYear ?? event.programYear) === event.programYear;
      return follow('award_changes', { reach: 'everything' }, asked, matches);
    },
  })
  awardChanged(
    @Ctx() context: Context,
    @Args(() => KindArgs) _kinds: KindArgs,
    @Args(() => ResumeArgs) _resume: ResumeArgs,
    @Root() { event }: Update<'award_changes'>,
  ): Change {
    return described(context, event);
  }

  @FieldResolver(() => ApplicationStatus, { description: 'Its status just after this.' })
  applicationStatus(@Root() change: Change): ApplicationStatus {
    return ApplicationStatus[change.applicationStatus];
  }

  @FieldResolver(() => JsonObjectScalar, {
    nullable: true,
    description: 'The award until then; null if there was none.',
  })
  before(@Root() { event }: Change, @Ctx() context: Context): Promise<JsonObject | null> {
    return awardOf(context, event.beforeId);
  }

  @FieldResolver(() => JsonObjectScalar, {
    nullable: true,
    description: 'The award from then on; null if the application was cancelled.',
  })
  after(@Root() { event }: Change, @Ctx() context: Context): Promise<JsonObject | null> {
    return awardOf(context, event.assessmentId);
  }

  @FieldResolver(() => Float, { nullable: true, description: 'The main amount of `before`.' })
  beforeCents(@Root() { event }: Change, @Ctx() context: Context): Promise<number | null> {
    return centsOf(context, event.beforeId, event.programYear, event.versionBefore);
  }

  @FieldResolver(() => Float, { nullable: true, description: 'The main amount of `after`.' })
  afterCents(@Root() { event }: Change, @Ctx() context: Context): Promise<number | null> {
    return centsOf(context, event.assessmentId, event.programYear, event.versionAfter);
  }

  @Authorized(...OVERSEERS)
  @Query(() => [DeliveryType], {
    description: 'Ministry or auditor: the webhook and e-mail, if they are on.',
  })
  deliveries(@Ctx() context: Context): Promise<DeliveryState[]> {
    return context.readPage(() => readDeliveries(context.database));
  }
}
