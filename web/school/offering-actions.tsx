import { type ReactNode, useState } from 'react';
import {
  CorrectOfferingDocument,
  CreateOfferingDocument,
  type OfferingInput,
  type OwnOfferingFragment,
  PresentOfferingDocument,
  ProgramYearsDocument,
  RemoveOfferingDocument,
  RequestOfferingChangeDocument,
  type TermsFragment,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { useLive } from '../api/use-live.js';
import { differences } from '../forms/differences.js';
import { Action } from '../ui/action.js';
import { Choice, TextField } from '../ui/field.js';
import type { Fields } from '../ui/form.js';
import { Loaded } from '../ui/loaded.js';
import { ChangeForecast, changeIn } from './change-forecast.js';
import { AddAnyway, findEqualOffering } from './equal-offering.js';
import { DataFields, TermsFields, termsIn } from './terms-fields.js';

interface Props {
  offering: OwnOfferingFragment;
  locations: string[];
}

/** Given an offering, it adds a copy: the form opens filled in. */
export function AddOffering({
  offering,
  locations,
}: Partial<Props> & Pick<Props, 'locations'>): ReactNode {
  const [equal, setEqual] = useState<TermsFragment>();
  async function add({ besides, ...fields }: Fields, idempotencyKey: string): Promise<void> {
    const input = offeringIn(fields);
    const found = await findEqualOffering(input);
    setEqual(found);
    if (found && found.id !== besides)
      throw new Error('Nothing was added. To add a second one, tick the box.');
    await request(CreateOfferingDocument, { input, idempotencyKey });
  }
  return (
    <Action
      label={offering ? 'Copy' : 'Add offering'}
      tone={offering ? undefined : 'primary'}
      done="The offering is added."
      onSubmit={add}
    >
      <OfferingFields offering={offering} locations={locations} />
      {equal && <AddAnyway besides={equal} onGone={() => setEqual(undefined)} />}
    </Action>
  );
}

export function OfferingActions({ offering, locations }: Props): ReactNode {
  if (!offering.isCorrectable) return <RequestChange offering={offering} />;
  const { id, name } = offering;
  return (
    <div className="buttons">
      <Action
        label="Correct"
        done="The offering is corrected."
        onSubmit={(fields) => correct(offering, fields)}
      >
        <p>Nobody has applied yet, so this needs no approval.</p>
        <OfferingFields offering={offering} locations={locations} />
      </Action>
      <Action
        label="Remove"
        tone="danger"
        done="The offering is removed."
        onSubmit={() => request(RemoveOfferingDocument, { id })}
      >
        <p>Nobody has applied for {name}. Removing it cannot be undone.</p>
      </Action>
    </div>
  );
}

/** A correction replaces every term, and no page hears of a colleague's, so the terms are read again first. */
async function correct(shown: OwnOfferingFragment, fields: Fields): Promise<void> {
  const { id } = shown;
  const changes = differences({ data: null, ...offeringIn(fields) }, shown);
  const { offering } = await request(PresentOfferingDocument, { id });
  const { name, locationCode, programYear, studyStartDate, studyEndDate, tuitionCents, data } =
    offering ?? shown;
  const present = {
    name,
    locationCode,
    programYear,
    studyStartDate,
    studyEndDate,
    tuitionCents,
    data,
  };
  await request(CorrectOfferingDocument, { id, input: { ...present, ...changes } });
}

function RequestChange({ offering }: Pick<Props, 'offering'>): ReactNode {
  return (
    <Action
      label="Request a change"
      done="Your request is with the ministry."
      onSubmit={({ reason = '', ...fields }, idempotencyKey) =>
        request(RequestOfferingChangeDocument, {
          offeringId: offering.id,
          input: changeIn(fields, offering),
          reason,
          idempotencyKey,
        })
      }
    >
      <p>
        If the ministry approves, completed applications are reassessed and the others cancelled. A
        new name alone touches nobody.
      </p>
      <TermsFields given={offering} />
      <DataFields
        schema={offering.offeringSchema}
        given={offering.offeringSchema ? (offering.data ?? {}) : offering.data}
      />
      <ChangeForecast offering={offering} />
      <TextField label="Reason" name="reason" required />
    </Action>
  );
}

function OfferingFields({
  offering,
  locations,
}: Partial<Props> & Pick<Props, 'locations'>): ReactNode {
  const result = useLive(ProgramYearsDocument, {}, 'once');
  const [location, setLocation] = useState<string>();
  const [chosen, setChosen] = useState<string>();
  return (
    <>
      <TermsFields given={offering} />
      <Loaded result={result}>
        {({ programYears }) => {
          const years = programYears
            .filter(({ isOpen }) => isOpen)
            .map(({ programYear }) => programYear);
          const year =
            chosen ?? offering?.programYear ?? (years.length === 1 ? years[0] : undefined) ?? '';
          const options = years.map((each): [string, string] => [each, each]);
          const known = programYears.find(({ programYear }) => programYear === year);
          if (!years.includes(year))
            options.unshift([year, year && `${year} (${known ? 'closed' : 'no policy'})`]);
          return (
            <>
              {years.length === 0 && (
                <p className="notice">No program year is open for offerings.</p>
              )}
              <div className="pair">
                <Choice
                  label="Location"
                  name="locationCode"
                  options={locations.map((code) => [code, code])}
                  value={location ?? offering?.locationCode ?? locations[0] ?? ''}
                  onChange={setLocation}
                />
                <Choice
                  label="Program year"
                  name="programYear"
                  options={options}
                  value={year}
                  onChange={setChosen}
                  required
                />
              </div>
              <DataFields schema={known?.offeringSchema} given={offering?.data} />
            </>
          );
        }}
      </Loaded>
    </>
  );
}

function offeringIn({ locationCode, programYear, ...fields }: Fields): OfferingInput {
  if (!locationCode || !programYear) throw new Error('Choose a location and a program year.');
  const { data = {}, ...terms } = termsIn(fields);
  return { ...terms, ...(Object.keys(data).length > 0 && { data }), locationCode, programYear };
}
