import type { ReactNode } from 'react';
import {
  ApplicationsForDocument,
  OfferingDocument,
  OfferingsDocument,
  SubmitApplicationDocument,
} from '../api/operations.generated.js';
import { Refusal } from '../api/refusal.js';
import { request } from '../api/request.js';
import { useLive } from '../api/use-live.js';
import { valuesIn } from '../forms/entered.js';
import { Field } from '../ui/field.js';
import { type Fields, Form } from '../ui/form.js';
import { dollars, period } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { Card, NotFound, Page } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { SinField } from '../ui/sin-field.js';
import { Table } from '../ui/table.js';
import { Questions } from './questions.js';

export function ChooseOffering(): ReactNode {
  return (
    <Page title="Apply for aid" about="First choose what you will study.">
      <Card title="Offerings">
        <Paged
          query={OfferingsDocument}
          variables={{}}
          watch="once"
          list={({ offerings }) => ({
            ...offerings,
            nodes: offerings.nodes.filter(({ closedReason }) => !closedReason),
          })}
          empty="No offering here is open for applications."
        >
          {(offerings) => (
            <Table
              rows={offerings}
              keyOf={({ id }) => id}
              columns={{
                Offering: ({ id, name }) => <a href={`#/student/apply/${id}`}>{name}</a>,
                Location: ({ locationCode }) => locationCode,
                Studies: period,
                Tuition: ({ tuitionCents }) => dollars(tuitionCents),
              }}
            />
          )}
        </Paged>
      </Card>
    </Page>
  );
}

const addressOf = (id: string): string => `#/student/applications/${id}`;

async function withLinkToFirst(error: Error, offeringId: string): Promise<Error> {
  if (!(error instanceof Refusal) || error.details.code !== 'CONFLICT') return error;
  if (error.details.existingId) return error;
  const found = await request(ApplicationsForDocument, { offeringId }).catch(() => undefined);
  const first = found?.applications.nodes.findLast(({ status }) => status !== 'CANCELLED');
  if (!first) return error;
  const link = {
    href: addressOf(first.id),
    text: `Open application ${first.number}`,
  };
  return new Refusal(error.message, { link });
}

export function Apply({ offeringId }: { offeringId: string }): ReactNode {
  const result = useLive(OfferingDocument, { id: offeringId }, 'once');

  async function submit(fields: Fields, idempotencyKey: string): Promise<void> {
    const input = {
      offeringId,
      data: valuesIn(fields.data),
      sin: fields.sin?.trim() || undefined,
      studentNumber: fields.studentNumber?.trim() || undefined,
    };
    const sent = await request(SubmitApplicationDocument, { input, idempotencyKey }).catch(
      async (error: Error) => {
        throw await withLinkToFirst(error, offeringId);
      },
    );
    location.hash = addressOf(sent.submitApplication.id);
  }

  return (
    <Loaded result={result}>
      {({ offering, student }) =>
        offering ? (
          <Page
            title="Apply for aid"
            about={`${offering.name} at ${offering.locationCode}, ${period(offering)}`}
          >
            {offering.closedReason ? (
              <p className="notice">This offering is not open. {offering.closedReason}</p>
            ) : (
              <div className="columns">
                <Card title="About you">
                  <Form submit="Submit application" onSubmit={submit} receivedAt={addressOf}>
                    <Questions schema={offering.answersSchema} />
                    <Field
                      label="Student number"
                      hint="Optional. It helps your school to find your application."
                      name="studentNumber"
                      autoComplete="off"
                    />
                    {!student?.hasSin && (
                      <SinField hint="Optional for now, but you may need it to accept an award. You give it only once." />
                    )}
                  </Form>
                </Card>
              </div>
            )}
          </Page>
        ) : (
          <NotFound />
        )
      }
    </Loaded>
  );
}
