import { setTimeout as delay } from 'node:timers/promises';
import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { UsageError } from '../errors.js';
import { EXAMPLE_YEAR } from '../workflow-names.js';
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

  await Promise.all([
    printTransitions(ministry, feedCursor, offering.id),
    submitAll(ministry, offering.id, options),
  ]);
  console.log('\nAwards, on the invented rates of the example policy:');
  for (const standing of (await standings()).applications.nodes.reverse()) {
    console.log(`  ${standing.number}  ${awardOf(standing)}`);
  }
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

/** Prints each as the subscription delivers it, until the demonstration's assessments have ended. */
async function printTransitions(
  ministry: ServiceClient,
  after: string,
  offeringId: string,
): Promise<void> {
  let unfinished = STUDENTS.reduce((sum, { sequel }) => sum + 1 + (sequel?.reassessments ?? 0), 0);
  for await (const update of ministry.subscribe(TransitionsDocument, { after })) {
    const { event, assessment } = update.assessmentStatusChanged;
    const { number, offering } = assessment.application;
    if (offering.id !== offeringId) continue;
    const move = event.from ? `${event.from} -> ${event.to}` : event.to;
    console.log(`  ${event.at.slice(11, 23)}  ${number} #${assessment.sequence}  ${move}`);
    if (event.to === 'COMPLETED' || event.to === 'CANCELLED') unfinished--;
    if (unfinished === 0) return;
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
