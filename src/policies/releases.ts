import type { Cause } from '../auth/cause.js';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import type { ModelLibrary } from '../engine/engine.js';
import { PolicyRelease, type ReleasedModel } from '../entities/policy-release.js';
import { Policy } from '../entities/policy.js';
import type { ModelVersion } from '../models/runs/journal.js';
import { EXAMPLE_YEAR } from '../workflow-contract/names.js';
import { SETTING_NAMES, SETTINGS, settingsFrom, type PolicySettings } from './policy-settings.js';
import { Reachability } from './reachable-models.js';
import { RuleChanges } from './rule-changes.js';

export type ReleaseName = Pick<PolicyRelease, 'programYear' | 'version'>;

export async function readRelease(
  sql: Sql,
  { programYear, version }: ReleaseName,
): Promise<PolicyRelease | undefined> {
  const [release] = await sql.query<PolicyRelease>(
    'select * from aq.policy_releases where program_year = $1 and version = $2',
    [programYear, version],
  );
  return release;
}

/**
 * Makes the next release of each year whose files or settings have changed, and of `forcedYear` in any case.
 * Returns the new releases. The caller must have called `lockDeployments`.
 */
export async function releaseChanges(
  tx: Transaction,
  library: ModelLibrary,
  cause: Cause,
  forcedYear?: string,
): Promise<ReleaseName[]> {
  const reachability = new Reachability(tx, library, await library.readLatest(tx));
  const ruleChanges = new RuleChanges(tx);
  const made: ReleaseName[] = [];
  for (const policy of await tx.query<Policy>('select * from aq.policies order by program_year')) {
    const { programYear, processId } = policy;
    const [reached, before] = await Promise.all([
      reachability.from(processId),
      readRelease(tx, policy),
    ]);
    const version = policy.version + 1;
    const models = reached.models.map((model) => {
      const known = before?.models.find(
        (other) => isSameModel(other, model) && other.digest === model.digest,
      );
      return { ...model, release: known?.release ?? version };
    });
    storeReleasesOfFiles(tx, programYear, models);
    const readsEarlierAwards =
      reached.readsEarlierAwards || (!library.isComplete && programYear !== EXAMPLE_YEAR);
    if (readsEarlierAwards !== policy.readsEarlierAwards)
      tx.update(Policy, { programYear }, { readsEarlierAwards });
    const parts = { processId, models, ...settingsFrom((name) => policy[name]) };
    const changes = before
      ? [...(await ruleChanges.between(before, parts)), ...changesToSettings(before, parts)]
      : ['The first release.'];
    if (changes.length === 0 && programYear !== forcedYear) continue;
    const release = {
      programYear,
      version,
      createdBy: cause.actor,
      note: cause.reason ?? null,
      changes,
      ...parts,
    };
    void tx.execute((em) => em.qb(PolicyRelease).insert(release as PolicyRelease));
    tx.update(Policy, { programYear }, { version });
    made.push({ programYear, version });
  }
  return made;
}

export function isSameModel(
  a: Pick<ModelVersion, 'kind' | 'id'>,
  b: Pick<ModelVersion, 'kind' | 'id'>,
): boolean {
  return a.kind === b.kind && a.id === b.id;
}

function changesToSettings(before: PolicySettings, after: PolicySettings): string[] {
  // They are compared as text, since the order of a schema's properties is the order of the form's questions.
  return SETTING_NAMES.filter(
    (name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]),
  ).map((name) => `${SETTINGS[name].words} changed.`);
}

function storeReleasesOfFiles(
  tx: Transaction,
  programYear: string,
  models: Required<ReleasedModel>[],
): void {
  tx.send(
    `insert into aq.release_models as known
     select $1, file, max(release) from unnest($2::bigint[], $3::int[]) as model (file, release) group by file
     on conflict (program_year, resource_id) do update set release = excluded.release
     where known.release <> excluded.release`,
    [programYear, models.map((model) => model.resourceId), models.map((model) => model.release)],
  );
}
