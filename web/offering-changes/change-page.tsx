import type { ReactNode } from 'react';
import {
  ApproveOfferingChangeDocument,
  DeclineOfferingChangeDocument,
  OfferingChangeDocument,
  OfferingChangePreviewDocument,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { useLive } from '../api/use-live.js';
import { Decided } from '../applications/decided.js';
import { Progress } from '../batches/progress.js';
import { Decide } from '../ministry/decide.js';
import { Status } from '../ui/badge.js';
import { count, counted, moment } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { Card, NotFound, Page } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { ChangedTerms } from './changed-terms.js';
import { Fates } from './fates.js';
import { TakeBack } from './take-back.js';

/** `area` is the path of the role's pages. */
export function OfferingChange({ id, area }: { id: string; area: string }): ReactNode {
  const result = useLive(OfferingChangeDocument, { id }, { news: true });
  return (
    <Loaded result={result}>
      {({ offeringChange: change }) =>
        change ? (
          <Page
            title="Offering change"
            about={
              <>
                <Status of={change.status} /> {change.offering.name} at{' '}
                {change.offering.locationCode}
              </>
            }
            actions={area === 'school' && change.status === 'PENDING' && <TakeBack id={id} />}
          >
            <Card title="The school's request">
              <small>Asked {moment(change.requestedOn)}</small>
              <blockquote>{change.reason}</blockquote>
              <ChangedTerms change={change} />
            </Card>
            {change.fates && (
              <Preview
                id={id}
                area={area}
                offering={`${change.offering.name} at ${change.offering.locationCode}`}
                {...change.fates}
              />
            )}
            {change.decidedOn && (
              <Card title={change.status === 'WITHDRAWN' ? 'Taken back' : 'The decision'}>
                <Decided of={change} />
                <p>
                  {change.outcome
                    ? `The approval reassessed ${counted(change.outcome.reassess, 'application')} and cancelled ${count(change.outcome.cancel)}.`
                    : 'The offering kept its terms.'}{' '}
                  <a href={`#/${area}/applications?offering=${change.offering.id}`}>
                    See its applications
                  </a>
                </p>
                {change.note && <blockquote>Note: {change.note}</blockquote>}
              </Card>
            )}
            {change.batch && (
              <Card
                title="Progress"
                actions={<a href={`#/ministry/batches/${change.batch.id}`}>Every line</a>}
              >
                <Progress of={change.batch} />
              </Card>
            )}
          </Page>
        ) : (
          <NotFound />
        )
      }
    </Loaded>
  );
}

function Preview({
  id,
  area,
  offering,
  cancel,
  reassess,
}: {
  id: string;
  area: string;
  offering: string;
  cancel: number;
  reassess: number;
}): ReactNode {
  const effect = `Approving reassesses ${counted(reassess, 'application')} and cancels ${count(cancel)}.`;
  return (
    <Card
      title="Preview"
      actions={
        <Decide
          subject="change"
          ifApproved={`${offering} gets the new terms. ${effect} This cannot be undone.`}
          ifDeclined={`${offering} keeps its terms.`}
          approve={(note) => request(ApproveOfferingChangeDocument, { id, note })}
          decline={(note, reason) => request(DeclineOfferingChangeDocument, { id, note, reason })}
          reader="school"
        />
      }
    >
      <p>{effect}</p>
      <Paged
        query={OfferingChangePreviewDocument}
        variables={{ id }}
        watch={{}}
        list={(data) => data.offeringChangePreview}
        empty="This change touches no application."
      >
        {(fates) => <Fates of={fates} area={area} />}
      </Paged>
    </Card>
  );
}
