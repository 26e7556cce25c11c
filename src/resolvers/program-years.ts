import { Arg, Authorized, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { STAFF } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import { Policy } from '../entities/policy.js';
import { requirePolicy, setProgramYear, whyYearClosed } from '../policies/program-years.js';
import { ProgramYearInput, ProgramYearType } from '../schema/program-year.js';
import { JsonObjectScalar } from '../schema/scalars.js';
import type { JsonObject } from '../values/json.js';
import { NoteArg } from './arguments.js';
import type { Context } from './context.js';
import { forMinistry } from './viewer.js';

@Resolver(() => ProgramYearType)
export class ProgramYearResolver {
  @Authorized('institution', ...STAFF)
  @Query(() => [ProgramYearType], {
    description: 'Institution or staff: the years that have a policy.',
  })
  programYears(@Ctx() { em }: Context): Promise<Policy[]> {
    return em.findAll(Policy, { orderBy: { programYear: 'asc' } });
  }

  @Authorized('ministry')
  @Mutation(() => ProgramYearType, {
    description: 'Ministry: how a year that has a policy is run.',
  })
  async setProgramYear(
    @Ctx() { database }: Context,
    @Arg('programYear', () => String, { description: 'The year.' }) programYear: string,
    @Arg('input', () => ProgramYearInput, { description: 'What is to change.' })
    input: ProgramYearInput,
    @NoteArg() cause: Cause,
  ): Promise<Policy> {
    await database.transaction((tx) => setProgramYear(tx, programYear, input, cause));
    return requirePolicy(database, programYear);
  }

  @FieldResolver(() => Boolean, { description: 'Whether it takes new offerings and applications.' })
  isOpen(@Root() year: Policy): boolean {
    return whyYearClosed(year) === undefined;
  }

  @FieldResolver(() => JsonObjectScalar, {
    nullable: true,
    description: 'Staff: the JSON Schema that facts must meet.',
  })
  factsSchema(@Root() { factsSchema }: Policy, @Ctx() { caller }: Context): JsonObject | null {
    return forMinistry(caller, factsSchema);
  }
}
