import type { ReactNode } from 'react';
import { words } from './format.js';

type Tone = 'good' | 'busy' | 'waiting' | 'bad' | 'neutral';

const TONES: Record<string, Tone> = {
  COMPLETED: 'good',
  APPROVED: 'good',
  APPLIED: 'good',
  ANSWERED: 'good',
  OPEN: 'waiting',
  CHANGED: 'busy',
  UNDECIDED: 'waiting',
  QUEUED: 'busy',
  IN_PROGRESS: 'busy',
  ASSESSMENT: 'waiting',
  ENROLMENT: 'waiting',
  PENDING: 'waiting',
  SKIPPED: 'waiting',
};

export function Badge({ tone, children }: { tone: Tone; children: string }): ReactNode {
  return <span className={`badge ${tone}`}>{children}</span>;
}

/** Any of the API's statuses. */
export function Status({ of, children = words(of) }: { of: string; children?: string }): ReactNode {
  return <Badge tone={TONES[of] ?? 'neutral'}>{children}</Badge>;
}
