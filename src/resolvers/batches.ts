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
  Subscription,
} from 'type-graphql';
import type { Request } from '../applications/idempotency.js';
import { dossierOfApplication } from '../applications/reads/dossier.js';
import { applicationById, batchById, nameOfApplicant } from '../applications/reads/lookups.js';
import { findPage, type Page } from '../applications/reads/pages.js';
import { canSee, isCaseworker, notFound } from '../auth/access.js';
import { CASEWORKERS, STAFF } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import {
  assessmentCountsOfBatch,
  csvOfItems,
  type AssessmentCounts,
} from '../batches/batch-results.js';
import { cancelBatch, cancellationObstacle } from '../batches/cancel-batch.js';
import { batchesWithProblem, problemOfBatch } from '../batches/deferred-items.js';
import { findItems, readItems, type ItemWithOutcome } from '../batches/find-items.js';
import { visibleBatches } from '../batches/visible-batches.js';
import { watchBatch } from '../batches/watch-batch.js';
import { Batch, BatchOutcome, type BatchItem } from '../entities/batch.js';
import type { StudentAssessment } from '../entities/student-assessment.js';
import { BATCH_WORKS } from '../imports/catalog.js';
import { reassessApplications } from '../imports/reassess-applications.js';
import { AssessmentType, ProblemType } from '../schema/assessment.js';
import {
  AssessmentCountsType,
  BatchConnection,
  BatchItemConnection,
  BatchItemType,
  BatchType,
} from '../schema/batch.js';
import { PageArgs } from '../schema/connections.js';
import { CsvPartType } from '../schema/preview.js';
import { abortable } from './abortable.js';
import { takerOf } from './action-mutation.js';
import { IdArg, IdempotencyKeyArg, NoteArg, parseId } from './arguments.js';
import { load, type Context } from './context.js';
import { forMinistry } from './viewer.js';

const DEFERRAL_NOTICE = 'It could not be applied yet, and will be tried again.';
const CSV_ROWS = 1_000;

function findBatch({ em, caller }: Context, id: number): Promise<Batch | null> {
  return em.findOne(Batch, { $and: [{ id }, visibleBatches(caller)] });
}

@Resolver(() => BatchType)
export class BatchResolver {
  @Authorized('institution', ...STAFF, 'integration')
  @Query(() => BatchType, {
    nullable: true,
    description: "Institution or ministry. Null if it is unknown or someone else's.",
  })
  batch(@Ctx() context: Context, @IdArg('id', 'The batch.') id: number): Promise<Batch | null> {
    return findBatch(context, id);
  }

