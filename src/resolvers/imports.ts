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
import { readApplicantNames } from '../applications/reads/applicant-names.js';
import { batchById } from '../applications/reads/lookups.js';
import type { Cause } from '../auth/cause.js';
import type { NewBatchItem } from '../batches/store-batch.js';
import { IMPORT_KINDS, type ImportKindName } from '../imports/catalog.js';
import { actingIn } from '../imports/import-kind.js';
import { importTable, yearFor, type Receipt } from '../imports/import-table.js';
import { withdrawalsImport } from '../imports/kinds/withdrawals.js';
import {
  AcceptedLineType,
  FileArgs,
  ImportColumnType,
  ImportKindEnum,
  ImportReceiptType,
  WithdrawalReceiptType,
  WithdrawalType,
} from '../schema/import.js';
import { IdempotencyKeyArg, NoteArg } from './arguments.js';
import { load, type Context } from './context.js';

const IMPORTERS = [...new Set(Object.values(IMPORT_KINDS).flatMap(({ who }) => who))];

function KindArg(): ParameterDecorator {
  return Arg('kind', () => ImportKindEnum, {
    description: 'What the rows are. Each kind says who may send it.',
  }) as ParameterDecorator;
}

function YearArg(): ParameterDecorator {
  return Arg('programYear', () => String, {
    nullable: true,
    description: 'The year of offerings and of facts.',
  }) as ParameterDecorator;
}

async function answerOf(context: Context, receipt: Receipt): Promise<object> {
  const { accepted, errors, batchId } = receipt;
  const batch = batchId === null ? null : await load(context, batchById, batchId);
  return { ...receipt, appliedCount: accepted.length, errorCount: errors.length, batch };
}

async function withNames(
  { accepted }: Receipt,
  { database, caller }: Context,
): Promise<(NewBatchItem & { studentName: string | null })[]> {
  const names = await readApplicantNames(
    database,
    caller,
    accepted.flatMap(({ applicationId }) => applicationId ?? []),
  );
  return accepted.map((item) => ({
    ...item,
    studentName: names.get(item.applicationId ?? 0) ?? null,
  }));
}

@Resolver(() => ImportReceiptType)
export class ImportResolver {
  @Authorized(...IMPORTERS)
  @Query(() => [ImportColumnType], {
    description: 'The columns of a kind of table, for a template.',
  })
  async importColumns(
    @Ctx() { database, caller }: Context,
    @KindArg() name: ImportKindName,
    @YearArg() programYear?: string | null,
  ): Promise<ImportColumnType[]> {
    const kind = IMPORT_KINDS[name];
    actingIn(kind.who, caller);
    const { columns } = kind.layoutFor(await yearFor(database, kind, programYear));
    return Object.values(columns).flatMap(({ title, isOptional = false, isAlternative }) =>
      isAlternative ? [] : { title, isOptional },
    );
  }

  @Authorized(...IMPORTERS)
  @Mutation(() => ImportReceiptType, {
    description: 'Check a whole table and, unless it has an error, apply it as a batch.',
  })
  async importTable(
    @Ctx() context: Context,
    @KindArg() kind: ImportKindName,
    @Args(() => FileArgs) file: FileArgs,
    @YearArg() programYear: string | null | undefined,
    @NoteArg({ nullable: true }) { reason: note }: Cause,
    @IdempotencyKeyArg() request: Request,
  ): Promise<object> {
    const operation = {
      name: 'importTable',
      content: [kind, programYear ?? null, note ?? null, file.content],
    };
    const upload = { ...file, programYear, note };
    return answerOf(
      context,
      await importTable<object>(context.database, IMPORT_KINDS[kind], request, upload, operation),
    );
  }

  @FieldResolver(() => [AcceptedLineType], {
    description: 'How each accepted line was read, unless an error blocks the file.',
  })
  accepted(@Root() receipt: Receipt, @Ctx() context: Context): Promise<object[]> {
    return withNames(receipt, context);
  }
}

@Resolver(() => WithdrawalReceiptType)
export class WithdrawalsResolver {
  @Authorized('institution')
  @Mutation(() => WithdrawalReceiptType, {
    description: 'Institution: `importTable` for a withdrawal file.',
  })
  async uploadWithdrawals(
    @Ctx() context: Context,
    @Args(() => FileArgs) file: FileArgs,
    @IdempotencyKeyArg() request: Request,
  ): Promise<object> {
    const kind: typeof withdrawalsImport = { ...withdrawalsImport, who: ['institution'] };
    const operation = { name: 'uploadWithdrawals', content: file.content };
    return answerOf(context, await importTable(context.database, kind, request, file, operation));
  }

  @FieldResolver(() => [WithdrawalType], {
    description: 'Who is withdrawn and when, unless an error blocks the file.',
  })
  async withdrawals(@Root() receipt: Receipt, @Ctx() context: Context): Promise<object[]> {
    return (await withNames(receipt, context)).map((line) => ({ ...line, endDate: line.detail }));
  }
}
