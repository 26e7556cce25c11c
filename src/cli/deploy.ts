import { UsageError } from '../errors/errors.js';
import { SETTINGS } from '../policies/policy-settings.js';
import { ServiceClient, type ClientOptions } from './client.js';
import { DeployDocument, PoliciesDocument, SetPolicyDocument } from './operations.generated.js';
import { asResources, readPolicyFiles } from './policy-files.js';

export interface DeployOptions extends ClientOptions {
  policy?: string;
  alsoChanges?: string[];
  note?: string;
}

export async function deploy(paths: string[], options: DeployOptions): Promise<void> {
  const [, programYear, processId] = /^(.+)=(.+)$/.exec(options.policy ?? '') ?? [];
  if (options.policy !== undefined && !programYear) {
    throw new UsageError('--policy takes a year and a process id, such as 2027-2028=my-policy.');
  }
  const { models, settings } = await readPolicyFiles(paths);
  if (!programYear && Object.values(settings).some(Boolean)) {
    throw new UsageError(
      "Schemas and school fields belong to a year's policy. Give --policy YEAR=PROCESS, or name only the models' files.",
    );
  }
  const ministry = await ServiceClient.as('ministry', options);
  const { note, alsoChanges } = options;
  const policy = programYear && processId ? { programYear, processId, ...settings } : undefined;
  if (policy && models.length === 0) {
    // A schema can be changed by itself.
    await ministry.request(SetPolicyDocument, { ...policy, note });
  } else {
    const { processes, decisions, releases } = (
      await ministry
        .request(DeployDocument, { resources: asResources(models), policy, note, alsoChanges })
        .catch(inWordsOfCommand)
    ).deployWorkflows;
    for (const { id, version } of processes) console.log(`process  ${id}, version ${version}`);
    for (const { id, version } of decisions) console.log(`decision ${id}, version ${version}`);
    for (const { programYear: year, version, changes } of releases)
      console.log(
        [`Release ${version} of ${year}:`, ...changes].join(changes.length > 1 ? '\n  ' : ' '),
      );
    if (releases.length === 0) console.log("No year's release changed.");
  }
  if (!policy) return;
  const { policies } = await ministry.request(PoliciesDocument, {});
  const inForce = policies.find((each) => each.programYear === programYear);
  console.log(`The policy of ${programYear} is ${processId}, in release ${inForce?.version}.`);
  if (!inForce?.answersSchema)
    console.log(`It takes any answers. Add ${SETTINGS.answersSchema.file} to have them checked.`);
}

/** The service's refusal names its own argument, which is an option here. */
function inWordsOfCommand(error: Error): never {
  error.message = error.message.replace(/\balsoChanges\b/, '--also-changes');
  throw error;
}
