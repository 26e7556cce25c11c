import {
  Arg,
  Args,
  Authorized,
  Ctx,
  FieldResolver,
  Mutation,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import type { Request } from '../applications/idempotency.js';
import { batchById, offeringById, offeringChangeById } from '../applications/reads/lookups.js';
import { findPage, type Page, type PageRequest } from '../applications/reads/pages.js';
import { given } from '../applications/reads/visible.js';
import { canSee, isMinistry, visible } from '../auth/access.js';
import { CASEWORKERS, STAFF } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import { Application, ApplicationStatus } from '../entities/application.js';
import type { Batch } from '../entities/batch.js';
import { OfferingChange, OfferingChangeStatus } from '../entities/offering-change.js';
import { Offering } from '../entities/offering.js';
import { approveOfferingChange } from '../offerings/approve-offering-change.js';
import { Fate, fateOf, fatesInBatch, fatesOnOffering, touchesAwards } from '../offerings/fates.js';
import {
  declineOfferingChange,
  requestOfferingChange,
  withChange,
  withdrawOfferingChange,
  type TermsChange,
} from '../offerings/offering-changes.js';
import { ApplicationType } from '../schema/application.js';
import { BatchType } from '../schema/batch.js';
import { PageArgs } from '../schema/connections.js';
import {
  ApplicationFateConnection,
  ApplicationFateType,
  FateCountsType,
  OfferingChangeConnection,
  OfferingChangeInput,
  OfferingChangeType,
  OfferingType,
} from '../schema/offering.js';
import { takerOf } from './action-mutation.js';
import { IdArg, IdempotencyKeyArg, NoteArg, OptionalIdArg } from './arguments.js';
import { load, type Context } from './context.js';
import { forMinistry } from './viewer.js';

/**
 * The offering's id if the change would affect its awards. Otherwise, as for a new name, 0, which
 * matches none.
 */
async function touchedBy(
  context: Context,
  offeringId: number,
  terms: TermsChange,
): Promise<number> {
  const offering = await load(context, offeringById, offeringId);
  return touchesAwards(offering, withChange(offering, terms)) ? offeringId : 0;
}

function findFates(
  { em, caller }: Context,
  offeringId: number,
  page: PageRequest,
): Promise<Page<Application>> {
  const live = { offeringId, status: { $ne: ApplicationStatus.CANCELLED } };
  return findPage(em, Application, [live, visible(caller, 'application')], page, {
    key: 'id',
    direction: 'asc',
  });
}

@Resolver(() => OfferingChangeType)
export class OfferingChangeResolver {
  @Authorized('institution', ...STAFF)
  @Query(() => OfferingChangeType, {
    nullable: true,
    description: "Institution or ministry. Null if unknown or another school's.",
  })
  async offeringChange(
    @Ctx() { read, caller }: Context,
    @IdArg('id', 'The change.') id: number,
  ): Promise<OfferingChange | null> {
    const change = await read.load(offeringChangeById, id);
    return change && canSee(caller, 'offeringChange', change) ? change : null;
  }

  @Authorized('institution', ...STAFF)
  @Query(() => OfferingChangeConnection, {
    description: 'Institution (its own) or ministry; newest first.',
  })
  offeringChanges(
    @Ctx() { em, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('status', () => OfferingChangeStatus, { nullable: true, description: 'With this status.' })
    status?: OfferingChangeStatus | null,
    @OptionalIdArg('offeringId', 'For this offering.') offeringId?: number,
  ): Promise<Page<OfferingChange>> {
    return findPage(
      em,
      OfferingChange,
      [visible(caller, 'offeringChange'), given({ status, offeringId })],
      page,
    );
  }

  @Authorized('institution', ...STAFF)
  @Query(() => ApplicationFateConnection, {
    description:
      'Institution or staff: what approving a pending change now would do to each live application.',
  })
  async offeringChangePreview(
    @Ctx() context: Context,
    @IdArg('id', 'The change.') id: number,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<Application>> {
    const change = await this.offeringChange(context, id);
    return findFates(
      context,
      change?.status === OfferingChangeStatus.PENDING
        ? await touchedBy(context, change.offeringId, change)
        : 0,
      page,
    );
  }

  @Authorized('institution')
  @Mutation(() => OfferingChangeType, {
    description: 'Institution: ask for new terms; one pending change at a time.',
  })
  async requestOfferingChange(
    @Ctx() context: Context,
    @IdArg('offeringId', 'The offering.') offeringId: number,
    @Arg('input', () => OfferingChangeInput, { description: 'The new terms.' })
    terms: OfferingChangeInput,
    @Arg('reason', () => String, { description: 'Why.' }) reason: string,
    @IdempotencyKeyArg() request: Request,
  ): Promise<OfferingChange> {
    const change = { offeringId, terms, reason };
    const id = await context.database.transaction((tx) =>
      requestOfferingChange(tx, request, change),
    );
    return load(context, offeringChangeById, id);
  }

  @Authorized(...CASEWORKERS)
  @Mutation(() => OfferingChangeType, {
    description:
      'Ministry or officer: set the terms, reassess COMPLETED applications and cancel the other live ones.',
  })
  async approveOfferingChange(
    @Ctx() context: Context,
    @IdArg('id', 'The change.') id: number,
    @NoteArg({ nullable: true }) cause: Cause,
  ): Promise<OfferingChange> {
    await context.database.transaction((tx) =>
      approveOfferingChange(tx, takerOf(context, cause), id),
    );
    return load(context, offeringChangeById, id);
  }

  @Authorized(...CASEWORKERS)
  @Mutation(() => OfferingChangeType, {
    description: 'Ministry or officer: keep the present terms.',
  })
  async declineOfferingChange(
    @Ctx() context: Context,
    @IdArg('id', 'The change.') id: number,
    @NoteArg() cause: Cause,
    @Arg('reason', () => String, { nullable: true, description: 'Why, for the school to read.' })
    reason?: string | null,
  ): Promise<OfferingChange> {
    await context.database.transaction((tx) => declineOfferingChange(tx, id, cause, { reason }));
    return load(context, offeringChangeById, id);
  }

  @Authorized('institution')
  @Mutation(() => OfferingChangeType, {
    description: 'Institution: take back a pending change. A repeat changes nothing.',
  })
  async withdrawOfferingChange(
    @Ctx() context: Context,
    @IdArg('id', 'The change.') id: number,
  ): Promise<OfferingChange> {
    await context.database.transaction((tx) => withdrawOfferingChange(tx, context.caller, id));
    return load(context, offeringChangeById, id);
  }

  @FieldResolver(() => OfferingType, { description: 'The offering, on its present terms.' })
  offering(@Root() change: OfferingChange, @Ctx() context: Context): Promise<Offering> {
    return load(context, offeringById, change.offeringId);
  }

  @FieldResolver(() => FateCountsType, {
    nullable: true,
    description: 'The totals of `offeringChangePreview`; null once decided.',
  })
  async fates(
    @Root() change: OfferingChange,
    @Ctx() context: Context,
  ): Promise<FateCountsType | null> {
    if (change.status !== OfferingChangeStatus.PENDING) return null;
    return load(context, fatesOnOffering, await touchedBy(context, change.offeringId, change));
  }

  @FieldResolver(() => FateCountsType, {
    nullable: true,
    description: 'Once it is approved: what became of the applications.',
  })
  outcome(
    @Root() { batchId }: OfferingChange,
    @Ctx() context: Context,
  ): Promise<FateCountsType> | null {
    return batchId === null ? null : load(context, fatesInBatch, batchId);
  }

  @FieldResolver(() => BatchType, {
    nullable: true,
    description: 'Ministry: the fates that the approval fixed, and their progress.',
  })
  batch(@Root() { batchId }: OfferingChange, @Ctx() context: Context): Promise<Batch> | null {
    return batchId !== null && isMinistry(context.caller)
      ? load(context, batchById, batchId)
      : null;
  }

  @FieldResolver(() => String, { nullable: true, description: 'Ministry: who decided it.' })
  decidedBy(@Root() { decidedBy }: OfferingChange, @Ctx() context: Context): string | null {
    return forMinistry(context.caller, decidedBy);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Ministry: its note on the decision.',
  })
  note(@Root() change: OfferingChange, @Ctx() context: Context): string | null {
    return forMinistry(context.caller, change.note);
  }
}

@Resolver(() => ApplicationFateType)
export class ApplicationFateFields {
  @FieldResolver(() => ApplicationType, { description: 'A live application on the offering.' })
  application(@Root() application: Application): Application {
    return application;
  }

  @FieldResolver(() => Fate, { description: 'What an approval would do to it.' })
  fate(@Root() application: Application): Fate {
    return fateOf(application);
  }
}

const TERMS = { description: 'The terms that would be asked for.' };

/** What a school looks at before it asks for a change. */
@Resolver(() => OfferingType)
export class ChangeForecast {
  @FieldResolver(() => FateCountsType, {
    nullable: true,
    description:
      'Institution or staff: how many applications such a change would cancel and reassess, if it were approved now.',
  })
  async fatesIfChanged(
    @Root() offering: Offering,
    @Ctx() context: Context,
    @Arg('input', () => OfferingChangeInput, TERMS) terms: OfferingChangeInput,
  ): Promise<FateCountsType | null> {
    if (!canSee(context.caller, 'offeringChange', offering)) return null;
    return load(context, fatesOnOffering, await touchedBy(context, offering.id, terms));
  }

  @FieldResolver(() => ApplicationFateConnection, {
    nullable: true,
    description: 'Institution or staff: those applications.',
  })
  async previewIfChanged(
    @Root() offering: Offering,
    @Ctx() context: Context,
    @Arg('input', () => OfferingChangeInput, TERMS) terms: OfferingChangeInput,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<Application> | null> {
    if (!canSee(context.caller, 'offeringChange', offering)) return null;
    const offeringId = await touchedBy(context, offering.id, terms);
    return context.readPage(() => findFates(context, offeringId, page));
  }
}
