import type { ReactNode } from 'react';
import type { PolicySchemas } from '../../src/policies/run-wording.js';
import type { ApplicationSummaryFragment } from '../api/operations.generated.js';
import type { Result } from '../api/use-live.js';
import { period } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { NotFound, Page } from '../ui/page.js';
import { SchemasContext } from '../ui/policy-wording.js';
import { ApplicationContext } from './application-action.js';
import { ApplicationBadges } from './application-status.js';

interface ApplicationPageProps<Application> {
  result: Result<{ application: Application | null }>;
  actions: (application: Application) => ReactNode;
  children: (application: Application) => ReactNode;
}

/** What every role's view of one application has in common. */
export function ApplicationPage<
  Application extends ApplicationSummaryFragment & { offering: PolicySchemas },
>({ result, actions, children }: ApplicationPageProps<Application>): ReactNode {
  return (
    <Loaded result={result}>
      {({ application }) =>
        application ? (
          <ApplicationContext value={application}>
            <Page
              title={`Application ${application.number}`}
              about={
                <>
                  <ApplicationBadges of={application} /> {application.offering.name} at{' '}
                  {application.offering.locationCode}, {period(application.offering)}
                  {application.oldNumber && `. Old number ${application.oldNumber}`}
                </>
              }
              actions={actions(application)}
            >
              <SchemasContext value={application.offering}>{children(application)}</SchemasContext>
            </Page>
          </ApplicationContext>
        ) : (
          <NotFound />
        )
      }
    </Loaded>
  );
}
