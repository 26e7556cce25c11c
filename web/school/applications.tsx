import { type ReactNode, useState } from 'react';
import {
  type ApplicationFilter,
  AwaitingEnrolmentDocument,
  type EnrolleeFragment,
  ImportTableDocument,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { useLive } from '../api/use-live.js';
import { nameOf } from '../applications/applicant.js';
import { ApplicationList } from '../applications/application-list.js';
import { Action } from '../ui/action.js';
import { Checkbox } from '../ui/field.js';
import type { Fields } from '../ui/form.js';
import { count, counted } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { IMPORTS_PATH } from './imports.js';

interface Ticks {
  ticked: EnrolleeFragment[];
  tick: (applications: EnrolleeFragment[], isTicked: boolean) => void;
}

const isConfirmable = ({ actions }: EnrolleeFragment): boolean =>
  actions.includes('CONFIRM_ENROLMENT');

const isAmong = (list: EnrolleeFragment[], { id }: EnrolleeFragment): boolean =>
  list.some((other) => other.id === id);

/** A school's list, from which it confirms many enrolments at once. Ticks last across pages and filters. */
export function SchoolApplications(): ReactNode {
  const [ticked, setTicked] = useState<EnrolleeFragment[]>([]);
  const tick: Ticks['tick'] = (applications, isTicked) =>
    setTicked([
      ...ticked.filter((each) => !isAmong(applications, each)),
      ...(isTicked ? applications : []),
    ]);
  return (
    <ApplicationList
      area="school"
      above={(filter) => (
        <div className="heading">
          <SelectWaiting filter={filter} ticked={ticked} tick={tick} />
          {ticked.length > 0 && (
            <div className="buttons">
              <button onClick={() => setTicked([])}>Clear selection</button>
              <ConfirmMany applications={ticked} />
            </div>
          )}
        </div>
      )}
      beforeNumber={(application) =>
        isConfirmable(application) && (
          <input
            type="checkbox"
            aria-label={`Select ${application.number}`}
            checked={isAmong(ticked, application)}
            onChange={({ target }) => tick([application], target.checked)}
          />
        )
      }
    />
  );
}

function SelectWaiting({ filter, ticked, tick }: Ticks & { filter: ApplicationFilter }): ReactNode {
  const result = useLive(
    AwaitingEnrolmentDocument,
    { filter: { ...filter, status: 'ENROLMENT' } },
    {},
  );
  if (filter.status && filter.status !== 'ENROLMENT') return null;
  return (
    <Loaded result={result}>
      {({ applications: { nodes, pageInfo } }) => {
        const waiting = nodes.filter(isConfirmable);
        if (waiting.length === 0)
          return <p className="muted">Nobody here waits to be confirmed.</p>;
        const howMany = count(waiting.length);
        return (
          <Checkbox
            label={
              pageInfo.hasNextPage
                ? `Select the newest ${howMany} waiting to be confirmed (there are more)`
                : `Select all ${howMany} waiting to be confirmed`
            }
            checked={waiting.every((each) => isAmong(ticked, each))}
            onChange={({ target }) => tick(waiting, target.checked)}
          />
        );
      }}
    </Loaded>
  );
}

function ConfirmMany({ applications }: { applications: EnrolleeFragment[] }): ReactNode {
  async function confirm(_fields: Fields, idempotencyKey: string): Promise<void> {
    const content = ['Application number', ...applications.map(({ number }) => number)].join('\n');
    const { importTable: receipt } = await request(ImportTableDocument, {
      kind: 'CONFIRMATIONS',
      content,
      dryRun: false,
      idempotencyKey,
    });
    if (!receipt.batch) throw new Error(receipt.errors.map(({ message }) => message).join(' '));
    const filter = receipt.skippedCount > 0 ? '?outcome=SKIPPED' : '';
    location.hash = `${IMPORTS_PATH}/${receipt.batch.id}${filter}`;
  }
  return (
    <Action
      label={`Confirm ${counted(applications.length, 'enrolment')}`}
      tone="primary"
      receivedAt={(id) => `${IMPORTS_PATH}/${id}`}
      onSubmit={confirm}
    >
      <p>These students are enrolled. This completes their applications.</p>
      <ul className="items">
        {applications.map((each) => (
          <li key={each.id}>
            {nameOf(each)}
            <small>
              {each.offering.name}, application {each.number}
            </small>
          </li>
        ))}
      </ul>
    </Action>
  );
}
