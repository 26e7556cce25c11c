import {
  Arg,
  Args,
  Authorized,
  Ctx,
  FieldResolver,
  Int,
  Mutation,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { once, type Request } from '../applications/idempotency.js';
import { applicationById, batchById } from '../applications/reads/lookups.js';
import { checkPageRequest, findPage, type Page } from '../applications/reads/pages.js';
import { inPortions } from '../applications/reads/reader.js';
import { given, ofOthersApplications } from '../applications/reads/visible.js';
import { OVERSEERS } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import { AnswerKind } from '../entities/answer-read.js';
import type { Application } from '../entities/application.js';
import type { Batch } from '../entities/batch.js';
import {
  PolicyPreview,
  PreviewItem,
  PreviewOutcome,
  type Amounts,
  type ListedItem,
} from '../entities/policy-preview.js';
import { reassessPreviewed } from '../imports/reassess-previewed.js';
import { checkStorable } from '../input/checks.js';
import type { Explanation } from '../policies/explanations/explanation.js';
import { whyNotReassessed } from '../policies/previews/act-on-preview.js';
import { differencesIn } from '../policies/previews/advance-preview.js';
import {
  explainPreviewed,
  judgedAmountOf,
  readBands,
  readCsvPart,
  readLargestMovers,
  type Band,
} from '../policies/previews/read-results.js';
import { cancelPreview, preparePreview, readPreview } from '../policies/previews/start-preview.js';
import { ApplicationType } from '../schema/application.js';
import { BatchType } from '../schema/batch.js';
import { PageArgs } from '../schema/connections.js';
import { ExplanationType } from '../schema/explanation.js';
import { ResourceInput } from '../schema/policy.js';
import {
  ChangeBandType,
  CsvPartType,
  PolicyPreviewConnection,
  PolicyPreviewType,
  PreviewItemConnection,
  PreviewItemType,
} from '../schema/preview.js';
import { JsonObjectScalar } from '../schema/scalars.js';
import { IdArg, IdempotencyKeyArg, NoteArg, OptionalIdArg } from './arguments.js';
import { load, type Context } from './context.js';
import { explain } from './explain.js';
import { RecordsRead } from './records-read.js';

async function amountOf(
  { database }: Context,
  preview: PolicyPreview,
  given: string | null | undefined,
): Promise<string> {
  checkStorable('amount', given ?? '');
  return given ?? (await judgedAmountOf(database, preview)) ?? '';
}

@Resolver(() => PolicyPreviewType)
export class PreviewResolver {
  @Authorized(...OVERSEERS)
  @Query(() => PolicyPreviewType, {
    nullable: true,
    description: 'Ministry or auditor: null if it is unknown.',
  })
  policyPreview(
    @Ctx() { em }: Context,
    @IdArg('id', 'The preview.') id: number,
  ): Promise<PolicyPreview | null> {
    return em.findOne(PolicyPreview, { id });
  }

  @Authorized(...OVERSEERS)
  @Query(() => PolicyPreviewConnection, { description: 'Ministry or auditor: newest first.' })
  policyPreviews(
    @Ctx() { em }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('programYear', () => String, { nullable: true, description: 'Of this year.' })
    programYear?: string | null,
  ): Promise<Page<PolicyPreview>> {
    return findPage(em, PolicyPreview, [given({ programYear })], page);
  }

  @Authorized('ministry')
  @Mutation(() => PolicyPreviewType, {
    description:
      "Ministry: runs the year's awards under files that are not deployed; the release in force supplies the rest.",
  })
  async previewPolicy(
    @Ctx() { database, engine, jobs, caller }: Context,
    @Arg('programYear', () => String, { description: 'The year.' }) programYear: string,
    @Arg('resources', () => [ResourceInput], {
      defaultValue: [],
      description: 'The files. With none, it runs the release in force.',
    })
    resources: ResourceInput[],
    @Arg('processId', () => String, {
      nullable: true,
      description: "The process to run, if not the year's own.",
    })
    processId: string | null | undefined,
    @IdempotencyKeyArg() request: Request,
  ): Promise<PolicyPreview> {
    const asked = { programYear, resources, processId };
    const store = await preparePreview(engine.library, jobs, asked, caller.subject);
    const id = await database.transaction((tx) =>
      once(tx, request, 'previewPolicy', asked, () => store(tx)),
    );
    return readPreview(database, id);
  }

  @Authorized('ministry')
  @Mutation(() => PolicyPreviewType, {
    description: 'Ministry: stop it. One that has finished stays as it is.',
  })
  async cancelPreview(
    @Ctx() { database }: Context,
    @IdArg('id', 'The preview.') id: number,
  ): Promise<PolicyPreview> {
    await database.transaction((tx) => cancelPreview(tx, id));
    return readPreview(database, id);
  }

  @Authorized('ministry')
  @Mutation(() => BatchType, {
    description:
      "Ministry: once a preview's files are deployed, reassesses those that it found changed or undecided, " +
      'and any assessed under other files since. A repeat gives the same batch.',
  })
  async reassessPreviewed(
    @Ctx() context: Context,
    @IdArg('previewId', 'The preview.') id: number,
    @NoteArg() cause: Cause,
  ): Promise<Batch> {
    return load(
      context,
      batchById,
      await context.database.transaction((tx) =>
        reassessPreviewed(tx, context.engine.library, id, cause),
      ),
    );
  }

  @FieldResolver(() => JsonObjectScalar, {
    description:
      'For each top-level number and each deeper amount in the results, its sum after less its sum before. Undecided awards are left out.',
  })
  differences(@Root() preview: PolicyPreview): Amounts {
    return differencesIn(preview);
  }

  @FieldResolver(() => JsonObjectScalar, {
    description: 'For each of those numbers, its sum before.',
  })
  totalsBefore(@Root() { totals }: PolicyPreview): Amounts {
    return Object.fromEntries(
      Object.entries(totals).map(([name, [before]]) => [name, Number(before)]),
    );
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: "The year's main amount or, if it has none, the number whose sum changes most.",
  })
  mainAmount(
    @Root() preview: PolicyPreview,
    @Ctx() { database }: Context,
  ): Promise<string | undefined> {
    return judgedAmountOf(database, preview);
  }

  @FieldResolver(() => [ChangeBandType], {
    description: 'Losses and gains in one amount, in ten bands. Empty if it does not change.',
  })
  bands(
    @Root() preview: PolicyPreview,
    @Ctx() context: Context,
    @Arg('amount', () => String, {
      nullable: true,
      description: 'A name in `differences`; by default `mainAmount`.',
    })
    amount?: string | null,
  ): Promise<Band[]> {
    return context.readPage(async () =>
      readBands(context.database, preview.id, await amountOf(context, preview, amount)),
    );
  }

  @FieldResolver(() => [PreviewItemType], {
    description: 'The awards with the largest change in one amount, either way.',
  })
  largestMovers(
    @Root() preview: PolicyPreview,
    @Ctx() context: Context,
    @Arg('first', () => Int, { defaultValue: 10, description: 'How many, up to 200.' })
    first: number,
    @Arg('amount', () => String, {
      nullable: true,
      description: 'A name in `differences`; by default `mainAmount`.',
    })
    amount?: string | null,
  ): Promise<ListedItem[]> {
    checkPageRequest({ first });
    return context.readPage(async () =>
      readLargestMovers(
        context.database,
        context.caller,
        preview.id,
        await amountOf(context, preview, amount),
        first,
      ),
    );
  }

  @FieldResolver(() => PreviewItemConnection, { description: 'By application.' })
  items(
    @Root() preview: PolicyPreview,
    @Ctx() context: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('outcome', () => PreviewOutcome, { nullable: true, description: 'With this outcome.' })
    outcome?: PreviewOutcome | null,
    @OptionalIdArg('applicationId', 'Of this application.') applicationId?: number,
  ): Promise<Page<ListedItem>> {
    const conditions = [
      { previewId: preview.id },
      given({ outcome, applicationId }),
      ofOthersApplications(context.em, context.caller),
    ];
    return findPage(context.em, PreviewItem, conditions, page, {
      key: 'applicationId',
      direction: 'asc',
    });
  }

  @FieldResolver(() => CsvPartType, {
    nullable: true,
    description: 'Every award with each number before and after, once the preview has finished.',
  })
  csv(
    @Root() preview: PolicyPreview,
    @Ctx() context: Context,
    @Arg('after', () => String, { nullable: true, description: 'The `next` of the part before.' })
    after?: string | null,
  ): Promise<CsvPartType> | null {
    const from = checkPageRequest({ first: 0, after }) ?? 0;
    return (
      preview.finishedOn &&
      context.readPage(() => readCsvPart(context.database, context.caller, preview, from))
    );
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Why `reassessPreviewed` would be refused now.',
  })
  reassessmentObstacle(
    @Root() preview: PolicyPreview,
    @Ctx() context: Context,
  ): Promise<string | undefined> | null {
    return preview.batchId === null ? whyNotReassessed(context.database, preview) : null;
  }

  @FieldResolver(() => BatchType, {
    nullable: true,
    description: 'The batch that `reassessPreviewed` made.',
  })
  batch(@Root() { batchId }: PolicyPreview, @Ctx() context: Context): Promise<Batch> | null {
    return batchId === null ? null : load(context, batchById, batchId);
  }
}

