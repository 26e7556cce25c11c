import { Fragment, type ReactNode, useState } from 'react';
import { type AccountedYearFragment, AwardTotalsDocument } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { type Measure, titleOfMeasure } from '../ui/amounts.js';
import { counted, dollars, moment } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { Card, Page } from '../ui/page.js';
import { useAmountChoice } from './amount-choice.js';
import { ByGroup, GroupSums } from './by-group.js';
import type { Grouping } from './groupings.js';
import { OverTime } from './over-time.js';
import { centsByStage, STAGES } from './stages.js';
import { SumsChart, SumsTable } from './sums.js';

interface Props {
  year: AccountedYearFragment;
  amount: Measure;
}

/** It is not live, since each figure reads the whole year and a grouping by an answer is audited. */
export function YearTotals({ year }: Pick<Props, 'year'>): ReactNode {
  const [readAt, setReadAt] = useState(() => new Date().toISOString());
  const [amount, amountChoice] = useAmountChoice(year.amounts);
  return (
    <Page
      title={`Totals for ${year.programYear}`}
      about={`As of ${moment(readAt)}.`}
      actions={
        <>
          {amountChoice}
          <button onClick={() => setReadAt(new Date().toISOString())}>Refresh</button>
        </>
      }
    >
      {amount ? (
        <Fragment key={readAt}>
          <ByAmount year={year} amount={amount} />
          <OverTime year={year.programYear} amount={amount} />
          <ByGroup title={`${titleOfMeasure(amount)} by group`} year={year}>
            {(grouping) => <Grouped {...{ year, amount, grouping }} />}
          </ByGroup>
        </Fragment>
      ) : (
        <p className="card empty">No result of this year has had an amount yet.</p>
      )}
    </Page>
  );
}

function ByAmount({ year: { programYear, amounts }, amount }: Props): ReactNode {
  const result = useLive(AwardTotalsDocument, { year: programYear, groupBy: ['status'] }, 'once');
  return (
    <Loaded result={result}>
      {({ awardTotals: groups }) => {
        const awards = groups.reduce((sum, group) => sum + group.count, 0);
        const rows = amounts
          .toSorted((a, b) => Number(b.isMain) - Number(a.isMain))
          .map((each) => ({ label: titleOfMeasure(each), cents: centsByStage(groups, each.path) }));
        const sums = { by: 'Amount', columns: STAGES, rows };
        return (
          <>
            <Card title={titleOfMeasure(amount)}>
              <dl className="groups">
                {centsByStage(groups, amount.path).map((cents, stage) => (
                  <div key={stage}>
                    <dt className="muted">{STAGES[stage]}</dt>
                    <dd className="figure">{dollars(cents)}</dd>
                  </div>
                ))}
              </dl>
              <small>
                Committed is the sum of {counted(awards, 'live award')}. Accepted is the part that
                students have taken up, and confirmed is the part of that whose enrolment a school
                has confirmed.
              </small>
            </Card>
            {rows.length > 1 && (
              <Card title="Every amount">
                <SumsChart of={sums} title="Every amount" />
                <SumsTable of={sums} fileName={`totals-${programYear}`} />
              </Card>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function Grouped({ year, amount, grouping }: Props & { grouping: Grouping }): ReactNode {
  const groupBy = [...new Set([grouping.path, 'status'])];
  return (
    <Loaded result={useLive(AwardTotalsDocument, { year: year.programYear, groupBy }, 'once')}>
      {({ awardTotals }) => (
        <GroupSums
          subject={titleOfMeasure(amount)}
          fileName={`totals-${year.programYear}-${amount.path}`}
          grouping={grouping}
          groups={awardTotals}
          columns={STAGES}
          centsOf={(groups) => centsByStage(groups, amount.path)}
        />
      )}
    </Loaded>
  );
}
