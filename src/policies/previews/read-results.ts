import { stringify } from 'csv-stringify/sync';
import { ownApplications } from '../../auth/access.js';
import type { Actor } from '../../auth/caller.js';
import type { Sql } from '../../database/connection.js';
import type { ModelLibrary } from '../../engine/engine.js';
import { numberOf } from '../../entities/application-number.js';
import {
  PreviewOutcome,
  type Amounts,
  type ListedItem,
  type PolicyPreview,
  type PreviewItem,
} from '../../entities/policy-preview.js';
import { readPortion } from '../../entities/portions.js';
import { isJsonObject, isSameJson } from '../../values/json.js';
import { mainAmountPath, unitAt } from '../amounts.js';
import { Explanation } from '../explanations/explanation.js';
import { compileModels, runAgain } from '../explanations/recorded-run.js';
import { requirePolicy } from '../program-years.js';
import { differencesIn } from './advance-preview.js';
import { amountsIn } from './preview-award.js';
import { readPreview } from './start-preview.js';

const CSV_ROWS = 2_000;
const BANDS_A_SIDE = 5;

/** SQL for an item's change in the amount named $2. A missing amount counts as 0. */
const CHANGE = `coalesce((after ->> $2)::numeric, 0) - coalesce((before ->> $2)::numeric, 0)`;
const CHANGED = `aq.preview_items where preview_id = $1 and outcome = 'CHANGED'`;
const ITEM_COLUMNS = 'preview_id, application_id, assessment_id, outcome, reason';

export interface Band {
  from: number;
  to: number;
  count: number;
}

/** The amount that a preview is judged by: the year's main one, or else the number whose sum changes most. */
export async function judgedAmountOf(
  sql: Sql,
  preview: PolicyPreview,
): Promise<string | undefined> {
  const { resultSchema } = await requirePolicy(sql, preview.programYear);
  const amounts = Object.keys(preview.totals).filter((name) =>
    unitAt(name.split('.'), resultSchema),
  );
  const differences = Object.entries(differencesIn(preview)).sort(
    ([, a], [, b]) => Math.abs(b) - Math.abs(a),
  );
  return mainAmountPath(amounts, resultSchema) ?? differences[0]?.[0];
}

export function readLargestMovers(
  sql: Sql,
  reader: Actor,
  id: number,
  amount: string,
  count: number,
): Promise<ListedItem[]> {
  return sql.query(
    `select ${ITEM_COLUMNS} from ${CHANGED} and ${CHANGE} <> 0 and application_id not in (${ownApplications('$4')})
     order by abs(${CHANGE}) desc, application_id limit $3`,
    [id, amount, count, reader.subject],
  );
}

/**
 * Counts the losses and then the gains, in bands of one round width. A band includes the end
 * that is further from 0.
 */
export async function readBands(sql: Sql, id: number, amount: string): Promise<Band[]> {
  const [{ largest } = { largest: null }] = await sql.query<{ largest: number | null }>(
    `select max(abs(${CHANGE}))::float8 as largest from ${CHANGED}`,
    [id, amount],
  );
  if (!largest) return [];
  const magnitude = 10 ** Math.floor(Math.log10(largest / BANDS_A_SIDE));
  const width =
    ([1, 2, 5].find((step) => step * magnitude * BANDS_A_SIDE >= largest) ?? 10) * magnitude;
  const rows = await sql.query<{ band: number; count: number }>(
    `select (sign(change) * least(ceil(abs(change) / $3), ${BANDS_A_SIDE}))::int as band, count(*)
     from (select ${CHANGE} as change from ${CHANGED}) as item group by 1`,
    [id, amount, width],
  );
  return Array.from({ length: 2 * BANDS_A_SIDE }, (_, index) => {
    const from = index - BANDS_A_SIDE;
    const band = from < 0 ? from : from + 1;
    return {
      from: from * width,
      to: (from + 1) * width,
      count: rows.find((row) => row.band === band)?.count ?? 0,
    };
  });
}

/** A part of the CSV of every item. The first has the header, and the parts are joined as they are. */
export async function readCsvPart(
  sql: Sql,
  reader: Actor,
  preview: PolicyPreview,
  after: number,
): Promise<{ text: string; next: string | null }> {
  const portion = await readPortion<PreviewItem>(
    sql,
    `select ${ITEM_COLUMNS}, before, after from aq.preview_items
     where preview_id = $1 and application_id > $2 and application_id not in (${ownApplications('$3')})
     order by application_id limit ${CSV_ROWS}`,
    [preview.id, after, reader.subject],
    { bringsFirst: true },
  );
  const items = portion.flatMap(({ row }) => row ?? []);
  const names = Object.keys(preview.totals).sort();
  const header = [
    'Application',
    'Outcome',
    'Reason',
    ...names.flatMap((name) => [`${name} before`, `${name} after`]),
  ];
  const rows = items.map(({ applicationId, outcome, reason, before, after: changed }) => {
    const now = outcome === PreviewOutcome.UNDECIDED ? {} : (changed ?? before);
    const amountIn = (amounts: Amounts, name: string): number | null =>
      Object.hasOwn(amounts, name) ? (amounts[name] ?? null) : null;
    return [
      numberOf(applicationId),
      outcome,
      reason,
      ...names.flatMap((name) => [amountIn(before, name), amountIn(now, name)]),
    ];
  });
  const text = stringify(after === 0 ? [header, ...rows] : rows, { escape_formulas: true });
  const isEnd = items.length === portion.length && items.length < CSV_ROWS;
  const last = isEnd ? undefined : items.at(-1);
  return { text, next: last ? String(last.applicationId) : null };
}

/** The award under the previewed files, worked out again. Undefined if it is undecided. */
export async function explainPreviewed(
  sql: Sql,
  library: ModelLibrary,
  { previewId, applicationId, outcome, before, after }: PreviewItem,
  standing: Explanation,
): Promise<Explanation | undefined> {
  if (outcome === PreviewOutcome.UNDECIDED) return undefined;
  const [preview, [item]] = await Promise.all([
    readPreview(sql, previewId),
    sql.query<PreviewItem>(
      'select loaded_inputs from aq.preview_items where preview_id = $1 and application_id = $2',
      [previewId, applicationId],
    ),
  ]);
  const loadedInputs = item?.loadedInputs ?? standing.run.loadedInputs;
  const run = {
    ...standing.run,
    policyProcessId: preview.processId,
    policyVersion: null,
    loadedInputs,
  };
  const { variables, journal } = await runAgain(
    run,
    await compileModels(library, preview.models),
    'path',
  );
  const result = variables?.result;
  const { resultSchema } = await requirePolicy(sql, preview.programYear);
  if (!isJsonObject(result) || !isSameJson(amountsIn(result, resultSchema), after ?? before))
    return undefined;
  return new Explanation({ ...run, journal, result }, library, () => Promise.resolve(standing));
}
