import { Wording, type Schema } from './wording.js';

/** A year's schemas, as far as the reader has them. */
export type PolicySchemas = Partial<
  Record<'answersSchema' | 'offeringSchema' | 'factsSchema' | 'resultSchema', Schema | null>
>;

const titled = (title: string): Wording => Wording.of({ title });
const dayTitled = (title: string): Wording => Wording.of({ title, format: 'date' });

const STANDING = Wording.of({
  title: 'Standing',
  properties: {
    kind: {
      title: 'Reported',
      enum: ['WITHDREW', 'TRANSFERRED', 'COMPLETED_EARLY', 'DID_NOT_COMPLETE'],
      enumNames: ['Withdrew', 'Transferred', 'Completed early', 'Did not complete'],
    },
    endDate: { title: 'Last day', format: 'date' },
  },
});

/** The wording of the variables that a policy starts with, and of the `result` that it ends with. */
export function wordingOfRun(schemas: PolicySchemas): Wording {
  const offering = Wording.ofParts(
    {
      name: titled('Name'),
      locationCode: titled('School'),
      studyStartDate: dayTitled('First day of studies'),
      studyEndDate: dayTitled('Last day of studies'),
      tuitionCents: titled('Tuition'),
      data: Wording.of(schemas.offeringSchema).titled(''),
    },
    'Offering',
  );
  const result = Wording.of(schemas.resultSchema).titled('Result');
  const earlierAward = Wording.ofParts(
    { number: titled('Application'), offering, result },
    'Award',
  );
  return Wording.ofParts({
    data: Wording.of(schemas.answersSchema).titled('Answers'),
    offering,
    standing: STANDING,
    facts: Wording.of(schemas.factsSchema).titled('Facts'),
    earlierAwards: Wording.ofList(earlierAward, 'Earlier awards'),
    result,
  });
}