type ItemAmounts = Pick<PreviewItem, 'before' | 'after'>;

/** The key is the preview's id and the application's id, with a space between them. */
const amountsOfItem = inPortions<ItemAmounts, string>(
  'other',
  `select id, item.* from unnest($1::text[]) as id, lateral (
     select before, after from aq.preview_items
     where preview_id = split_part(id, ' ', 1)::bigint and application_id = split_part(id, ' ', 2)::bigint offset 0
   ) as item`,
);

function loadAmounts(context: Context, item: ListedItem): Promise<ItemAmounts> {
  return load(context, amountsOfItem, `${item.previewId} ${item.applicationId}`);
}

@Resolver(() => PreviewItemType)
export class PreviewItemFields {
  @FieldResolver(() => JsonObjectScalar, { description: 'The top-level numbers of the award.' })
  async before(@Root() item: ListedItem, @Ctx() context: Context): Promise<Amounts> {
    return (await loadAmounts(context, item)).before;
  }

  @FieldResolver(() => JsonObjectScalar, {
    nullable: true,
    description: 'Those that it would have, if it is CHANGED.',
  })
  async after(@Root() item: ListedItem, @Ctx() context: Context): Promise<Amounts | null> {
    return (await loadAmounts(context, item)).after;
  }

  @FieldResolver(() => ApplicationType, { description: 'The application.' })
  application(@Root() item: ListedItem, @Ctx() context: Context): Promise<Application> {
    return load(context, applicationById, item.applicationId);
  }

  @FieldResolver(() => ExplanationType, {
    nullable: true,
    description: 'Of the award that was previewed.',
  })
  @RecordsRead(AnswerKind.EXPLANATION)
  explanationBefore(
    @Root() item: ListedItem,
    @Ctx() context: Context,
  ): Promise<Explanation | undefined> {
    return explain(context, item.assessmentId);
  }

  @FieldResolver(() => ExplanationType, {
    nullable: true,
    description: 'Of what it would be, with `changes` from the award. Null if it is undecided.',
  })
  @RecordsRead(AnswerKind.EXPLANATION)
  async explanationAfter(
    @Root() item: ListedItem,
    @Ctx() context: Context,
  ): Promise<Explanation | undefined> {
    const inForce = await this.explanationBefore(item, context);
    if (!inForce) return undefined;
    const whole = { ...item, ...(await loadAmounts(context, item)) };
    return explainPreviewed(context.database, context.engine.library, whole, inForce);
  }
}
