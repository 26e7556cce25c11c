import type { ReactNode } from 'react';
import {
  AccountedYearsDocument,
  type AwardChangeKind,
  AwardChangesCsvDocument,
  AwardChangesDocument,
  type RecordEntryFragment,
  type StandingKind,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { STAFF, useRole } from '../api/roles.js';
import { useLive } from '../api/use-live.js';
import { STAGE_WORDS, stageOf } from '../applications/stage.js';
import { DownloadCsv } from '../batches/download-csv.js';
import { useFilter } from '../ui/address.js';
import { mainAmount } from '../ui/amounts.js';
import { Checkbox, Choice, Field } from '../ui/field.js';
import { day, moment, spanOfDays, words } from '../ui/format.js';
import { Card } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { Table } from '../ui/table.js';

const CAUSES: Partial<Record<string, string>> = { VOID: 'Voided' };

export function RecordOfAwards(): ReactNode {
  const [year, setYear] = useFilter<string>('year', '');
  const [first, setFirst] = useFilter<string>('first', '');
  const [last, setLast] = useFilter<string>('last', '');
  const [steps, setSteps] = useFilter<string>('steps', '');
  const years = useLive(AccountedYearsDocument, {}, 'once').data?.yearAmounts ?? [];
  const options = years.map(({ programYear }): [string, string] => [programYear, programYear]);
  const kinds: AwardChangeKind[] = ['CHANGED', 'STANDING'];
  if (steps) kinds.push('ACCEPTED', 'CONFIRMED');
  const filter = { kinds, programYear: year || undefined, ...spanOfDays(first, last) };
  return (
    <Card
      title="The record of awards"
      actions={
        <DownloadCsv
          name={['award-changes', year].filter(Boolean).join('-')}
          readPart={async (after) =>
            (await request(AwardChangesCsvDocument, { ...filter, after })).awardChangesCsv
          }
        />
      }
    >
      <div className="filter-fields">
        <Choice
          label="Program year"
          options={[['', 'Any'], ...options]}
          value={year}
          onChange={setYear}
        />
        <Field
          label="From"
          type="date"
          max="9999-12-31"
          value={first}
          onChange={({ target }) => setFirst(target.value)}
        />
        <Field
          label="To"
          type="date"
          max="9999-12-31"
          value={last}
          onChange={({ target }) => setLast(target.value)}
        />
      </div>
      <Checkbox
        label="With acceptances and confirmations"
        checked={Boolean(steps)}
        onChange={({ target }) => setSteps(target.checked ? 'yes' : '')}
      />
      <Paged
        query={AwardChangesDocument}
        variables={filter}
        watch={{ awardsOnly: true }}
        list={(data) => data.awardChanges}
        empty={year || first || last ? 'No entry matches.' : 'No award has been made yet.'}
      >
        {(entries) => <Entries of={entries} />}
      </Paged>
    </Card>
  );
}

/** An entry knows of a standing only if it reports one. */
function stageAfter({
  applicationStatus: status,
  after,
  kind,
  cause,
}: RecordEntryFragment): string {
  const reason = after?.declineReason;
  const isDeclined = typeof reason === 'string' && reason.trim() !== '';
  const isReport = kind === 'STANDING' && cause !== 'STANDING_REVERSAL';
  const standings = isReport ? [{ kind: cause as StandingKind, reversedOn: null }] : [];
  return STAGE_WORDS[stageOf({ status, isDeclined, standings })];
}

function Entries({ of }: { of: RecordEntryFragment[] }): ReactNode {
  const readsApplications = useRole(STAFF);
  const awardOf = (cents: number | null, award: object | null): string =>
    mainAmount(cents) ?? (award ? 'Assessed' : 'No award');
  return (
    <Table
      rows={of}
      keyOf={({ id }) => id}
      columns={{
        When: ({ at }) => moment(at),
        Application: ({ applicationId, applicationNumber }) =>
          readsApplications ? (
            <a href={`#/ministry/applications/${applicationId}`}>{applicationNumber}</a>
          ) : (
            applicationNumber
          ),
        Offering: ({ offeringName, locationCode, programYear }) => (
          <>
            {offeringName}
            <small>
              {locationCode} · {programYear}
            </small>
          </>
        ),
        Cause: ({ cause, standing }) => (
          <>
            {CAUSES[cause] ?? words(cause)}
            {typeof standing?.endDate === 'string' && (
              <small>Last day {day(standing.endDate)}</small>
            )}
          </>
        ),
        Before: ({ beforeCents, before }) => awardOf(beforeCents, before),
        After: ({ afterCents, after }) => awardOf(afterCents, after),
        Status: stageAfter,
      }}
    />
  );
}
