import { sql } from '@mikro-orm/core';
import { Decimal } from 'decimal.js';
import { declaredScopes, noFacts } from '../../assessments/facts/scopes.js';
import { offeringVariable } from '../../assessments/policy-variables.js';
import { TimeSlice } from '../../concurrency/give-way.js';
import type { Sql } from '../../database/connection.js';
import type { Transaction } from '../../database/transaction.js';
import type { ModelLibrary } from '../../engine/engine.js';
import { numberOf } from '../../entities/application-number.js';
import { FactScope } from '../../entities/facts.js';
import {
  PolicyPreview,
  PreviewOutcome,
  type Amounts,
  type Totals,
} from '../../entities/policy-preview.js';
import { rowOf, Unread } from '../../entities/portions.js';
import type { EarlierAward } from '../../entities/student-assessment.js';
import { compileModels } from '../explanations/recorded-run.js';
import { requirePolicy } from '../program-years.js';
import { previewAward, undecided, type Item, type PreviewModels } from './preview-award.js';
import { readAwardPage, type YearOfAwards, type AwardPage, type Position } from './read-awards.js';
import { sameFilesCheck } from './same-files.js';
import { readPreview } from './start-preview.js';

/** How long one job works before it saves its progress and leaves the rest to the next. */
const WORK_PER_JOB_MS = 1_000;
/**
 * A policy may name its amounts differently for each student, and the totals must not grow with
 * the number of students.
 */
const MAX_TOTALS = 1_000;

const Exact = Decimal.clone({ precision: 60 });

export interface Progress {
  items: Item[];
  /** Undefined once the year is done. */
  next: Position | undefined;
}

/** Previews the next part of the year. It opens no transaction, and lets the node's other work go first. */
export async function previewSomeAwards(
  sql: Sql,
  library: ModelLibrary,
  preview: PolicyPreview,
): Promise<Progress> {
  const { readsEarlierAwards } = preview;
  const schemas = await requirePolicy(sql, preview.programYear);
  const sharesFacts = [...declaredScopes(schemas.factsSchema).values()].some(
    (scope) => scope !== FactScope.APPLICATION,
  );
  const readPage = (position: Position): Promise<AwardPage> =>
    readAwardPage(sql, preview, position, readsEarlierAwards || sharesFacts);
  const models = {
    readsEarlierAwards,
    schemas,
    processId: preview.processId,
    models: await compileModels(library, preview.models),
    isUnchangedFor: sameFilesCheck(sql, library, preview),
  };
  const endsAt = performance.now() + WORK_PER_JOB_MS;
  const slice = new TimeSlice();
  const items: Item[] = [];
  for (let reading = readPage(preview); ;) {
    const { studentYears, next } = await reading;
    const goesOn = next !== undefined && performance.now() < endsAt;
    // PostgreSQL reads the next page while this one is worked out.
    if (goesOn) (reading = readPage(next)).catch(() => undefined);
    for (const year of studentYears) {
      for (const item of await previewYearOfAwards(models, year, slice)) items.push(item);
      // A page of large awards is more than one job's work, and its items may not fit in memory.
      const isLarge = year.awards.some((award) => award instanceof Unread);
      if (isLarge && performance.now() > endsAt) return { items, next: year.next };
    }
    if (!goesOn) return { items, next };
  }
}

