import type { ReactNode } from 'react';
import { AccountedYearsDocument } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import type { Section } from '../shell.js';
import { Loaded } from '../ui/loaded.js';
import { Card, NotFound, Page } from '../ui/page.js';
import { YearTotals } from './year-totals.js';

/** `area` is the path of the role's pages. */
export function totalsSection(area: string): Section {
  return { label: 'Totals', page: (year) => <Totals area={area} year={year} /> };
}

function Totals({ area, year }: { area: string; year?: string }): ReactNode {
  return (
    <Loaded result={useLive(AccountedYearsDocument, {}, 'once')}>
      {({ yearAmounts }) => {
        const found = yearAmounts.find(({ programYear }) => programYear === year);
        if (year) return found ? <YearTotals year={found} /> : <NotFound />;
        return (
          <Page title="Totals" about="The money that is committed, accepted and confirmed.">
            <Card title="Program years">
              <ul className="items">
                {yearAmounts.map(({ programYear }) => (
                  <li key={programYear}>
                    <a href={`#/${area}/totals/${encodeURIComponent(programYear)}`}>
                      {programYear}
                    </a>
                  </li>
                ))}
              </ul>
            </Card>
          </Page>
        );
      }}
    </Loaded>
  );
}
