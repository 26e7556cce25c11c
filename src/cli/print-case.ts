import { UsageError } from '../errors/errors.js';
import { ServiceClient, type ClientOptions } from './client.js';
import { TestCaseDocument } from './operations.generated.js';

export async function printCase(id: string, options: ClientOptions): Promise<void> {
  const ministry = await ServiceClient.as('ministry', options);
  const { assessment } = await ministry.request(TestCaseDocument, { id });
  if (!assessment) throw new UsageError(`There is no assessment ${id}.`);
  if (!assessment.explanation) throw new UsageError(`Assessment ${id} is not Completed.`);
  const { testCase } = assessment.explanation;
  if (!testCase) {
    throw new UsageError(
      `What was kept of assessment ${id} cannot repeat it. Its explanation's gaps say why.`,
    );
  }
  console.log(testCase);
}
