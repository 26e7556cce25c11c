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
import { whyClosed } from '../applications/offering-of.js';
import {
  offeringById,
  offeringsWithApplications,
  policyOfOffering,
} from '../applications/reads/lookups.js';
import type { Page } from '../applications/reads/pages.js';
import { given, visibleOfferings } from '../applications/reads/visible.js';
import { actsFor } from '../auth/access.js';
import { CASEWORKERS } from '../auth/caller.js';
import { Offering } from '../entities/offering.js';
import { findOfferings } from '../offerings/offering-pages.js';
import { correctOffering, createOffering, removeOffering } from '../offerings/offerings.js';
import { PageArgs } from '../schema/connections.js';
import { OfferingConnection, OfferingInput, OfferingType } from '../schema/offering.js';
import { JsonObjectScalar } from '../schema/scalars.js';
import type { JsonObject } from '../values/json.js';
import { IdArg, IdempotencyKeyArg } from './arguments.js';
import { load, type Context } from './context.js';
import { forMinistry } from './viewer.js';

@Resolver(() => OfferingType)
export class OfferingResolver {
  @Query(() => OfferingType, {
    nullable: true,
    description: "Null if it is unknown or another school's.",
  })
  offering(
    @Ctx() { em, caller }: Context,
    @IdArg('id', 'The offering.') id: number,
  ): Promise<Offering | null> {
    return em.findOne(Offering, { $and: [{ id }, visibleOfferings(em, caller)] });
  }

  @Query(() => OfferingConnection, {
    description:
      'Newest first. A school sees those at its locations, and a student those that are open.',
  })
  offerings(
    @Ctx() { em, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('locationCode', () => String, { nullable: true, description: 'At this location.' })
    locationCode?: string | null,
    @Arg('programYear', () => String, { nullable: true, description: 'In this year.' })
    programYear?: string | null,
  ): Promise<Page<Offering>> {
    return findOfferings(em, caller, given({ locationCode, programYear }), page);
  }

  @Authorized('institution', ...CASEWORKERS)
  @Mutation(() => OfferingType, { description: 'Institution (its own locations) or ministry.' })
  async createOffering(
    @Ctx() context: Context,
    @Arg('input', () => OfferingInput, { description: 'The offering.' }) input: OfferingInput,
    @IdempotencyKeyArg() request: Request,
  ): Promise<Offering> {
    const id = await context.database.transaction((tx) => createOffering(tx, request, input));
    return load(context, offeringById, id);
  }

  @Authorized('institution', ...CASEWORKERS)
  @Mutation(() => OfferingType, {
    description:
      'Institution, ministry or officer: replace all of an offering that has no applications.',
  })
  async correctOffering(
    @Ctx() context: Context,
    @IdArg('id', 'The offering.') id: number,
    @Arg('input', () => OfferingInput, { description: 'The offering as it should be.' })
    input: OfferingInput,
  ): Promise<Offering> {
    await context.database.transaction((tx) => correctOffering(tx, context.caller, id, input));
    return load(context, offeringById, id);
  }

  @Authorized('institution', ...CASEWORKERS)
  @Mutation(() => Boolean, {
    description: 'Institution, ministry or officer: remove an offering that has no applications.',
  })
  async removeOffering(
    @Ctx() context: Context,
    @IdArg('id', 'The offering.') id: number,
  ): Promise<boolean> {
    await context.database.transaction((tx) => removeOffering(tx, context.caller, id));
    return true;
  }

  @FieldResolver(() => JsonObjectScalar, {
    nullable: true,
    description: 'The JSON Schema that an application to it must meet.',
  })
  async answersSchema(
    @Root() { id }: Offering,
    @Ctx() { read }: Context,
  ): Promise<JsonObject | null | undefined> {
    return (await read.load(policyOfOffering, id))?.answersSchema;
  }

  @FieldResolver(() => JsonObjectScalar, {
    nullable: true,
    description: 'The JSON Schema that its `data` must meet.',
  })
  async offeringSchema(
    @Root() { id }: Offering,
    @Ctx() { read }: Context,
  ): Promise<JsonObject | null | undefined> {
    return (await read.load(policyOfOffering, id))?.offeringSchema;
  }

  @FieldResolver(() => JsonObjectScalar, {
    nullable: true,
    description: "Ministry: the JSON Schema of its year's facts.",
  })
  async factsSchema(
    @Root() { id }: Offering,
    @Ctx() { read, caller }: Context,
  ): Promise<JsonObject | null | undefined> {
    return forMinistry(caller, (await read.load(policyOfOffering, id))?.factsSchema);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Why it takes no applications; null while it is open.',
  })
  async closedReason(
    @Root() offering: Offering,
    @Ctx() { read }: Context,
  ): Promise<string | undefined> {
    return whyClosed(offering, await read.load(policyOfOffering, offering.id));
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether the caller may use `correctOffering` and `removeOffering` on it.',
  })
  async isCorrectable(
    @Root() offering: Offering,
    @Ctx() { read, caller }: Context,
  ): Promise<boolean> {
    if (!actsFor(caller, ['institution', ...CASEWORKERS], offering)) return false;
    return !(await read.load(offeringsWithApplications, offering.id));
  }
}
