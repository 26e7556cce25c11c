import { setTimeout as delay } from 'node:timers/promises';
import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { UsageError } from '../errors/errors.js';
import { EXAMPLE_YEAR } from '../workflow-contract/names.js';
import { ServiceClient, type ClientOptions } from './client.js';
import { walkThroughPolicy } from './demo-policy.js';
import { createTerm, dollars, printTransitions } from './demo-steps.js';
import {
  FeedCursorDocument,
  ReassessAndCancelDocument,
  ReassessTwiceDocument,
  StandingsDocument,
  SubmitDocument,
  type StandingsQuery,
} from './operations.generated.js';

// Slow enough to watch, and to keep each student's transitions together.
const PACE_MS = 300;

interface Student {
  data: { incomeCents: number; dependants?: number; livesWithParents?: boolean };
  /** What the ministry does as soon as the student has applied. */
  sequel?: {
    story: string;
    document: TypedDocumentNode<unknown, { id: string }>;
    reassessments: number;
  };
}

const STUDENTS: Student[] = [
  { data: { incomeCents: 3_200_000, dependants: 2 } },
  { data: { incomeCents: 1_500_000, livesWithParents: true } },
  {
    data: { incomeCents: 900_000 },
    sequel: { story: 'reassesses twice', document: ReassessTwiceDocument, reassessments: 2 },
  },
  {
    data: { incomeCents: 2_000_000 },
    sequel: {
      story: 'reassesses, then cancels',
      document: ReassessAndCancelDocument,
      reassessments: 1,
    },
  },
];

type ListedApplication = StandingsQuery['applications']['nodes'][number];

/** Submits a few applications to a running service, and prints what happens to them. */
export async function runDemo(options: ClientOptions): Promise<void> {
  const ministry = await ServiceClient.as('ministry', { ...options, subject: 'demo-ministry' });
  const { feedCursor } = await ministry.request(FeedCursorDocument, {});
  const offeringId = await createTerm(ministry, 'Demonstration', EXAMPLE_YEAR, 30);
  const readState = (): Promise<StandingsQuery> =>
    ministry.request(StandingsDocument, { offeringId });
  if ((await readState()).overview.paused) {
    throw new UsageError('The ministry has paused assessments, so the demonstration cannot run.');
  }

  const assessments = STUDENTS.reduce(
    (sum, { sequel }) => sum + 1 + (sequel?.reassessments ?? 0),
    0,
  );
  await Promise.all([
    printTransitions(ministry, feedCursor, [offeringId], assessments),
    submitAll(ministry, offeringId, options),
  ]);
  console.log('\nAwards, on the invented rates of the example policy:');
  for (const application of (await readState()).applications.nodes.reverse()) {
    console.log(`  ${application.number}  ${awardOf(application)}`);
  }
  await walkThroughPolicy(ministry, options);
}

async function submitAll(
  ministry: ServiceClient,
  offeringId: string,
  options: ClientOptions,
): Promise<void> {
  for (const [index, { data, sequel }] of STUDENTS.entries()) {
    const subject = `demo-student-${index + 1}`;
    const student = await ServiceClient.as('student', { ...options, subject });
    const then = sequel ? `, and the ministry ${sequel.story}` : '';
    console.log(`${subject} applies with an income of ${dollars(data.incomeCents)}${then}.`);
    const input = { offeringId, data };
    const { id } = (await student.request(SubmitDocument, { input })).submitApplication;
    if (sequel) await ministry.request(sequel.document, { id });
    await delay(PACE_MS);
  }
}

function awardOf({ award, status }: ListedApplication): string {
  if (!award) return `no award (${status})`;
  const { totalCents, grantCents, loanCents } = award;
  return `${dollars(totalCents)}: a grant of ${dollars(grantCents)} and a loan of ${dollars(loanCents)}`;
}
