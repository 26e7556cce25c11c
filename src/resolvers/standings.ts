import { Arg, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { reportStanding } from '../applications/actions/report-standing.js';
import { reverseStanding } from '../applications/actions/reverse-standing.js';
import type { Request } from '../applications/idempotency.js';
import { applicationById, standingById } from '../applications/reads/lookups.js';
import type { Actor } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import type { Application } from '../entities/application.js';
import { StandingKind, type ScholasticStanding } from '../entities/scholastic-standing.js';
import { ApplicationType } from '../schema/application.js';
import { Day } from '../schema/scalars.js';
import { StandingType } from '../schema/standing.js';
import { ActionMutation, take } from './action-mutation.js';
import { IdArg, IdempotencyKeyArg, NoteArg } from './arguments.js';
import { load, type Context } from './context.js';
import { forMinistry, Viewer } from './viewer.js';

@Resolver(() => StandingType)
export class StandingResolver {
  @ActionMutation(reportStanding, () => StandingType)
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
    const input = { kind, endDate: endDate ?? null };
    const id = await take(context, reportStanding, { id: applicationId, input, request });
    return load(context, standingById, id);
  }

  @ActionMutation(reverseStanding, () => StandingType)
  async reverseScholasticStanding(
    @Ctx() context: Context,
    @IdArg('id', 'The standing.') id: number,
    @NoteArg() cause: Cause,
  ): Promise<ScholasticStanding> {
    await take(context, reverseStanding, { id, cause });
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
  note(@Root() standing: ScholasticStanding, @Viewer() viewer: Actor): string | null {
    return forMinistry(viewer, standing.note);
  }
}
