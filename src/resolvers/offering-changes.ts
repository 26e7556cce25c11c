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
import { findPage, type Page } from '../applications/reads/pages.js';
import { given } from '../applications/reads/visible.js';
import { canSee, isMinistry, visible } from '../auth/access.js';
import { CASEWORKERS, STAFF } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import { Application, ApplicationStatus } from '../entities/application.js';
import type { Batch } from '../entities/batch.js';
import { OfferingChange, OfferingChangeStatus } from '../entities/offering-change.js';
import { Offering } from '../entities/offering.js';
import { approveOfferingChange } from '../offerings/approve-offering-change.js';
import { Fate, fateOf, fatesInBatch, fatesOnOffering } from '../offerings/fates.js';
import { declineOfferingChange, requestOfferingChange } from '../offerings/offering-changes.js';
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
    const offeringId = change?.status === OfferingChangeStatus.PENDING ? change.offeringId : 0;
    const live = { offeringId, status: { $ne: ApplicationStatus.CANCELLED } };
    return findPage(context.em, Application, [live, visible(context.caller, 'application')], page, {
      key: 'id',
      direction: 'asc',
    });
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

  @FieldResolver(() => OfferingType, { description: 'The offering, on its present terms.' })
  offering(@Root() change: OfferingChange, @Ctx() context: Context): Promise<Offering> {
    return load(context, offeringById, change.offeringId);
  }

  @FieldResolver(() => FateCountsType, {
    nullable: true,
    description: 'The totals of `offeringChangePreview`; null once decided.',
  })
  fates(@Root() change: OfferingChange, @Ctx() context: Context): Promise<FateCountsType> | null {
    if (change.status !== OfferingChangeStatus.PENDING) return null;
    return load(context, fatesOnOffering, change.offeringId);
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
