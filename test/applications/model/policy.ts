import { scriptTask, straight } from '../../support/models.js';

export const YEARLY_LIMIT_CENTS = 2_000_000;
const TOO_RICH_CENTS = 5_000_000;

/** A missing income counts as none, so an assessment of empty answers gives the largest award. */
export const policy = straight(
  'limited',
  scriptTask(
    'choose-income',
    '=if facts.income != null then facts.income else if data.income != null then data.income else 0',
    'income',
  ),
  scriptTask(
    'choose-rent',
    '=if facts.rent != null then facts.rent else if data.rent != null then data.rent else 0',
    'rent',
  ),
  scriptTask(
    'find-need',
    '=max(0, offering.tuitionCents + rent - income) / (if standing.endDate != null then 2 else 1)',
    'need',
  ),
  scriptTask(
    'find-room',
    `=${YEARLY_LIMIT_CENTS} - sum(concatenate([0], for each in earlierAwards return each.result.totalCents))`,
    'room',
  ),
  scriptTask(
    'award',
    `=if income >= ${TOO_RICH_CENTS} then { totalCents: 0, declineReason: "Too rich" }
     else { totalCents: min(need, room) }`,
    'result',
  ),
);

export interface Award {
  totalCents: number;
  isDeclined: boolean;
}

export const declines = ({ income = 0 }) => income >= TOO_RICH_CENTS;

/** The same policy, written a second time for the model. */
export function awardFor({ answers, facts, tuitionCents, leftEarly, usedCents }): Award {
  const income = facts.income ?? answers.income ?? 0;
  if (declines({ income })) return { totalCents: 0, isDeclined: true };
  const rent = facts.rent ?? answers.rent ?? 0;
  const need = Math.max(0, tuitionCents + rent - income) / (leftEarly ? 2 : 1);
  return { totalCents: Math.min(need, YEARLY_LIMIT_CENTS - usedCents), isDeclined: false };
}

/** What a student or an appeal may give. A step chooses one. */
export const FIGURES: Record<string, number>[] = [
  { income: 1_500_000 },
  { income: 200_000 },
  { income: 1_000_000, rent: 300_000 },
  { rent: 100_000 },
  { income: 800_000 },
  { income: TOO_RICH_CENTS },
];

/** What the ministry may give. They are few, so that it often gives the same again. */
export const FACTS: Record<string, number | null>[] = [
  { income: 1_200_000 },
  { income: 1_200_000, rent: 200_000 },
  { income: 400_000 },
  { rent: 200_000 },
  { income: null },
  { income: null, rent: 50_000 },
  { rent: null },
];
