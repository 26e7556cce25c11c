import type { ReactNode } from 'react';
import { POLL_MS } from '../api/changes.js';
import { OverviewDocument, PauseDocument, ResumeDocument } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { useLive } from '../api/use-live.js';
import { Search } from '../applications/search.js';
import { Action } from '../ui/action.js';
import { Loaded } from '../ui/loaded.js';
import { Page } from '../ui/page.js';
import { Activity } from './activity.js';
import { Note } from './note.js';
import { Problems } from './problems.js';
import { OverdueNotice } from './waiting.js';

export function Overview(): ReactNode {
  const result = useLive(OverviewDocument, {}, { pollMs: POLL_MS });
  const isPaused = result.data?.overview.paused;
  return (
    <Page
      title="Overview"
      actions={
        <>
          <Search under="#/ministry/applications" />
          {isPaused === false && <Pause />}
        </>
      }
    >
      <Loaded result={result}>
        {({ overview }) => (
          <>
            {isPaused && (
              <div className="notice heading">
                <p>Assessments are paused. New ones wait; running ones finish.</p>
                <Resume />
              </div>
            )}
            <OverdueNotice />
            <Problems total={overview.problemCount} />
            <Activity overview={overview} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Pause(): ReactNode {
  return (
    <Action
      label="Pause assessments"
      onSubmit={({ note = '' }) => request(PauseDocument, { note })}
    >
      <p>No new workflow starts on any node. Students can still apply, and keep their place.</p>
      <Note />
    </Action>
  );
}

function Resume(): ReactNode {
  return (
    <Action
      label="Resume"
      tone="primary"
      done="Assessments are running again."
      onSubmit={({ note }) => request(ResumeDocument, { note: note || undefined })}
    >
      <Note optional />
    </Action>
  );
}
