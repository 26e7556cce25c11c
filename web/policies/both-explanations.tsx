import type { ReactNode } from 'react';
import { BothExplanationsDocument } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { Changes } from '../explanations/changes.js';
import { Explanation } from '../explanations/explanation.js';
import { Status } from '../ui/badge.js';
import { Loaded } from '../ui/loaded.js';
import { Card, Page } from '../ui/page.js';
import { SchemasContext } from '../ui/policy-wording.js';
import { previewAddress } from './addresses.js';

interface BothProps {
  year: string;
  id: string;
  applicationId: string;
}

/** One award of a preview, as it is and as it would be. */
export function BothExplanations({ year, id, applicationId }: BothProps): ReactNode {
  const back = <a href={previewAddress({ programYear: year, id })}>preview {id}</a>;
  return (
    <Loaded result={useLive(BothExplanationsDocument, { id, applicationId }, 'once')}>
      {({ policyPreview }) => {
        const item = policyPreview?.items.nodes[0];
        if (!item)
          return (
            <Page title="Not previewed" about={<>This application has no award in {back}.</>} />
          );
        const { application, outcome, reason, explanationBefore, explanationAfter } = item;
        return (
          <Page
            title={`Application ${application.number}, previewed`}
            about={
              <>
                <Status of={outcome} /> In {back}
              </>
            }
            actions={
              <a className="button" href={`#/ministry/applications/${application.id}`}>
                Open the application
              </a>
            }
          >
            {reason && <p className="notice">{reason}</p>}
            <SchemasContext value={application.offering}>
              {explanationAfter?.changes && (
                <Card title="What would change">
                  <Changes of={explanationAfter.changes} />
                </Card>
              )}
              {explanationAfter && (
                <Card title="Under the new files">
                  <Explanation of={explanationAfter} />
                </Card>
              )}
              {explanationBefore && (
                <Card title="As it was assessed">
                  <Explanation of={explanationBefore} />
                </Card>
              )}
            </SchemasContext>
          </Page>
        );
      }}
    </Loaded>
  );
}
