import { EXAMPLE_YEAR } from '../assessments/workflow.js';
import { UsageError } from '../errors.js';
import { type ClientOptions, ServiceClient } from './client.js';
import {
  CreateOfferingDocument,
  FeedCursorDocument,
  ReassessAndCancelDocument,
  ReassessTwiceDocument,
  StandingsDocument,
  type StandingsQuery,
  SubmitDocument,
  TransitionsDocument,
} from './operations.generated.js';

const STUDENTS = [
  { incomeCents: 900_000 },
  { incomeCents: 3_200_000, dependants: 2 },
  { incomeCents: 1_500_000, livesWithParents: true },
  { incomeCents: 2_000_000 },
];

type Standing = StandingsQuery['applications']['nodes'][number];

/** Submits a few applications to a running service, and prints what happens to them. */
export async function runDemo(options: ClientOptions): Promise<void> {
  const ministry = await ServiceClient.as('ministry', { ...options, subject: 'demo-ministry' });
  const { feedCursor } = await ministry.request(FeedCursorDocument, {});
  const { createOffering: offering } = await ministry.request(CreateOfferingDocument, {
    input: {
      name: 'Demonstration',
      locationCode: 'ABCD',
      programYear: EXAMPLE_YEAR,
      studyStartDate: '2030-09-03',
      studyEndDate: '2030-12-20',
      tuitionCents: 320_000,
    },
  });
  const standings = (): Promise<StandingsQuery> =>
    ministry.request(StandingsDocument, { offeringId: offering.id });
  if ((await standings()).overview.paused) {
    throw new UsageError('The ministry has paused assessments, so the demonstration cannot run.');
  }

  for (const [index, data] of STUDENTS.entries()) {
    const subject = `demo-student-${index + 1}`;
    const student = await ServiceClient.as('student', { ...options, subject });
    const input = { offeringId: offering.id, data };
    const { id, number } = (await student.request(SubmitDocument, { input })).submitApplication;
    let then = '';
    if (index === 0) {
      await ministry.request(ReassessTwiceDocument, { id });
      then = ', then reassessed twice';
    } else if (index === STUDENTS.length - 1) {
      await ministry.request(ReassessAndCancelDocument, { id });
      then = ', then reassessed and cancelled';
    }
    console.log(`${number} submitted with an income of ${dollars(data.incomeCents)}${then}`);
  }

  console.log('\nTransitions, from a subscription:');
  await printTransitions(ministry, feedCursor, (await standings()).applications.nodes);
  console.log('\nAwards, on the invented rates of the example policy:');
  for (const standing of (await standings()).applications.nodes.reverse()) {
    console.log(`  ${standing.number}  ${awardOf(standing)}`);
  }
}

async function printTransitions(
  ministry: ServiceClient,
  after: string,
  applications: Standing[],
): Promise<void> {
  const numbers = new Map(applications.map(({ id, number }) => [id, number]));
  const unfinished = new Set(applications.flatMap((row) => row.assessments.map(({ id }) => id)));
  for await (const update of ministry.subscribe(TransitionsDocument, { after })) {
    const { event, assessment } = update.assessmentStatusChanged;
    const number = numbers.get(event.applicationId);
    if (number === undefined) continue;
    const move = event.from ? `${event.from} -> ${event.to}` : event.to;
    console.log(`  ${event.at.slice(11, 23)}  ${number} #${assessment.sequence}  ${move}`);
    if (event.to === 'COMPLETED' || event.to === 'CANCELLED') unfinished.delete(event.assessmentId);
    if (unfinished.size === 0) return;
  }
}

function awardOf({ award, status }: Standing): string {
  if (!award) return `no award (${status})`;
  const { totalCents, grantCents, loanCents } = award;
  return `${dollars(totalCents)}: a grant of ${dollars(grantCents)} and a loan of ${dollars(loanCents)}`;
}

function dollars(cents: unknown): string {
  return (Number(cents) / 100).toLocaleString('en-CA', { style: 'currency', currency: 'CAD' });
}
