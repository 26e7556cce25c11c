import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { offeringById } from '../applications/reads/lookups.js';
import type { Lookup } from '../applications/reads/reader.js';
import type { AwardChange } from '../delivery/award-changes.js';
import type { Policy } from '../entities/policy.js';
import { requirePolicy } from '../policies/program-years.js';
import type { AwardGroup } from '../reports/groups.js';
import { AwardChangeType } from '../schema/delivery.js';
import { AwardGroupType, YearAmountsType } from '../schema/report.js';
import { JsonObjectScalar } from '../schema/scalars.js';
import type { JsonObject } from '../values/json.js';
import type { Context } from './context.js';

// Finance may read neither offerings nor policies, so a report carries the names and titles that label it.

async function nameOfOffering({ read }: Context, id: unknown): Promise<string | undefined> {
  return id ? (await read.load(offeringById, Number(id)))?.name : undefined;
}

const policyOfYear: Lookup<Policy, string> = {
  keyedBy: 'other',
  async fetch({ sql }, years) {
    const policies = await Promise.all(years.map((year) => requirePolicy(sql, year)));
    return new Map(policies.map((policy) => [policy.programYear, policy]));
  },
};

@Resolver(() => AwardChangeType)
export class AwardChangeLabels {
  @FieldResolver(() => String, { nullable: true, description: "The offering's present name." })
  offeringName(@Root() change: AwardChange, @Ctx() context: Context): Promise<string | undefined> {
    return nameOfOffering(context, change.offeringId);
  }
}

@Resolver(() => AwardGroupType)
export class AwardGroupLabels {
  @FieldResolver(() => String, {
    nullable: true,
    description: "The offering's present name, if groupBy has offeringId.",
  })
  offeringName(@Root() { key }: AwardGroup, @Ctx() context: Context): Promise<string | undefined> {
    return nameOfOffering(context, key.offeringId);
  }
}

@Resolver(() => YearAmountsType)
export class YearLabels {
  @FieldResolver(() => JsonObjectScalar, {
    nullable: true,
    description: 'The JSON Schema of its answers, which groupBy names as data.NAME.',
  })
  async answersSchema(
    @Root() { programYear }: YearAmountsType,
    @Ctx() { read }: Context,
  ): Promise<JsonObject | null | undefined> {
    return (await read.load(policyOfYear, programYear))?.answersSchema;
  }

  @FieldResolver(() => JsonObjectScalar, {
    nullable: true,
    description:
      "The JSON Schema of its offerings' data, which groupBy names as offering.data.NAME.",
  })
  async offeringSchema(
    @Root() { programYear }: YearAmountsType,
    @Ctx() { read }: Context,
  ): Promise<JsonObject | null | undefined> {
    return (await read.load(policyOfYear, programYear))?.offeringSchema;
  }
}
