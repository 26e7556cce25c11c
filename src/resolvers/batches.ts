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
import { canSeeBatch, notFound } from '../applications/access.js';
import type { Request } from '../applications/idempotency.js';
import { assessmentsOfApplication, batchById } from '../applications/reads/lookups.js';
import { findPage, type Page } from '../applications/reads/pages.js';
import { visibleBatches } from '../applications/reads/visible.js';
import { findItems } from '../batches/find-items.js';
import { reassessApplications } from '../batches/reassess-applications.js';
import { uploadWithdrawals } from '../batches/upload-withdrawals.js';
import { watchBatch } from '../batches/watch-batch.js';
import type { Cause } from '../cause.js';
import { Batch, type BatchItem, BatchOutcome } from '../entities/batch.js';
import type { StudentAssessment } from '../entities/student-assessment.js';
import { AssessmentType } from '../schema/assessment.js';
import {
  BatchConnection,
  BatchItemConnection,
  BatchItemType,
  BatchType,
  WithdrawalReceiptType,
} from '../schema/batch.js';
import { PageArgs } from '../schema/connections.js';
import { abortable } from './abortable.js';
import { IdArg, IdempotencyKeyArg, NoteArg, parseId } from './arguments.js';
import { type Context, findApplication, forMinistry, load } from './context.js';

async function findBatch({ read, caller }: Context, id: number): Promise<Batch | null> {
  const batch = await read.load(batchById, id);
  return batch && canSeeBatch(caller, batch) ? batch : null;
}

@Resolver(() => BatchType)
export class BatchResolver {
  @Authorized('institution', 'ministry')
  @Query(() => BatchType, {
    nullable: true,
    description: "Institution or ministry. Null if it is unknown or someone else's.",
  })
  batch(@Ctx() context: Context, @IdArg('id', 'The batch.') id: number): Promise<Batch | null> {
    return findBatch(context, id);
  }

  @Authorized('institution', 'ministry')
  @Query(() => BatchConnection, {
    description: "Institution (its own and its colleagues' uploads) or ministry; newest first.",
  })
  batches(
    @Ctx() { em, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<Batch>> {
    return findPage(em, Batch, [visibleBatches(caller)], page);
  }

  @Authorized('ministry')
  @Mutation(() => BatchType, {
    description: 'Ministry: `reassessApplication` for up to 100,000 application numbers.',
  })
  async reassessApplications(
    @Ctx() context: Context,
    @Arg('numbers', () => [String], { description: 'The applications.' }) numbers: string[],
    @NoteArg() cause: Cause,
    @IdempotencyKeyArg() request: Request,
  ): Promise<Batch> {
    const id = await context.database.transaction((tx) =>
      reassessApplications(tx, request, numbers, cause),
    );
    return load(context, batchById, id);
  }

  @Authorized('institution')
  @Mutation(() => WithdrawalReceiptType, {
    description: 'Institution: the text of a withdrawal file.',
  })
  async uploadWithdrawals(
    @Ctx() context: Context,
    @Arg('content', () => String, { description: 'Fixed width or CSV.' }) content: string,
    @Arg('dryRun', () => Boolean, {
      defaultValue: false,
      description: 'Report what would happen, and write nothing.',
    })
    dryRun: boolean,
    @IdempotencyKeyArg() request: Request,
  ): Promise<WithdrawalReceiptType> {
    const receipt = await uploadWithdrawals(context.database, request, content, dryRun);
    const { batchId, warnings, errors } = receipt;
    const batch = batchId === null ? null : await load(context, batchById, batchId);
    return { ...receipt, batch, skippedCount: warnings.length, errorCount: errors.length };
  }

  @Authorized('institution', 'ministry')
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

  @FieldResolver(() => String, { nullable: true, description: 'Ministry: why it was ordered.' })
  note(@Root() batch: Batch, @Ctx() context: Context): string | null {
    return forMinistry(context, batch.note);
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
  @FieldResolver(() => String, { nullable: true, description: 'Why it was skipped.' })
  reason(@Root() item: BatchItem): string | null {
    return item.skipReason;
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
    // The uploader may have left the school since.
    if (!(await findApplication(context, applicationId))) return undefined;
    const line = await load(context, assessmentsOfApplication, applicationId);
    return line.find((assessment) => assessment.batchId === batchId);
  }
}
