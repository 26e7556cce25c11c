import type { ReactNode } from 'react';
import type { ChangeSummaryFragment, TermsFragment } from '../api/operations.generated.js';
import { dollars, period } from '../ui/format.js';
import { Table } from '../ui/table.js';

type Terms = Pick<TermsFragment, 'name' | 'studyStartDate' | 'studyEndDate' | 'tuitionCents'>;

const TERMS: [string, (terms: Terms) => string][] = [
  ['Name', ({ name }) => name],
  ['Studies', period],
  ['Tuition', ({ tuitionCents }) => dollars(tuitionCents)],
];

/** What a school asks for, beside the offering's present terms. */
export function ChangedTerms({ change }: { change: ChangeSummaryFragment }): ReactNode {
  const { offering } = change;
  return (
    <Table
      rows={TERMS}
      keyOf={([name]) => name}
      columns={{
        Term: ([name]) => name,
        Now: ([, show]) => show(offering),
        'Asked for': ([, show]) =>
          show(change) === show(offering) ? 'The same' : <strong>{show(change)}</strong>,
      }}
    />
  );
}
