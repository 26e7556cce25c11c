import { createHash } from 'node:crypto';
import type { NewBatchItem } from '../batches/store-batch.js';
import { giveWay } from '../concurrency/give-way.js';
import type { Transaction } from '../database/transaction.js';
import { BatchTooLarge, noteBatchSize } from '../entities/portions.js';
import { canonicalJson } from '../values/json.js';
import type { Asked, Assertion, ImportKind, Finding } from './import-kind.js';
import type { LineMessage, Place } from './table/table.js';

const ENTRIES_AT_ONCE = 1_000;

export interface FileReview {
  items: NewBatchItem[];
  errors: LineMessage[];
  /** The locations that the file's rows concern. */
  locations: string[];
}

/** Says of each entry whether it would be applied or skipped, or is an error that blocks the file. */
export async function reviewEntries<Entry>(
  tx: Transaction,
  kind: Pick<ImportKind<Entry>, 'review'>,
  asked: Asked,
  entries: (Entry & Place)[],
): Promise<FileReview> {
  const [items, errors]: [NewBatchItem[], LineMessage[]] = [[], []];
  const locations = new Set<string>();
  const asserted: Asserted = new Map();
  for (let start = 0; start < entries.length; start += ENTRIES_AT_ONCE) {
    const some = entries.slice(start, start + ENTRIES_AT_ONCE);
    const findings = await reviewInParts(tx, kind, asked, some);
    for (const [index, { line, sheet }] of some.entries()) {
      const { assertions = [], locationCode, ...own } = findings[index] ?? {};
      const { error, ...item } = {
        ...own,
        ...againstEarlierRows(asserted, assertions, { line, sheet }),
      };
      if (error) errors.push({ line, sheet, message: error });
      else items.push({ ...item, line, sheet });
      if (locationCode) locations.add(locationCode);
    }
    await giveWay();
  }
  return { items, errors, locations: [...locations] };
}

/** Halves the entries whenever their stored facts are too large to read at once. */
async function reviewInParts<Entry>(
  tx: Transaction,
  kind: Pick<ImportKind<Entry>, 'review'>,
  asked: Asked,
  entries: (Entry & Place)[],
): Promise<Finding[]> {
  try {
    noteBatchSize(tx, entries.length);
    return await kind.review(tx, asked, entries);
  } catch (error) {
    if (!(error instanceof BatchTooLarge)) throw error;
    const half = entries.length >> 1;
    const first = await reviewInParts(tx, kind, asked, entries.slice(0, half));
    return [...first, ...(await reviewInParts(tx, kind, asked, entries.slice(half)))];
  } finally {
    noteBatchSize(tx, 1);
  }
}

type Asserted = Map<string, { value: string; place: Place }>;

function againstEarlierRows(asserted: Asserted, assertions: Assertion[], place: Place): Finding {
  for (const [index, { about, value, otherwise }] of assertions.entries()) {
    const first = asserted.get(about);
    if (!first) asserted.set(about, { value, place });
    else if (first.value !== value)
      return { error: `Line ${whereFrom(place, first.place)} gives ${otherwise}.` };
    else if (index === 0)
      return { error: undefined, skipReason: `It repeats line ${whereFrom(place, first.place)}.` };
  }
  return {};
}

function whereFrom(here: Place, { line, sheet }: Place): string {
  return sheet === here.sheet ? String(line) : `${line} of the sheet "${sheet}"`;
}

/** A short stand-in for a large value in an assertion. */
export function digestOf(value: unknown): string {
  return createHash('sha256').update(canonicalJson(value)).digest('base64');
}
