import { LOCK_PATIENCE_MS } from '../../database/database.js';
import type { Transaction } from '../../database/transaction.js';
import { Refusal } from '../../errors/errors.js';
import { outlineOf } from '../../models/outline.js';
import { lockDeployments, readResource } from '../resources.js';
import type { Catalog, Definition } from './catalog.js';
import type { Runtime } from './runtime.js';
import { replaceTimerStarts } from './timer-starts.js';

/** A file of decisions takes the key of its first decision, which no other resource has. */
export function requirementsKeyOf(decisions: Definition[]): string {
  return String(Math.min(...decisions.map(({ key }) => key)));
}

/**
 * Takes one version of a process, of a form or of a file of decisions out of use. Its rows stay, so
 * what has run can still be explained, and its version number is never used again.
 */
export async function deleteResource(
  runtime: Runtime,
  resourceKey: string,
  onDeleted: (tx: Transaction, names: string) => void,
): Promise<void> {
  const { database, catalog } = runtime;
  await database.tryTransaction(LOCK_PATIENCE_MS, async (tx) => {
    lockDeployments(tx);
    await catalog.refresh(tx);
    const doomed = definitionsOf(catalog, resourceKey);
    await refuseReleased(tx, catalog, doomed);
    // Every step reads this table, so no instance can start between the last check and the commit.
    tx.send('lock table aq.workflow_definitions', []);
    await refuseNeeded(tx, catalog, doomed);
    tx.send(
      `insert into aq.workflow_definitions (kind, id, version, resource_id, message_starts)
       select 'deletion', key::text, 1, resource_id, '[]' from aq.workflow_definitions where key = any($1)`,
      [doomed.map(({ key }) => key)],
    );
    onDeleted(tx, doomed.map(({ id, version }) => `${id} v${version}`).join(', '));
    const [first] = doomed;
    if (first?.kind !== 'process' || catalog.find('process', first.id) !== first) return;
    const before = [...catalog.all].findLast(
      (other) => other.kind === 'process' && other.id === first.id && other !== first,
    );
    await replaceTimerStarts(runtime, tx, first.id, before && catalog.process(before));
  });
  await catalog.refresh();
}

function definitionsOf(catalog: Catalog, key: string): Definition[] {
  const all = [...catalog.all];
  const named = all.find((definition) => String(definition.key) === key);
  if (named && named.kind !== 'decision') return [named];
  const decisions = all.filter(({ resourceId }) => resourceId === named?.resourceId);
  if (named && requirementsKeyOf(decisions) === key) return decisions;
  throw new Refusal('NOT_FOUND', `No process, form or file of decisions has the key ${key}.`);
}

/**
 * Refuses to delete the service's own models or any in a release. That protects running assessments
 * too, since every model that one can call has been in a release.
 */
async function refuseReleased(
  tx: Transaction,
  catalog: Catalog,
  doomed: Definition[],
): Promise<void> {
  const shipped = doomed.find((definition) => catalog.isPinned(definition));
  if (shipped) throw refusalFor(shipped, "is one of the service's own");
  const [release] = await tx.query<{ programYear: string }>(
    'select program_year from aq.release_models where resource_id = any($1) limit 1',
    [doomed.map(({ resourceId }) => resourceId)],
  );
  if (release && doomed[0]) {
    throw refusalFor(doomed[0], `is in a release of the program year ${release.programYear}`);
  }
}

/** A running instance is taken to need every version of whatever it could still come to call. */
async function refuseNeeded(
  tx: Transaction,
  catalog: Catalog,
  doomed: Definition[],
): Promise<void> {
  const roots = await tx.query<{ processKey: number }>(
    `select distinct process_key from aq.workflow_instances
     where status = 'active' and business_id is null`,
  );
  const reached = new Set(roots.flatMap(({ processKey }) => catalog.findByKey(processKey) ?? []));
  for (const definition of reached) {
    if (doomed.includes(definition))
      throw refusalFor(definition, 'may be needed by a running instance');
    if (definition.kind !== 'process') continue;
    const { calls } = outlineOf((await readResource(tx, definition.resourceId)).xml);
    for (const other of catalog.all) {
      const isCalled = calls.some(
        ({ kind, id, prefix = '' }) =>
          kind === other.kind && (id === null ? other.id.startsWith(prefix) : id === other.id),
      );
      if (isCalled) reached.add(other);
    }
  }
}

function refusalFor({ kind, id, version }: Definition, reason: string): Refusal {
  return new Refusal(
    'INVALID_STATE',
    `Version ${version} of the ${kind} ${id} ${reason}, so it stays.`,
  );
}
