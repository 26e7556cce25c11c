import { CASEWORKERS } from '../../auth/caller.js';
import type { Step } from '../../batches/batch-work.js';
import { BatchKind } from '../../entities/batch.js';
import type { Policy } from '../../entities/policy.js';
import { Refusal } from '../../errors/errors.js';
import { addOfferings, identityOf, reviewOfferings } from '../../offerings/add-offerings.js';
import type { NewOffering } from '../../offerings/offerings.js';
import type { Finding, ImportKind } from '../import-kind.js';
import { datesIn, readEntries } from '../read-entries.js';
import { digestOf } from '../review-entries.js';
import { SchemaColumns } from '../schema-columns.js';
import { readCents, readText } from '../table/cells.js';
import type { Layout } from '../table/table.js';

const COLUMNS = {
  name: { title: 'Name', otherHeadings: /^(?:offering(?:name)?|nom)$/ },
  locationCode: { title: 'Location', otherHeadings: /^(?:locationcode|emplacement)$/ },
  studyStartDate: {
    title: 'Start date',
    otherHeadings: /^(?:(?:study)?start(?:date|s)?|(?:datede)?debut)$/,
  },
  studyEndDate: {
    title: 'End date',
    otherHeadings: /^(?:(?:study)?end(?:date|s)?|(?:datede)?fin)$/,
  },
  tuitionCents: {
    title: 'Tuition',
    otherHeadings: /^(?:tuitionfees?|(?:droits|frais)descolarite)$/,
  },
} satisfies Layout['columns'];

function layoutFor(year: Policy | undefined): Layout {
  return { columns: { ...COLUMNS, ...new SchemaColumns(year?.offeringSchema, COLUMNS).columns } };
}

export const offeringsImport: ImportKind<{ offering: NewOffering }> = {
  who: ['institution', ...CASEWORKERS],
  needs: ['programYear'],
  batchKind: BatchKind.OFFERINGS,
  layoutFor,

  read: (content, { caller, year }) =>
    readEntries(content, layoutFor(year), (rows) => {
      const fields = new SchemaColumns(year?.offeringSchema, COLUMNS);
      const readDate = datesIn(rows, [
        'studyStartDate',
        'studyEndDate',
        ...fields.dateKeysIn(rows),
      ]);
      const readData = fields.readerFor(rows, readDate);
      const ownCodes = new Map(caller.locations.map((code) => [code.toUpperCase(), code]));
      return (cells, take) => {
        const {
          name = '',
          locationCode = '',
          studyStartDate = '',
          studyEndDate = '',
          tuitionCents = '',
        } = cells;
        const offering = {
          programYear: year?.programYear ?? '',
          name: take(readText('name', name)),
          locationCode:
            ownCodes.get(locationCode.trim().toUpperCase()) ??
            take(readText('location', locationCode)),
          studyStartDate: take(readDate('start date', studyStartDate)),
          studyEndDate: take(readDate('end date', studyEndDate)),
          tuitionCents: take(readCents('tuition', tuitionCents)),
          data: year?.offeringSchema ? readData(cells, take) : null,
        };
        return { offering };
      };
    }),

  async review(tx, { caller }, entries) {
    const verdicts = await reviewOfferings(
      tx,
      caller,
      entries.map(({ offering }) => offering),
    );
    return entries.map(({ offering }, index): Finding => {
      const refusal = verdicts[index] instanceof Refusal ? verdicts[index] : undefined;
      if (refusal && refusal.code !== 'CONFLICT') return { error: inColumnsWords(refusal.message) };
      const { name, locationCode, studyStartDate, studyEndDate, tuitionCents } = offering;
      return {
        detail: `${name} at ${locationCode}, ${studyStartDate} to ${studyEndDate}, tuition $${(tuitionCents / 100).toFixed(2)}`,
        locationCode,
        input: offering,
        skipReason: refusal?.message,
        assertions: [
          {
            about: identityOf(offering),
            value: digestOf(offering),
            otherwise: 'this offering other terms',
          },
        ],
      };
    });
  },

  work: {
    hasInputs: true,
    apply: async (tx, { caller }, steps: Step<NewOffering>[]) =>
      (
        await addOfferings(
          tx,
          caller,
          steps.map(({ input }) => input),
        )
      ).map((outcome, index) =>
        outcome instanceof Refusal
          ? { refusal: outcome }
          : { detail: `Offering ${outcome}: ${steps[index]?.detail}` },
      ),
  },
};

/**
 * The checks' messages name the arguments of `createOffering`. This puts the columns' titles in their place.
 */
function inColumnsWords(message: string): string {
  return message
    .replaceAll('input.data.', '')
    .replace(/input\.(\w+)/g, (_, name: string) =>
      Object.hasOwn(COLUMNS, name) ? `"${COLUMNS[name as keyof typeof COLUMNS].title}"` : name,
    );
}