  @Authorized('institution', ...STAFF, 'integration')
  @Query(() => BatchConnection, {
    description: "Institution (its own and its colleagues' uploads) or ministry; newest first.",
  })
  batches(
    @Ctx() { em, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('problemsOnly', () => Boolean, {
      defaultValue: false,
      description: 'Only those with a `problem`.',
    })
    problemsOnly: boolean,
  ): Promise<Page<Batch>> {
    const conditions = [visibleBatches(caller), problemsOnly ? batchesWithProblem() : {}];
    return findPage(em, Batch, conditions, page);
  }

  @Authorized(...CASEWORKERS)
  @Mutation(() => BatchType, {
    description:
      'Ministry or officer: `reassessApplication` for up to 100,000 application numbers.',
  })
  async reassessApplications(
    @Ctx() context: Context,
    @Arg('numbers', () => [String], { description: 'The applications.' }) numbers: string[],
    @NoteArg() cause: Cause,
    @IdempotencyKeyArg() request: Request,
  ): Promise<Batch> {
    const id = await reassessApplications(context.database, request, numbers, cause.reason);
    return load(context, batchById, id);
  }

  @Authorized(...CASEWORKERS)
  @Mutation(() => BatchType, {
    description:
      "Ministry or officer: skip its pending items, and cancel a reassessment's unfinished assessments.",
  })
  async cancelBatch(
    @Ctx() context: Context,
    @IdArg('id', 'The batch.') id: number,
    @NoteArg() cause: Cause,
  ): Promise<Batch> {
    await cancelBatch(context, BATCH_WORKS, takerOf(context, cause), id);
    return load(context, batchById, id);
  }

  @Authorized('institution', ...STAFF, 'integration')
  @Subscription(() => BatchType, {
    description: 'The batch now, and as it progresses. It ends when the batch is finished.',
    async subscribe({ context, args }: { context: Context; args: { id: string } }) {
      const batch = await findBatch(context, parseId('id', args.id));
      if (!batch) throw notFound('batch');
      const controller = new AbortController();
      return abortable(controller, watchBatch(context.read, batch, controller.signal));
    },
  })
  batchProgress(@IdArg('id', 'The batch.') _id: number, @Root() batch: Batch): Batch {
    return batch;
  }

  @FieldResolver(() => Int, { description: 'How many of the settled were applied.' })
  appliedCount(@Root() batch: Batch): number {
    return batch.doneCount - batch.skippedCount;
  }

  @FieldResolver(() => AssessmentCountsType, {
    description:
      "The batch's work is over once it has a `finishedOn` and none of these is `unfinished`.",
  })
  assessmentCounts(@Root() { id }: Batch, @Ctx() context: Context): Promise<AssessmentCounts> {
    return load(context, assessmentCountsOfBatch, id);
  }

  @FieldResolver(() => CsvPartType, {
    description: 'Its items, and what became of their assessments.',
  })
  async csv(
    @Root() batch: Batch,
    @Ctx() context: Context,
    @Arg('after', () => String, { nullable: true, description: 'The `next` of the part before.' })
    after?: string | null,
  ): Promise<CsvPartType> {
    const items = await readItems(context.read, batch, after, null, CSV_ROWS);
    const options = {
      hasHeader: typeof after !== 'string',
      reader: context.caller,
    };
    const text = await context.readPage(() => csvOfItems(context.database, batch, items, options));
    return { text, next: items[CSV_ROWS - 1]?.position.toString() ?? null };
  }

  @FieldResolver(() => String, { nullable: true, description: 'Ministry: why it was ordered.' })
  note(@Root() batch: Batch, @Ctx() context: Context): string | null {
    return forMinistry(context.caller, batch.note);
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether the caller may use `cancelBatch` on it, and something is left to cancel.',
  })
  async isCancellable(@Root() batch: Batch, @Ctx() context: Context): Promise<boolean> {
    if (
      !isCaseworker(context.caller) ||
      batch.cancelledOn ||
      cancellationObstacle(BATCH_WORKS[batch.kind], batch)
    )
      return false;
    if (!batch.finishedOn) return true;
    const { unfinished, failed } = await load(context, assessmentCountsOfBatch, batch.id);
    return unfinished + failed > 0;
  }

  @FieldResolver(() => ProblemType, {
    nullable: true,
    description:
      'Set while an item keeps failing, or has long been blocked by a lock. It clears once the item is applied.',
  })
  async problem(@Root() batch: Batch, @Ctx() context: Context): Promise<ProblemType | null> {
    const item = batch.finishedOn ? undefined : await context.read.load(problemOfBatch, batch.id);
    if (!item) return null;
    const cause = forMinistry(context.caller, item.cause) ?? DEFERRAL_NOTICE;
    return { since: item.since, message: `Line ${item.line}: ${cause}`, step: null };
  }

  @FieldResolver(() => BatchItemConnection, {
    description: 'In the order given. For a file, this is its receipt.',
  })
  items(
    @Root() batch: Batch,
    @Ctx() { read }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('outcome', () => BatchOutcome, { nullable: true, description: 'With this outcome.' })
    outcome?: BatchOutcome | null,
  ): Promise<Page<BatchItem>> {
    return findItems(read, batch, page, outcome);
  }
}

@Resolver(() => BatchItemType)
export class BatchItemFields {
  @FieldResolver(() => String, {
    nullable: true,
    description: 'Why it was skipped, or is still pending after its turn.',
  })
  reason(@Root() item: ItemWithOutcome, @Ctx() context: Context): string | null {
    if (item.deferralCause === null) return item.skipReason;
    return forMinistry(context.caller, item.deferralCause) ?? DEFERRAL_NOTICE;
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: "The student's name, if the caller may know it.",
  })
  async studentName(
    @Root() { applicationId }: BatchItem,
    @Ctx() context: Context,
  ): Promise<string | null | undefined> {
    const application = applicationId && (await context.read.load(applicationById, applicationId));
    if (!application || !canSee(context.caller, 'applicant', application)) return null;
    return load(context, nameOfApplicant, application.id);
  }

  @FieldResolver(() => AssessmentType, {
    nullable: true,
    description: 'The assessment that it created.',
  })
  async assessment(
    @Root() { applicationId, batchId, skipReason }: BatchItem,
    @Ctx() context: Context,
  ): Promise<StudentAssessment | undefined> {
    if (applicationId === null || skipReason !== null) return undefined;
    const { application, assessments } = await load(context, dossierOfApplication, applicationId);
    // The uploader may have left the school since.
    if (!canSee(context.caller, 'application', application)) return undefined;
    return assessments.find((assessment) => assessment.batchId === batchId);
  }
}
