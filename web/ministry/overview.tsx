import type { ReactNode } from 'react';
import { POLL_MS } from '../api/changes.js';
import { OverviewDocument } from '../api/operations.generated.js';
import { MINISTRY } from '../api/roles.js';
import { useLive } from '../api/use-live.js';
import { Search } from '../applications/search.js';
import { Loaded } from '../ui/loaded.js';
import { Page } from '../ui/page.js';
import { Activity } from './activity.js';
import { Only } from './only.js';
import { Pause, PauseNotice } from './pause.js';
import { Problems } from './problems.js';
import { OverdueNotice } from './waiting.js';

export function Overview(): ReactNode {
  // A batch that is stuck counts as a problem, and the feed does not tell of that.
  const result = useLive(OverviewDocument, {}, { news: true, pollMs: POLL_MS });
  const isPaused = result.data?.overview.paused;
  return (
    <Page
      title="Overview"
      actions={
        <>
          <Search under="#/ministry/applications" />
          {isPaused === false && (
            <Only roles={MINISTRY}>
              <Pause />
            </Only>
          )}
        </>
      }
    >
      <Loaded result={result}>
        {({ overview }) => (
          <>
            <PauseNotice />
            <OverdueNotice />
            <Problems total={overview.problemCount} />
            <Activity overview={overview} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
