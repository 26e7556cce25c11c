import { type ReactNode, useState } from 'react';
import { POLL_MS } from '../api/changes.js';
import {
  CreateOfferingDocument,
  OfferingsDocument,
  OwnOfferingChangesDocument,
  RequestOfferingChangeDocument,
  type TermsFragment,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { Action } from '../ui/action.js';
import { Status } from '../ui/badge.js';
import { Choice, Field, TextField } from '../ui/field.js';
import { dollars, period } from '../ui/format.js';
import { Card, Page } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { Table } from '../ui/table.js';
import { TermsFields, termsIn } from './terms-fields.js';

export function Offerings({ locations }: { locations: string[] }): ReactNode {
  return (
    <Page title="Offerings" actions={<AddOffering locations={locations} />}>
      <Card title="At your locations">
        <Paged
          query={OfferingsDocument}
          variables={{}}
          watch={{ pollMs: POLL_MS }}
          list={(data) => data.offerings}
          empty="Add an offering, so that students can apply for it."
        >
          {(offerings) => (
            <Table
              rows={offerings}
              keyOf={({ id }) => id}
              columns={{
                Offering: ({ name }) => name,
                Location: ({ locationCode }) => locationCode,
                Year: ({ programYear }) => programYear,
                Studies: period,
                Tuition: ({ tuitionCents }) => dollars(tuitionCents),
                Change: (offering) => <RequestChange offering={offering} />,
              }}
            />
          )}
        </Paged>
      </Card>
      <RequestedChanges />
    </Page>
  );
}

function RequestedChanges(): ReactNode {
  return (
    <Card title="Requested changes">
      <Paged
        query={OwnOfferingChangesDocument}
        variables={{}}
        watch={{ pollMs: POLL_MS }}
        list={(data) => data.offeringChanges}
        empty="You have asked for no change."
      >
        {(changes) => (
          <Table
            rows={changes}
            keyOf={({ id }) => id}
            columns={{
              Offering: ({ name }) => name,
              Studies: period,
              Tuition: ({ tuitionCents }) => dollars(tuitionCents),
              Reason: ({ reason }) => reason,
              Status: ({ status }) => <Status of={status} />,
            }}
          />
        )}
      </Paged>
    </Card>
  );
}

function AddOffering({ locations }: { locations: string[] }): ReactNode {
  const [locationCode, setLocationCode] = useState(locations[0] ?? '');
  return (
    <Action
      label="Add offering"
      tone="primary"
      done="The offering is added."
      onSubmit={({ programYear = '', ...fields }, idempotencyKey) => {
        const input = { ...termsIn(fields), locationCode, programYear };
        return request(CreateOfferingDocument, { input, idempotencyKey });
      }}
    >
      <TermsFields />
      <div className="pair">
        <Choice
          label="Location"
          options={locations.map((code) => [code, code])}
          value={locationCode}
          onChange={setLocationCode}
        />
        <Field label="Program year" name="programYear" placeholder="example" required />
      </div>
    </Action>
  );
}

function RequestChange({ offering }: { offering: TermsFragment }): ReactNode {
  return (
    <Action
      label="Request a change"
      done="Your request is with the ministry."
      onSubmit={({ reason = '', ...fields }, idempotencyKey) =>
        request(RequestOfferingChangeDocument, {
          offeringId: offering.id,
          input: termsIn(fields),
          reason,
          idempotencyKey,
        })
      }
    >
      <p>
        If the ministry approves, completed applications are reassessed and the others cancelled.
      </p>
      <TermsFields given={offering} />
      <TextField label="Reason" name="reason" required />
    </Action>
  );
}
