import { Arg, Args, Authorized, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { canSee, visible } from '../applications/access.js';
import type { Request } from '../applications/idempotency.js';
import { createOffering } from '../applications/offerings.js';
import { offeringById } from '../applications/reads/lookups.js';
import { findPage, type Page } from '../applications/reads/pages.js';
import { given } from '../applications/reads/visible.js';
import { Offering } from '../entities/offering.js';
import { PageArgs } from '../schema/connections.js';
import { OfferingConnection, OfferingInput, OfferingType } from '../schema/offering.js';
import { IdArg, IdempotencyKeyArg } from './arguments.js';
import { type Context, load } from './context.js';

@Resolver()
export class OfferingOperations {
  @Query(() => OfferingType, {
    nullable: true,
    description: "Null if it is unknown or another school's.",
  })
  async offering(
    @Ctx() { read, caller }: Context,
    @IdArg('id', 'The offering.') id: number,
  ): Promise<Offering | null> {
    const offering = await read.load(offeringById, id);
    return offering && canSee(caller, 'offering', offering) ? offering : null;
  }

  @Query(() => OfferingConnection, {
    description: 'Newest first. A school sees those at its locations.',
  })
  offerings(
    @Ctx() { em, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('locationCode', () => String, { nullable: true, description: 'At this location.' })
    locationCode?: string | null,
    @Arg('programYear', () => String, { nullable: true, description: 'In this year.' })
    programYear?: string | null,
  ): Promise<Page<Offering>> {
    return findPage(
      em,
      Offering,
      [visible(caller, 'offering'), given({ locationCode, programYear })],
      page,
    );
  }

  @Authorized('institution', 'ministry')
  @Mutation(() => OfferingType, { description: 'Institution (its own locations) or ministry.' })
  async createOffering(
    @Ctx() context: Context,
    @Arg('input', () => OfferingInput, { description: 'The offering.' }) input: OfferingInput,
    @IdempotencyKeyArg() request: Request,
  ): Promise<Offering> {
    const id = await context.database.transaction((tx) => createOffering(tx, request, input));
    return load(context, offeringById, id);
  }
}
