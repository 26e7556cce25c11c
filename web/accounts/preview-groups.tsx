import type { ReactNode } from 'react';
import {
  AccountedYearsDocument,
  DifferencesByDocument,
  type PreviewDetailsFragment,
} from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { type Measure, titleOfMeasure } from '../ui/amounts.js';
import { Loaded } from '../ui/loaded.js';
import { useAmountChoice } from './amount-choice.js';
import { ByGroup, GroupSums } from './by-group.js';
import type { Grouping } from './groupings.js';
import { sumOf } from './stages.js';

/** Who would gain and who would lose, by the same groups as a year's totals. */
export function PreviewGroups({ of }: { of: PreviewDetailsFragment }): ReactNode {
  const [amount, amountChoice] = useAmountChoice(of.amounts);
  return (
    <Loaded result={useLive(AccountedYearsDocument, {}, 'once')}>
      {({ yearAmounts }) => {
        const year = yearAmounts.find(({ programYear }) => programYear === of.programYear);
        if (!year || !amount) return null;
        return (
          <ByGroup title="Changes by group" year={year} actions={amountChoice}>
            {(grouping) => <Differences id={of.id} amount={amount} grouping={grouping} />}
          </ByGroup>
        );
      }}
    </Loaded>
  );
}

function Differences({
  id,
  amount,
  grouping,
}: {
  id: string;
  amount: Measure;
  grouping: Grouping;
}): ReactNode {
  return (
    <Loaded result={useLive(DifferencesByDocument, { id, groupBy: [grouping.path] }, 'once')}>
      {({ policyPreview }) => (
        <GroupSums
          subject={titleOfMeasure(amount)}
          fileName={`preview-${id}-${amount.path}`}
          grouping={grouping}
          groups={policyPreview?.differencesBy ?? []}
          columns={['Change']}
          areChanges
          centsOf={(groups) => [sumOf(groups, amount.path)]}
        />
      )}
    </Loaded>
  );
}
