import { type ReactNode, useEffect } from 'react';
import {
  type OfferingInput,
  OfferingsAtDocument,
  type OfferingsAtQuery,
  type TermsFragment,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { Checkbox } from '../ui/field.js';
import { dollars, period } from '../ui/format.js';

const plain = (name: string): string => name.trim().replace(/\s+/g, ' ').toLowerCase();

/** One with the same name and dates, at the same location and in the same year. */
export async function findEqualOffering(input: OfferingInput): Promise<TermsFragment | undefined> {
  const { locationCode, programYear } = input;
  const isEqual = (other: TermsFragment): boolean =>
    plain(other.name) === plain(input.name) &&
    other.studyStartDate === input.studyStartDate &&
    other.studyEndDate === input.studyEndDate;
  let page: OfferingsAtQuery['offerings'] | undefined;
  do {
    const after = page?.pageInfo.endCursor;
    page = (await request(OfferingsAtDocument, { locationCode, programYear, after })).offerings;
  } while (page.pageInfo.hasNextPage && !page.nodes.some(isEqual));
  return page.nodes.find(isEqual);
}

/** When it is ticked, the field `besides` has the id of the offering that was asked about. */
export function AddAnyway({
  besides,
  onGone,
}: {
  besides: TermsFragment;
  onGone: () => void;
}): ReactNode {
  useEffect(() => onGone, []);
  return (
    <>
      <p className="notice">
        {besides.locationCode} already has {besides.name}, {period(besides)}, with tuition of{' '}
        {dollars(besides.tuitionCents)}. Students would see both.
      </p>
      <Checkbox label="Add another all the same" name="besides" value={besides.id} />
    </>
  );
}