async function previewYearOfAwards(
  models: PreviewModels,
  year: YearOfAwards,
  slice: TimeSlice,
): Promise<Item[]> {
  const items: Item[] = [];
  const earlierAwards: EarlierAward[] = [];
  const added = noFacts();
  let undecidedNumber: string | undefined;
  for (const found of year.awards) {
    if (slice.isOver) await slice.renew();
    const award = await rowOf(found);
    if (!award) continue;
    const number = numberOf(award.applicationId);
    // The facts that a run adds to the year or the student reach the runs after it, as they
    // would in production.
    const { YEAR, STUDENT } = award.presentFacts;
    Object.assign(YEAR, added.YEAR);
    Object.assign(STUDENT, added.STUDENT);
    const { item, result, factChanges } = undecidedNumber
      ? {
          item: undecided(
            models,
            award,
            `It depends on application ${undecidedNumber}, which is undecided.`,
          ),
        }
      : await previewAward(models, award, [...earlierAwards]);
    items.push(item);
    Object.assign(added.YEAR, factChanges?.YEAR);
    Object.assign(added.STUDENT, factChanges?.STUDENT);
    if (!models.readsEarlierAwards) continue;
    if (result) earlierAwards.push({ number, offering: offeringVariable(award.inputs), result });
    else undecidedNumber ??= number;
  }
  return items;
}

/** Saves one job's items and totals, and returns whether the preview has more to do. */
export async function saveProgress(
  tx: Transaction,
  id: number,
  { items, next }: Progress,
): Promise<boolean> {
  const preview = await readPreview(tx, id, { lock: true });
  if (preview.finishedOn) return false;
  tx.send(
    `insert into aq.preview_items
     select $1, * from json_to_recordset($2) as item (
       "applicationId" bigint, "assessmentId" bigint, outcome text, reason text,
       before jsonb, after jsonb, "loadedInputs" jsonb)`,
    [id, JSON.stringify(items)],
  );
  const count = (wanted: PreviewOutcome): number =>
    items.filter(({ outcome }) => outcome === wanted).length;
  const changedCount = preview.changedCount + count(PreviewOutcome.CHANGED);
  const unchangedCount = preview.unchangedCount + count(PreviewOutcome.UNCHANGED);
  const undecidedCount = preview.undecidedCount + count(PreviewOutcome.UNDECIDED);
  const doneCount = changedCount + unchangedCount + undecidedCount;
  tx.update(
    PolicyPreview,
    { id },
    {
      changedCount,
      unchangedCount,
      undecidedCount,
      totals: addUp(preview.totals, items),
      // Awards come and go while it runs, so the first count was an estimate.
      awardCount: next ? Math.max(preview.awardCount, doneCount) : doneCount,
      ...(next ?? { finishedOn: sql.now() }),
    },
  );
  return next !== undefined;
}

export function failPreview(tx: Transaction, id: number, failure: string): void {
  tx.update(PolicyPreview, { id, finishedOn: null }, { failure, finishedOn: sql.now() });
}

/** Whole numbers are added as they are, which is exact and many times faster than adding decimals. */
class Sum {
  private whole = 0;

  constructor(private rest: Decimal) {}

  add(value: number): void {
    if (Number.isSafeInteger(value) && Number.isSafeInteger(this.whole + value))
      this.whole += value;
    else this.rest = this.rest.plus(value);
  }

  toString(): string {
    return this.rest.plus(this.whole).toString();
  }
}

function addUp(totals: Totals, items: Item[]): Totals {
  const sumsOf = (pair: [string, string]): Sum[] => pair.map((text) => new Sum(new Exact(text)));
  const sums = new Map(Object.entries(totals).map(([name, pair]) => [name, sumsOf(pair)]));
  for (const { outcome, before, after } of items) {
    if (outcome === PreviewOutcome.UNDECIDED) continue;
    for (const [side, amounts] of [before, after ?? before].entries()) {
      for (const [name, value] of Object.entries(amounts)) {
        if (!sums.has(name) && sums.size < MAX_TOTALS) sums.set(name, sumsOf(['0', '0']));
        sums.get(name)?.[side]?.add(value);
      }
    }
  }
  return Object.fromEntries(
    [...sums].map(([name, pair]) => [name, pair.map(String) as [string, string]]),
  );
}

export function differencesIn({ totals }: PolicyPreview): Amounts {
  return Object.fromEntries(
    Object.entries(totals).map(([name, [before, after]]) => [
      name,
      new Exact(after).minus(before).toNumber(),
    ]),
  );
}
