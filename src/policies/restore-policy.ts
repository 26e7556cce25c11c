import type { Cause } from '../auth/cause.js';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import { awaitDeployments } from '../engine/deployment-claims.js';
import type { ModelLibrary } from '../engine/engine.js';
import { readResource } from '../engine/resources.js';
import type { PolicyRelease, ReleasedModel } from '../entities/policy-release.js';
import { Refusal } from '../errors/errors.js';
import { badInput, checkName } from '../input/checks.js';
import { audit, checkNote } from '../records/record.js';
import { refuseOtherYears } from './other-years.js';
import type { PolicyParts } from './policy-parts.js';
import { Reachability } from './reachable-models.js';
import { isSameModel, readRelease, releaseChanges, type ReleaseName } from './releases.js';
import { checkPolicyChange, writePolicy } from './set-policy.js';

/**
 * Makes a new release with an earlier one's files and schemas. Years that share those files must
 * be in `alsoChanges`.
 */
export async function restorePolicy(
  { database, engine }: PolicyParts,
  name: ReleaseName,
  alsoChanges: string[],
  cause: Cause,
): Promise<void> {
  const { programYear, version } = name;
  checkName('programYear', programYear);
  if (version < 1) throw badInput('version', 'must be 1 or more');
  for (const year of alsoChanges) checkName('alsoChanges', year);
  checkNote(cause);
  const release = await readRelease(database, name);
  if (!release)
    throw new Refusal('NOT_FOUND', `The year ${programYear} has no release ${version}.`);
  checkPolicyChange(release);

  const restore = async (tx: Transaction, { canRefuse }: { canRefuse: boolean }): Promise<void> => {
    audit(tx, 'restorePolicy', `${programYear}: release ${version}`, cause);
    await writePolicy(tx, engine.library, release, cause);
    if (canRefuse && (await outdatedFiles(tx, engine.library, release)).length > 0) {
      throw new Refusal(
        'CONFLICT',
        'Someone deployed one of its models meanwhile, or gave one of its version tags to another file.',
      );
    }
    const releases = await releaseChanges(tx, engine.library, cause, programYear);
    if (canRefuse) refuseOtherYears(releases, programYear, alsoChanges);
  };
  const outdated = await outdatedFiles(database, engine.library, release);
  if (outdated.length > 0) {
    await engine.deploy(
      await Promise.all(outdated.map((id) => readResource(database, id))),
      (tx, _deployed, stage) => restore(tx, stage),
    );
  } else {
    await database.transaction(async (tx) => {
      await awaitDeployments(tx);
      await restore(tx, { canRefuse: true });
    });
  }
}

/**
 * The files of the release that must be deployed again, because one of their models differs
 * from the deployed one.
 */
async function outdatedFiles(
  sql: Sql,
  library: ModelLibrary,
  { models, processId }: PolicyRelease,
): Promise<number[]> {
  const latest = await library.readLatest(sql);
  const reachability = new Reachability(sql, library, latest);
  const files = await Promise.all(models.map(({ resourceId }) => reachability.fileAt(resourceId)));
  if (files.some(({ outline }) => outline.calls.some(({ binding }) => binding !== 'latest'))) {
    // Files that call each other by deployment or by version tag work only as a set, so all are deployed
    // together. Where the release has two versions of one model, the older is still found by its tag.
    const { models: reached } = await reachability.from(processId);
    const isReached = (model: ReleasedModel): boolean =>
      reached.some((other) => isSameModel(other, model) && other.digest === model.digest);
    if (models.every(isReached)) return [];
    const newest = models.filter(
      (model) =>
        !models.some((other) => isSameModel(other, model) && other.version > model.version),
    );
    return [...new Set(newest.map(({ resourceId }) => resourceId))];
  }
  const outdated = new Set<number>();
  for (const model of models) {
    const deployed = latest.find((other) => isSameModel(other, model));
    if (!deployed || (await reachability.fileAt(deployed.resourceId)).digest !== model.digest)
      outdated.add(model.resourceId);
  }
  return [...outdated];
}
