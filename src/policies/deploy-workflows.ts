import type { Cause } from '../auth/cause.js';
import { Refusal } from '../errors/errors.js';
import { badInput, checkName, checkStorable } from '../input/checks.js';
import { LIMITS } from '../input/limits.js';
import type { Resource } from '../models/bpmn/protocol.js';
import { requireUsable } from '../models/forms/load-form.js';
import type { ModelVersion } from '../models/runs/journal.js';
import { audit, checkNote } from '../records/record.js';
import { refuseOtherYears } from './other-years.js';
import type { PolicyParts } from './policy-parts.js';
import { releaseChanges, type ReleaseName } from './releases.js';
import { checkPolicyChange, writePolicy, type PolicyChange } from './set-policy.js';

export interface Deployment {
  models: ModelVersion[];
  releases: ReleaseName[];
}

export function checkResources(resources: Resource[]): void {
  if (resources.length === 0) throw badInput('resources', 'must not be empty');
  const bytes = resources.reduce((sum, { xml }) => sum + Buffer.byteLength(xml), 0);
  if (bytes > LIMITS.deploymentBytes) {
    throw new Refusal(
      'LIMIT_EXCEEDED',
      `A deployment may have ${LIMITS.deploymentBytes} bytes at most.`,
    );
  }
  for (const { name, xml } of resources) {
    checkName("A resource's name", name);
    checkStorable(name, xml);
    requireUsable({ name, xml });
  }
}

/**
 * Deploys files. With `policy`, the files and the year's policy change together in one release, and any other
 * year that the files change must be listed in `alsoChanges`.
 */
export async function deployWorkflows(
  { engine }: PolicyParts,
  resources: Resource[],
  policy: PolicyChange | null | undefined,
  alsoChanges: string[],
  cause: Cause,
): Promise<Deployment> {
  checkResources(resources);
  if (policy) checkPolicyChange(policy);
  else if (alsoChanges.length > 0)
    throw badInput('alsoChanges', 'needs a policy, which names the year');
  for (const year of alsoChanges) checkName('alsoChanges', year);
  checkNote(cause);
  let releases: ReleaseName[] = [];
  const models = await engine.deploy(resources, async (tx, deployed, { canRefuse }) => {
    const versions = deployed
      .filter(({ kind }) => kind === 'process')
      .map(({ id, version }) => `${id} v${version}`);
    audit(
      tx,
      'deployWorkflows',
      versions.join(', ') || resources.map(({ name }) => name).join(', '),
      cause,
    );
    if (policy) await writePolicy(tx, engine.library, policy, cause);
    releases = await releaseChanges(tx, engine.library, cause);
    if (policy && canRefuse) refuseOtherYears(releases, policy.programYear, alsoChanges);
  });
  return { models, releases };
}
