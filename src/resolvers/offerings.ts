import { Args, Ctx, ID, Resolver, Root } from 'type-graphql';
import { isMinistry, isSchool, locationsOf } from '../assessments/access.js';
import {
  approveOfferingChange,
  declineOfferingChange,
  Fate,
  fateOf,
  requestOfferingChange,
} from '../assessments/offering-changes.js';
import { createOffering } from '../assessments/offerings.js';
import {
  batchById,
  fatesOnOffering,
  offeringById,
  offeringChangeById,
} from '../assessments/reads/lookups.js';
import { findPage, type Page } from '../assessments/reads/pages.js';
import { given } from '../assessments/reads/visible.js';
import type { Caller } from '../auth/caller.js';
import { Application, ApplicationStatus } from '../entities/application.js';
import type { Batch } from '../entities/batch.js';
import { OfferingChange, OfferingChangeStatus } from '../entities/offering-change.js';
import { Offering } from '../entities/offering.js';
import { ApplicationType } from '../schema/application.js';
import { BatchType } from '../schema/batch.js';
import { PageArgs } from '../schema/connections.js';
import { OptionalArg, RequiredArg } from '../schema/decorators.js';
import {
  ApplicationFateConnection,
  ApplicationFateType,
  FateCountsType,
  OfferingChangeConnection,
  OfferingChangeInput,
  OfferingChangeType,
  OfferingConnection,
  OfferingInput,
  OfferingType,
} from '../schema/offering.js';
import { causeOf, type Context, forMinistry, load, parseId, parseOptionalId } from './context.js';
import {
  Changes,
  Finds,
  IdArg,
  IdempotencyKeyArg,
  MayResolve,
  NoteArg,
  Only,
  OptionalNoteArg,
  Reads,
  Resolves,
} from './decorators.js';

/** Students choose among all offerings; a school sees its own. */
function seesAllOfferings(caller: Caller): boolean {
  return isMinistry(caller) || caller.roles.includes('student');
}

@Resolver()
export class OfferingOperations {
  @Finds(() => OfferingType, "Null if it is unknown or another school's.")
  async offering(
    @Ctx() { read, caller }: Context,
    @IdArg('id', 'The offering.') id: string,
  ): Promise<Offering | null> {
    const offering = await read.load(offeringById, parseId('id', id));
    return offering && (seesAllOfferings(caller) || isSchool(caller, offering)) ? offering : null;
  }

  @Reads(() => OfferingConnection, 'Newest first. A school sees those at its locations.')
  offerings(
    @Ctx() { em, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @OptionalArg('locationCode', () => String, 'At this location.') locationCode?: string | null,
    @OptionalArg('programYear', () => String, 'In this year.') programYear?: string | null,
  ): Promise<Page<Offering>> {
    const visible = seesAllOfferings(caller) ? {} : { locationCode: [...locationsOf(caller)] };
    return findPage(em, Offering, [visible, given({ locationCode, programYear })], page);
  }

  @Only('institution', 'ministry')
  @Changes(() => OfferingType, 'Institution (its own locations) or ministry.')
  async createOffering(
    @Ctx() context: Context,
    @RequiredArg('input', () => OfferingInput, 'The offering.') input: OfferingInput,
    @IdempotencyKeyArg() idempotencyKey?: string | null,
  ): Promise<Offering> {
    const { caller, database } = context;
    const id = await database.transaction((tx) =>
      createOffering(tx, { caller, idempotencyKey }, input),
    );
    return load(context, offeringById, id);
  }
}

@Resolver(() => OfferingChangeType)
export class OfferingChangeResolver {
  @Only('institution', 'ministry')
  @Finds(() => OfferingChangeType, "Institution or ministry. Null if unknown or another school's.")
  async offeringChange(
    @Ctx() { read, caller }: Context,
    @IdArg('id', 'The change.') id: string,
  ): Promise<OfferingChange | null> {
    const change = await read.load(offeringChangeById, parseId('id', id));
    return change && (isMinistry(caller) || isSchool(caller, change)) ? change : null;
  }

