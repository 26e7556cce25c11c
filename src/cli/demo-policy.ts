import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type ClientOptions, ServiceClient } from './client.js';
import { createTerm, dollars, printTransitions } from './demo-steps.js';
import {
  CompleteTaskDocument,
  DeployDocument,
  FeedCursorDocument,
  OpenTasksDocument,
  OutcomeDocument,
  SetFactsDocument,
  SubmitDocument,
  TaskChangedDocument,
} from './operations.generated.js';
import { readPolicyFiles } from './policy-files.js';

const FOLDER = fileURLToPath(new URL('../../examples/policy', import.meta.url));
const PROGRAM_YEAR = 'demo';

/** Deploys examples/policy, and shows its yearly limit, a fact, a decline and an officer's review. */
export async function walkThroughPolicy(
  ministry: ServiceClient,
  options: ClientOptions,
): Promise<void> {
  await deployExample(ministry);
  console.log(
    `\nexamples/policy is now the policy of the year "${PROGRAM_YEAR}". It grants up to $3,000.00 a year.`,
  );
  const first = await createTerm(ministry, 'First term', PROGRAM_YEAR, 30);
  const second = await createTerm(ministry, 'Second term', PROGRAM_YEAR, 150);

  async function apply(
    who: string,
    offeringId: string,
    incomeCents: number,
    more = {},
  ): Promise<string> {
    // New students each time, since those of an earlier run have used their limit.
    const subject = `demo-${who}-${first}`;
    const student = await ServiceClient.as('student', { ...options, subject });
    const input = { offeringId, data: { incomeCents, ...more } };
    return (await student.request(SubmitDocument, { input })).submitApplication.id;
  }
  /** Prints the story and runs the step, which returns the ids of the applications that will be assessed. */
  async function show(
    story: string,
    step: (feedCursor: string) => Promise<string[]>,
  ): Promise<string[]> {
    console.log(`\n${story}`);
    const { feedCursor } = await ministry.request(FeedCursorDocument, {});
    const ids = await step(feedCursor);
    await printTransitions(ministry, feedCursor, [first, second], ids.length);
    for (const id of ids) await printOutcome(ministry, id);
    return ids;
  }

  const [earlier = ''] = await show(
    'Ada applies for the first term with an income of $12,000.00.',
    async () => [await apply('ada', first, 1_200_000)],
  );
  const [later = ''] = await show(
    'She applies for the second term, and gets what is left of the limit.',
    async () => [await apply('ada', second, 1_200_000)],
  );
  await show(
    'The ministry sets a fact: a verified income of $30,000.00. It belongs to her year, so both terms get it.',
    async () => {
      const facts = { verifiedIncomeCents: 3_000_000 };
      await ministry.request(SetFactsDocument, { id: earlier, facts });
      return [earlier, later];
    },
  );
  await show('Ben applies with an income of $60,000.00.', async () => [
    await apply('ben', first, 6_000_000),
  ]);
  await show(
    'Cal applies with an income of $30,000.00 and a rent of $9,000.00, of which an officer allows $5,000.00.',
    async (feedCursor) => {
      const id = await apply('cal', first, 3_000_000, { housing: 'renting', rentCents: 900_000 });
      await review(ministry, id, feedCursor);
      return [id];
    },
  );
}

async function review(
  ministry: ServiceClient,
  applicationId: string,
  after: string,
): Promise<void> {
  const changes = ministry.subscribe(TaskChangedDocument, { after, applicationId });
  await changes.next();
  await changes.return();
  const { tasks } = await ministry.request(OpenTasksDocument, { applicationId });
  for (const { id, name } of tasks.nodes) {
    await ministry.request(CompleteTaskDocument, { id, variables: { allowedRentCents: 500_000 } });
    console.log(`  An officer has done the task "${name}".`);
  }
}

/** Deploys under new ids, so that the demo never replaces a policy that someone has made from the example. */
async function deployExample(ministry: ServiceClient): Promise<void> {
  const { models, settings } = await readPolicyFiles([FOLDER]);
  const resources = models.map(({ name, xml }) => ({
    name: `demo-${basename(name)}`,
    xml: xml.replace(/policy-2027|study-grant/g, 'demo-$&'),
  }));
  const policy = { programYear: PROGRAM_YEAR, processId: 'demo-policy-2027', ...settings };
  await ministry.request(DeployDocument, { resources, policy });
}

async function printOutcome(ministry: ServiceClient, id: string): Promise<void> {
  const { application } = await ministry.request(OutcomeDocument, { id });
  if (!application) return;
  const { number, offering, award, declineReason, currentAssessment } = application;
  const outcome = declineReason ? `declined. ${declineReason}` : dollars(award?.grantCents);
  const cause = currentAssessment.causedBy
    ? `, because ${currentAssessment.causedBy.number} changed`
    : '';
  console.log(`  ${number}  ${offering.name}: ${outcome}${cause}`);
}
