import { basename } from 'node:path';
import { messageOf, UsageError } from '../errors.js';
import { type ClientOptions, ServiceClient } from './client.js';
import { DeployDocument, SetPolicyDocument } from './operations.generated.js';
import { PART_FILES, readPolicyFiles } from './policy-files.js';

export async function deploy(
  paths: string[],
  options: ClientOptions & { policy?: string },
): Promise<void> {
  const [, programYear, processId] = /^(.+)=(.+)$/.exec(options.policy ?? '') ?? [];
  if (options.policy !== undefined && !programYear) {
    throw new UsageError('--policy takes a year and a process id, such as 2027-2028=my-policy.');
  }
  const { models, parts } = await readPolicyFiles(paths);
  if (!programYear && Object.values(parts).some(Boolean)) {
    throw new UsageError(
      "Schemas and school fields belong to a year's policy. Give --policy YEAR=PROCESS, or name only the models' files.",
    );
  }
  const ministry = await ServiceClient.as('ministry', options);
  // A schema can be changed by itself.
  if (models.length > 0) {
    const resources = models.map(({ name, xml }) => ({ name: basename(name), xml }));
    const { processes, decisions } = (await ministry.request(DeployDocument, { resources }))
      .deployWorkflows;
    for (const { id, version } of processes) console.log(`process  ${id}, version ${version}`);
    for (const { id, version } of decisions) console.log(`decision ${id}, version ${version}`);
  }
  if (!programYear || !processId) return;
  const { setPolicy: policy } = await ministry
    .request(SetPolicyDocument, { programYear, processId, ...parts })
    .catch((error: unknown) => {
      if (models.length === 0) throw error;
      throw new UsageError(
        `The models are deployed, but the policy is not set. ${messageOf(error)}`,
      );
    });
  console.log(`The policy of ${programYear} is ${processId}.`);
  if (!policy.answersSchema)
    console.log(`It takes any answers. Add ${PART_FILES.answersSchema} to have them checked.`);
}
