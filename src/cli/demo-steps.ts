import { Temporal } from 'temporal-polyfill';
import { today } from '../values/calendar-days.js';
import type { ServiceClient } from './client.js';
import { CreateOfferingDocument, TransitionsDocument } from './operations.generated.js';

const TERM_DAYS = 108;

/** Creates an offering whose dates follow from today's, so that it is always open. Returns its id. */
export async function createTerm(
  ministry: ServiceClient,
  name: string,
  programYear: string,
  startsInDays: number,
): Promise<string> {
  const start = Temporal.PlainDate.from(today()).add({ days: startsInDays });
  const input = {
    name,
    locationCode: 'ABCD',
    programYear,
    studyStartDate: start.toString(),
    studyEndDate: start.add({ days: TERM_DAYS }).toString(),
    tuitionCents: 320_000,
  };
  return (await ministry.request(CreateOfferingDocument, { input })).createOffering.id;
}

/**
 * Prints each change of status on these offerings as it arrives. It returns once at least
 * `assessments` new assessments have ended and none is still running.
 */
export async function printTransitions(
  ministry: ServiceClient,
  after: string,
  offeringIds: string[],
  assessments: number,
): Promise<void> {
  const unfinished = new Set<string>();
  let endedCount = 0;
  for await (const update of ministry.subscribe(TransitionsDocument, { after })) {
    const { event, assessment } = update.assessmentStatusChanged;
    const { number, offering } = assessment.application;
    if (!offeringIds.includes(offering.id)) continue;
    const name = `${number} #${assessment.sequence}`;
    const move = event.from ? `${event.from} -> ${event.to}` : event.to;
    console.log(`  ${event.at.slice(11, 23)}  ${name}  ${move}`);
    if (!event.from) unfinished.add(name);
    const hasEnded = event.to === 'COMPLETED' || event.to === 'CANCELLED';
    if (hasEnded && unfinished.delete(name)) endedCount++;
    if (endedCount >= assessments && unfinished.size === 0) return;
  }
}

export function dollars(cents: unknown): string {
  return (Number(cents) / 100).toLocaleString('en-CA', { style: 'currency', currency: 'CAD' });
}
