import { ArgsType, Field, Int, ObjectType, registerEnumType } from 'type-graphql';
import { IMPORT_KINDS } from '../imports/catalog.js';
import { BatchType } from './batch.js';
import { Day } from './scalars.js';

export const ImportKindEnum = Object.fromEntries(
  Object.keys(IMPORT_KINDS).map((name) => [name, name]),
);

registerEnumType(ImportKindEnum, {
  name: 'ImportKind',
  description: 'What the rows of a table are.',
  valuesConfig: {
    WITHDRAWALS: { description: 'Institution, ministry or officer: students who withdrew.' },
    REASSESSMENTS: {
      description: 'Ministry or officer: applications to reassess. It needs a note.',
    },
    OFFERINGS: { description: 'Institution, ministry or officer: new offerings. It needs a year.' },
    CONFIRMATIONS: { description: 'Institution: who is enrolled, and who is not.' },
    FACTS: {
      description:
        'Ministry, officer or integration: facts, such as a tax file. It needs a year and a note.',
    },
    APPLICATIONS: { description: 'Ministry: the caseload of an earlier system. It needs a note.' },
  },
});

@ObjectType()
class PlaceType {
  @Field(() => Int, { description: "The line, or a sheet's row, from 1.", simple: true })
  line!: number;

  @Field(() => String, { nullable: true, description: 'The sheet, in a workbook.', simple: true })
  sheet!: string | null;
}

@ObjectType('LineMessage', {
  description: 'What is wrong with a line of a file.',
  simpleResolvers: true,
})
export class LineMessageType extends PlaceType {
  @Field(() => String, { description: 'The cause. It never contains a SIN.' })
  message!: string;
}

@ObjectType()
class NamedLineType extends PlaceType {
  @Field(() => String, {
    nullable: true,
    description: "The student's name, if the caller may know it.",
    simple: true,
  })
  studentName!: string | null;
}

@ObjectType('AcceptedLine', { description: 'A line that is accepted.', simpleResolvers: true })
export class AcceptedLineType extends NamedLineType {
  @Field(() => String, {
    nullable: true,
    description: 'The number of the application that it names.',
  })
  number!: string | null;

  @Field(() => String, { nullable: true, description: 'What was read in it.' })
  detail!: string | null;
}

@ObjectType('Withdrawal', { description: 'A withdrawal that is accepted.', simpleResolvers: true })
export class WithdrawalType extends NamedLineType {
  @Field(() => String, { description: "The application's number." })
  number!: string;

  @Field(() => Day, { description: 'The day of the withdrawal, as it was read.' })
  endDate!: string;
}

@ObjectType()
class ReceiptType {
  @Field(() => Int, { description: 'Lines accepted; the batch applies them.' })
  appliedCount!: number;

  @Field(() => Int, { description: 'Lines skipped with a warning.' })
  skippedCount!: number;

  @Field(() => Int, { description: 'Errors; any one blocks the whole file.' })
  errorCount!: number;

  @Field(() => [LineMessageType], { description: 'Every error, by line.' })
  errors!: unknown[];

  @Field(() => [LineMessageType], {
    description: 'Why each skipped line is skipped, and what else was passed over.',
  })
  warnings!: unknown[];

  @Field(() => BatchType, { nullable: true, description: 'Null for a dry run or a refused file.' })
  batch!: unknown;
}

@ObjectType('ImportReceipt', { description: 'What a table did, or would do.' })
export class ImportReceiptType extends ReceiptType {}

@ObjectType('WithdrawalReceipt', { description: 'What a withdrawal file did, or would do.' })
export class WithdrawalReceiptType extends ReceiptType {}

@ObjectType('ImportColumn', { description: 'A column of a kind of table.', simpleResolvers: true })
export class ImportColumnType {
  @Field(() => String, { description: 'Its heading.' })
  title!: string;

  @Field(() => Boolean, { description: 'Whether a table may lack it.' })
  isOptional!: boolean;
}

@ArgsType()
export class FileArgs {
  @Field(() => String, {
    description: 'The text of the file, or a data URL of a text file or an .xlsx workbook.',
  })
  content!: string;

  @Field(() => Boolean, {
    defaultValue: false,
    description: 'Report what would happen, and change nothing.',
  })
  dryRun!: boolean;

  @Field(() => String, { nullable: true, description: 'To recognise its receipt by.' })
  fileName?: string | null;
}
