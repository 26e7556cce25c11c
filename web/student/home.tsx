import type { ReactNode } from 'react';
import { ApplicationsDocument } from '../api/operations.generated.js';
import { ApplicationBadges } from '../applications/application-status.js';
import { awardInBrief } from '../applications/stage.js';
import { period } from '../ui/format.js';
import { Card, Page } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { Notifications } from './notifications.js';

export function Home(): ReactNode {
  return (
    <Page
      title="Your applications"
      actions={
        <a className="button primary" href="#/student/apply">
          Apply for aid
        </a>
      }
    >
      <div className="columns">
        <Card title="Applications">
          <Paged
            query={ApplicationsDocument}
            variables={{}}
            watch={{}}
            list={(data) => data.applications}
            empty="You have not applied yet."
          >
            {(applications) => (
              <ul className="items">
                {applications.map((application) => (
                  <li key={application.id}>
                    <div className="heading">
                      <a href={`#/student/applications/${application.id}`}>
                        {application.offering.name}
                      </a>
                      <strong>{awardInBrief(application)}</strong>
                    </div>
                    <small>
                      <ApplicationBadges of={application} /> {application.number} ·{' '}
                      {period(application.offering)}
                    </small>
                  </li>
                ))}
              </ul>
            )}
          </Paged>
        </Card>
        <Notifications />
      </div>
    </Page>
  );
}
