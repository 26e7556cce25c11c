import { Arg, Authorized, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import type { Request } from '../applications/idempotency.js';
import { applicationById, standingById } from '../applications/reads/lookups.js';
import { reportStanding, reverseStanding } from '../applications/standings.js';
import { CASEWORKERS } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import type { Application } from '../entities/application.js';
import { StandingKind, type ScholasticStanding } from '../entities/scholastic-standing.js';
import { ApplicationType } from '../schema/application.js';
import { Day } from '../schema/scalars.js';
import { StandingType } from '../schema/standing.js';
import { IdArg, IdempotencyKeyArg, NoteArg } from './arguments.js';
import { forMinistry, load, type Context } from './context.js';

@Resolver(() => StandingType)
export class StandingResolver {
  @Authorized('institution')
  @Mutation(() => StandingType, {
    description: 'Institution: report how the studies of a COMPLETED application ended.',
  })
  async reportScholasticStanding(
    @Ctx() context: Context,
    @IdArg('applicationId', 'The application.') applicationId: number,
    @Arg('kind', () => StandingKind, { description: 'What happened.' }) kind: StandingKind,
    @Arg('endDate', () => Day, {
      nullable: true,
      description: 'Within the study period; left out for DID_NOT_COMPLETE.',
    })
    endDate: string | null | undefined,
    @IdempotencyKeyArg() request: Request,
  ): Promise<ScholasticStanding> {
    const report = { applicationId, kind, endDate: endDate ?? null };
    const id = await context.database.transaction((tx) => reportStanding(tx, request, report));
    return load(context, standingById, id);
  }

  @Authorized(...CASEWORKERS)
  @Mutation(() => StandingType, {
    description: 'Ministry or officer: undo a standing and reassess; the school may report anew.',
  })
  async reverseScholasticStanding(
    @Ctx() context: Context,
    @IdArg('id', 'The standing.') id: number,
    @NoteArg() cause: Cause,
  ): Promise<ScholasticStanding> {
    await context.database.transaction((tx) => reverseStanding(tx, id, cause));
    return load(context, standingById, id);
  }

  @FieldResolver(() => ApplicationType, { description: 'The application that it is about.' })
  application(@Root() standing: ScholasticStanding, @Ctx() context: Context): Promise<Application> {
    return load(context, applicationById, standing.applicationId);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Ministry: its note on the reversal.',
  })
  note(@Root() standing: ScholasticStanding, @Ctx() context: Context): string | null {
    return forMinistry(context, standing.note);
  }
}
