import type { ReactNode } from 'react';
import { POLL_MS } from '../api/changes.js';
import {
  PoliciesDocument,
  PreviewsDocument,
  ReleasesDocument,
} from '../api/operations.generated.js';
import { MINISTRY } from '../api/roles.js';
import { useLive } from '../api/use-live.js';
import { Only } from '../ministry/only.js';
import { moment } from '../ui/format.js';
import { Card, Page } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { previewAddress, yearAddress } from './addresses.js';
import { progressOf } from './preview-progress.js';
import { Release } from './release.js';
import { YearSettings } from './year-settings.js';

export function YearPage({ year }: { year: string }): ReactNode {
  const watch = { pollMs: POLL_MS };
  const policies = useLive(PoliciesDocument, {}, watch).data?.policies;
  const inForce = policies?.find(({ programYear }) => programYear === year)?.version;
  return (
    <Page
      title={`Policy for ${year}`}
      actions={
        <Only roles={MINISTRY}>
          <a className="button primary" href={yearAddress(year, 'change')}>
            Upload new files
          </a>
        </Only>
      }
    >
      <div className="columns wide-first">
        <Card title="Releases">
          <Paged
            query={ReleasesDocument}
            variables={{ year }}
            watch={watch}
            list={(data) => data.policyReleases}
            empty="This year has no policy yet."
          >
            {(releases) => (
              <ul className="items">
                {releases.map((release) => (
                  <Release key={release.version} of={release} inForce={inForce} />
                ))}
              </ul>
            )}
          </Paged>
        </Card>
        <div>
          <YearSettings year={year} />
          <Card title="Previews">
            <Paged
              query={PreviewsDocument}
              variables={{ year }}
              watch={watch}
              list={(data) => data.policyPreviews}
              empty="Upload files to see what they would do to this year's awards."
            >
              {(previews) => (
                <ul className="items">
                  {previews.map((preview) => (
                    <li key={preview.id}>
                      <p>
                        <a href={previewAddress(preview)}>Preview {preview.id}</a>:{' '}
                        {progressOf(preview)}
                        <small>
                          {moment(preview.createdOn)} · {preview.createdBy}
                        </small>
                      </p>
                    </li>
                  ))}
                </ul>
              )}
            </Paged>
          </Card>
        </div>
      </div>
    </Page>
  );
}
