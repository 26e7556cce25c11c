import { basename } from 'node:path';
import { messageOf, UsageError } from '../errors.js';
import { type ClientOptions, ServiceClient } from './client.js';
import { DeployDocument, SetPolicyDocument } from './operations.generated.js';
import { readText } from './read-text.js';

export async function deploy(
  files: string[],
  options: ClientOptions & { policy?: string },
): Promise<void> {
  const [, programYear, processId] = /^(.+)=(.+)$/.exec(options.policy ?? '') ?? [];
  if (options.policy !== undefined && !programYear) {
    throw new UsageError('--policy takes a year and a process id, such as 2027-2028=my-policy.');
  }
  const resources = await Promise.all(
    files.map(async (file) => ({ name: basename(file), xml: await readText(file) })),
  );
  const ministry = await ServiceClient.as('ministry', options);
  const { processes, decisions } = (await ministry.request(DeployDocument, { resources }))
    .deployWorkflows;
  for (const { id, version } of processes) console.log(`process  ${id}, version ${version}`);
  for (const { id, version } of decisions) console.log(`decision ${id}, version ${version}`);
  if (!programYear || !processId) return;
  await ministry.request(SetPolicyDocument, { programYear, processId }).catch((error: unknown) => {
    throw new UsageError(`The files are deployed, but the policy is not set. ${messageOf(error)}`);
  });
  console.log(`The policy of ${programYear} is ${processId}.`);
}
