import type { ReactNode } from 'react';
import { PausedDocument, PauseDocument, ResumeDocument } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { MINISTRY } from '../api/roles.js';
import { useLive } from '../api/use-live.js';
import { Action } from '../ui/action.js';
import { Note } from './note.js';
import { Only } from './only.js';

export function PauseNotice(): ReactNode {
  if (!useLive(PausedDocument, {}, { news: true }).data?.overview.paused) return null;
  return (
    <div className="notice heading">
      <p>Assessments are paused. New ones wait; running ones finish.</p>
      <Only roles={MINISTRY}>
        <Resume />
      </Only>
    </div>
  );
}

export function Pause(): ReactNode {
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
