import { type ReactNode, useState } from 'react';
import { amount } from '../../src/policies/wording.js';
import {
  PreviewCsvDocument,
  type PreviewDetailsFragment,
  type PreviewedAwardFragment,
  PreviewedAwardsDocument,
  type PreviewOutcome,
  PreviewSpreadDocument,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { useLive } from '../api/use-live.js';
import { Search } from '../applications/search.js';
import { DownloadCsv } from '../batches/download-csv.js';
import { useFilter } from '../ui/address.js';
import { measureAt, signedAmount, titleOfMeasure } from '../ui/amounts.js';
import { Choice } from '../ui/field.js';
import { Loaded } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { Table } from '../ui/table.js';
import { previewAddress } from './addresses.js';
import { BandsChart } from './bands-chart.js';

interface Props {
  of: PreviewDetailsFragment;
}

const OUTCOMES: [PreviewOutcome, string][] = [
  ['CHANGED', 'Would change'],
  ['UNDECIDED', 'Undecided'],
  ['UNCHANGED', 'Stay the same'],
];

/** Who gains and who loses, in one amount at a time. */
export function Spread({ of, mainAmount }: Props & { mainAmount: string }): ReactNode {
  const [name, setName] = useState(mainAmount);
  const names = Object.keys(of.differences).map((each): [string, string] => [
    each,
    titleOfMeasure(measureAt(each, of.amounts)),
  ]);
  const result = useLive(PreviewSpreadDocument, { id: of.id, amount: name }, 'once');
  if (of.changedCount === 0) return null;
  return (
    <Card
      title="Gains and losses"
      actions={
        names.length > 1 && <Choice label="In" options={names} value={name} onChange={setName} />
      }
    >
      <Loaded result={result}>
        {({ policyPreview }) =>
          policyPreview?.bands.length ? (
            <div className="columns apart">
              <div>
                <h3>Awards, by their change</h3>
                <BandsChart unit={measureAt(name, of.amounts).unit} bands={policyPreview.bands} />
              </div>
              <div>
                <h3>Largest movers</h3>
                <Awards of={of} rows={policyPreview.largestMovers} name={name} />
              </div>
            </div>
          ) : (
            <p className="empty">This is the same in every award.</p>
          )
        }
      </Loaded>
    </Card>
  );
}

export function AllAwards({ of }: Props): ReactNode {
  const [outcome, setOutcome] = useFilter<PreviewOutcome>(
    'outcome',
    of.undecidedCount > 0 ? 'UNDECIDED' : 'CHANGED',
  );
  return (
    <Card
      title="Every award"
      actions={
        <DownloadCsv
          name={`preview-${of.id}`}
          readPart={async (after) =>
            (await request(PreviewCsvDocument, { id: of.id, after })).policyPreview?.csv
          }
        />
      }
    >
      <div className="heading">
        <div className="buttons">
          <Choice label="Show" options={OUTCOMES} value={outcome} onChange={setOutcome} />
        </div>
        <Search under={previewAddress(of)} />
      </div>
      <Paged
        query={PreviewedAwardsDocument}
        variables={{ id: of.id, outcome }}
        watch="once"
        list={(data) => data.policyPreview?.items}
        empty="None."
      >
        {(rows) => <Awards of={of} rows={rows} name={of.mainAmount} />}
      </Paged>
    </Card>
  );
}

function Awards({
  of,
  rows,
  name,
}: Props & { rows: PreviewedAwardFragment[]; name: string | null }): ReactNode {
  const valueIn = (numbers: Record<string, unknown>): number => Number(numbers[name ?? ''] ?? 0);
  const { unit } = measureAt(name ?? '', of.amounts);
  const isUndecided = rows.some(({ reason }) => reason);
  return (
    <Table<PreviewedAwardFragment>
      rows={rows}
      keyOf={({ application }) => application.id}
      columns={{
        Application: ({ application: { id, number } }) => (
          <a href={previewAddress(of, id)}>{number}</a>
        ),
        ...(name && { Before: ({ before }) => amount(valueIn(before), unit) }),
        ...(isUndecided && { Why: ({ reason }) => reason }),
        ...(name &&
          !isUndecided && {
            After: ({ before, after }) => amount(valueIn(after ?? before), unit),
            Change: ({ before, after }) =>
              signedAmount(valueIn(after ?? before) - valueIn(before), unit),
          }),
      }}
    />
  );
}
