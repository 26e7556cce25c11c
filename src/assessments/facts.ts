import type { Transaction } from '../database/transaction.js';
import { checkAnswers } from '../input/checks.js';
import { isSameJson, type JsonObject } from '../values/json.js';

async function readFacts(
  tx: Transaction,
  applicationIds: number[],
): Promise<Map<number, JsonObject>> {
  const rows = await tx.query<{ id: number; facts: JsonObject }>(
    'select id, facts from aq.applications where id = any($1)',
    [applicationIds],
  );
  return new Map(rows.map(({ id, facts }) => [id, facts]));
}

/** Merges the ministry's facts by top-level name. The transaction holds the application. */
export async function mergeMinistryFacts(
  tx: Transaction,
  id: number,
  facts: JsonObject,
): Promise<void> {
  const merged = { ...(await readFacts(tx, [id])).get(id), ...facts };
  tx.send(
    'update aq.applications set facts = $2, facts_revision = facts_revision + 1 where id = $1',
    [id, checkAnswers("The application's facts, with these,", merged)],
  );
}

export interface FactsOfRun {
  applicationId: number;
  given: JsonObject;
  after: JsonObject;
}

/** Merges the facts that each policy changed, except any that the ministry has set since it began. */
export async function mergePolicyFacts(tx: Transaction, runs: FactsOfRun[]): Promise<void> {
  const changing = runs.filter(({ given, after }) => !isSameJson(given, after));
  if (changing.length === 0) return;
  const stored = await readFacts(
    tx,
    changing.map(({ applicationId }) => applicationId),
  );
  for (const { applicationId, given, after } of changing) {
    const present = stored.get(applicationId) ?? {};
    const changes = Object.entries(after).filter(([name]) =>
      isSameJson(present[name], given[name]),
    );
    const merged = checkAnswers("The policy's facts", {
      ...present,
      ...Object.fromEntries(changes),
    });
    tx.send('update aq.applications set facts = $2 where id = $1', [applicationId, merged]);
  }
}