  @Only('institution', 'ministry')
  @Reads(() => OfferingChangeConnection, 'Institution (its own) or ministry; newest first.')
  offeringChanges(
    @Ctx() { em, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @OptionalArg('status', () => OfferingChangeStatus, 'With this status.')
    status?: OfferingChangeStatus | null,
    @OptionalArg('offeringId', () => ID, 'For this offering.') offering?: string | null,
  ): Promise<Page<OfferingChange>> {
    const visible = isMinistry(caller) ? {} : { locationCode: [...locationsOf(caller)] };
    const offeringId = parseOptionalId('offeringId', offering);
    return findPage(em, OfferingChange, [visible, given({ status, offeringId })], page);
  }

  @Only('institution', 'ministry')
  @Reads(
    () => ApplicationFateConnection,
    'Institution or ministry: what approving a pending change now would do to each live application.',
  )
  async offeringChangePreview(
    @Ctx() context: Context,
    @IdArg('id', 'The change.') id: string,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<Application>> {
    const change = await this.offeringChange(context, id);
    const offeringId = change?.status === OfferingChangeStatus.PENDING ? change.offeringId : 0;
    const live = { offeringId, status: { $ne: ApplicationStatus.CANCELLED } };
    return findPage(context.em, Application, [live], page, { key: 'id', direction: 'asc' });
  }

  @Only('institution')
  @Changes(
    () => OfferingChangeType,
    'Institution: ask for new terms; one pending change at a time.',
  )
  async requestOfferingChange(
    @Ctx() context: Context,
    @IdArg('offeringId', 'The offering.') offering: string,
    @RequiredArg('input', () => OfferingChangeInput, 'The new terms.') terms: OfferingChangeInput,
    @RequiredArg('reason', () => String, 'Why.') reason: string,
    @IdempotencyKeyArg() idempotencyKey?: string | null,
  ): Promise<OfferingChange> {
    const { caller, database } = context;
    const change = { offeringId: parseId('offeringId', offering), terms, reason };
    const id = await database.transaction((tx) =>
      requestOfferingChange(tx, { caller, idempotencyKey }, change),
    );
    return load(context, offeringChangeById, id);
  }

  @Only('ministry')
  @Changes(
    () => OfferingChangeType,
    'Ministry: set the terms, reassess COMPLETED applications and cancel the other live ones.',
  )
  async approveOfferingChange(
    @Ctx() context: Context,
    @IdArg('id', 'The change.') idText: string,
    @OptionalNoteArg() note?: string | null,
  ): Promise<OfferingChange> {
    const id = parseId('id', idText);
    await context.database.transaction((tx) =>
      approveOfferingChange(tx, id, causeOf(context, note)),
    );
    return load(context, offeringChangeById, id);
  }

  @Only('ministry')
  @Changes(() => OfferingChangeType, 'Ministry: keep the present terms.')
  async declineOfferingChange(
    @Ctx() context: Context,
    @IdArg('id', 'The change.') idText: string,
    @NoteArg() note: string,
  ): Promise<OfferingChange> {
    const id = parseId('id', idText);
    await context.database.transaction((tx) =>
      declineOfferingChange(tx, id, causeOf(context, note)),
    );
    return load(context, offeringChangeById, id);
  }

  @Resolves(() => OfferingType, 'The offering, on its present terms.')
  offering(@Root() change: OfferingChange, @Ctx() context: Context): Promise<Offering> {
    return load(context, offeringById, change.offeringId);
  }

  @MayResolve(() => FateCountsType, 'The totals of `offeringChangePreview`; null once decided.')
  fates(@Root() change: OfferingChange, @Ctx() context: Context): Promise<FateCountsType> | null {
    if (change.status !== OfferingChangeStatus.PENDING) return null;
    return load(context, fatesOnOffering, change.offeringId);
  }

  @MayResolve(() => BatchType, 'Ministry: the fates that the approval fixed, and their progress.')
  batch(@Root() { batchId }: OfferingChange, @Ctx() context: Context): Promise<Batch> | null {
    return batchId !== null && isMinistry(context.caller)
      ? load(context, batchById, batchId)
      : null;
  }

  @MayResolve(() => String, 'Ministry: its note on the decision.')
  note(@Root() change: OfferingChange, @Ctx() context: Context): string | null {
    return forMinistry(context, change.note);
  }
}

@Resolver(() => ApplicationFateType)
export class ApplicationFateFields {
  @Resolves(() => ApplicationType, 'A live application on the offering.')
  application(@Root() application: Application): Application {
    return application;
  }

  @Resolves(() => Fate, 'What an approval would do to it.')
  fate(@Root() application: Application): Fate {
    return fateOf(application);
  }
}
