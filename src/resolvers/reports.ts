import { Arg, Authorized, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { Lookup } from '../applications/reads/reader.js';
import { BOOKKEEPERS } from '../auth/caller.js';
import { PolicyPreview } from '../entities/policy-preview.js';
import { mainAmountPath, titleOf, unitAt } from '../policies/amounts.js';
import { readYearAmounts, YearAmounts } from '../policies/year-amounts.js';
import {
  amountPathsOf,
  readAwardTotals,
  readDifferences,
  readTotalsByDay,
  requireYearAmounts,
  type DayTotal,
} from '../reports/award-totals.js';
import type { AwardGroup } from '../reports/groups.js';
import { PolicyPreviewType } from '../schema/preview.js';
import { AmountType, AwardGroupType, DayTotalType, YearAmountsType } from '../schema/report.js';
import type { Context } from './context.js';

const GROUP_BY = { description: 'Up to five paths. With none, there is one group.' };

export const amountsOfYear: Lookup<YearAmounts, string> = {
  keyedBy: 'other',
  fetch: ({ sql }, years) => readYearAmounts(sql, years),
};

function describeAmounts({ schema }: YearAmounts, paths: string[][]): AmountType[] {
  const main = mainAmountPath(
    paths.map((path) => path.join('.')),
    schema,
  );
  return paths.map((names) => {
    const path = names.join('.');
    return {
      path,
      title: titleOf(path, schema),
      unit: unitAt(names, schema) ?? 'cents',
      isMain: path === main,
    };
  });
}

@Resolver(() => PolicyPreviewType)
export class ReportResolver {
  @Authorized(...BOOKKEEPERS)
  @Query(() => [AwardGroupType], {
    description:
      'The live awards. A path is status, locationCode, offeringId, data.NAME or offering.data.NAME.',
  })
  awardTotals(
    @Ctx() context: Context,
    @Arg('programYear', () => String, { description: 'The year.' }) programYear: string,
    @Arg('groupBy', () => [String], { ...GROUP_BY, defaultValue: [] }) groupBy: string[],
  ): Promise<AwardGroup[]> {
    return context.readPage(() => readAwardTotals(context, context.caller, programYear, groupBy));
  }

  @Authorized(...BOOKKEEPERS)
  @Query(() => [DayTotalType], {
    description:
      'Ministry, auditor, finance or integration: the totals for each day on which the record of awards has an entry.',
  })
  awardTotalsByDay(
    @Ctx() context: Context,
    @Arg('programYear', () => String, { description: 'The year.' }) programYear: string,
    @Arg('amount', () => String, {
      nullable: true,
      description: 'Its path; by default the main amount.',
    })
    amount?: string | null,
  ): Promise<DayTotal[]> {
    return context.readPage(() => readTotalsByDay(context, programYear, amount));
  }

  @Authorized(...BOOKKEEPERS)
  @Query(() => [YearAmountsType], {
    description:
      'Ministry, auditor, finance or integration: the amounts that each year can be totalled by.',
  })
  async yearAmounts(@Ctx() { database }: Context): Promise<YearAmountsType[]> {
    const years = [...(await readYearAmounts(database)).values()];
    return years.map((year) => ({
      programYear: year.programYear,
      amounts: describeAmounts(year, year.paths),
    }));
  }

  @FieldResolver(() => [AwardGroupType], {
    description: 'How many awards would change in each group, and by how much.',
  })
  differencesBy(
    @Root() preview: PolicyPreview,
    @Ctx() context: Context,
    @Arg('groupBy', () => [String], GROUP_BY) groupBy: string[],
  ): Promise<AwardGroup[]> {
    return context.readPage(() => readDifferences(context, context.caller, preview, groupBy));
  }

  @FieldResolver(() => [AmountType], {
    description: 'Those of the numbers in `differences` that are amounts.',
  })
  async amounts(
    @Root() preview: PolicyPreview,
    @Ctx() { database }: Context,
  ): Promise<AmountType[]> {
    const year = await requireYearAmounts(database, preview.programYear);
    return describeAmounts(year, amountPathsOf(preview, year));
  }
}
