import type { ReactNode } from 'react';
import type {
  HappeningFragment,
  StaffApplicationFragment,
  WaitingReason,
} from '../api/operations.generated.js';
import { endingIn } from '../applications/ending.js';
import { type Stage, stageOf } from '../applications/stage.js';
import { triggerOf } from '../applications/trigger.js';
import { Waits } from '../tasks/waits.js';
import { moment } from '../ui/format.js';
import { Resend } from './expired-messages.js';
import { ReleaseOrCancel, SameSin } from './hold.js';
import { LatestChanges } from './latest-changes.js';
import { CancelAssessment, Retry } from './remedies.js';

const HEADLINES: Record<Stage, string> = {
  SUBMITTED: 'In line to be assessed',
  IN_PROGRESS: 'Being assessed',
  ASSESSMENT: 'The student has yet to accept the award',
  ENROLMENT: 'The school has yet to confirm enrolment',
  COMPLETED: 'Accepted, and enrolment is confirmed',
  DECLINED: 'Declined',
  WITHDREW: 'The student withdrew',
  TRANSFERRED: 'The student transferred to another school',
  COMPLETED_EARLY: 'The student finished early',
  DID_NOT_COMPLETE: 'The student did not complete their studies',
  CANCELLED: 'Cancelled',
};

export const WAITING_WORDS: Record<WaitingReason, string> = {
  EARLIER_ASSESSMENT: 'Waiting for assessment',
  PAUSED: 'Waiting for assessments to be resumed',
  PROBLEM: 'Waiting for someone to act',
  SCHEDULER: 'Waiting for its turn',
  WORKER: 'About to start',
  WORKFLOW: 'Its workflow is under way',
};

/** The first thing on the ministry's page: what the application waits for, and what can be done. */
export function WhereItStands({ of }: { of: StaffApplicationFragment }): ReactNode {
  const isHeld = of.actions.includes('RELEASE');
  const running = of.assessments.find(({ waiting }) => waiting);
  const problem = running?.problem ?? of.problem;
  const cancellation = endingIn(of.history);
  const last = of.assessments.findLast(({ result }) => result);
  return (
    <section className="card" aria-label={isHeld ? 'Held' : 'Status'}>
      <h2>{headlineOf(of, !!running)}</h2>
      {problem && <p className="notice bad">{problem.message}</p>}
      {problem && <p>Stuck since {moment(problem.since)}.</p>}
      {!problem && running?.waiting && (
        <p>
          {WAITING_WORDS[running.waiting.reason]}, since {moment(running.waiting.since)}.
        </p>
      )}
      {cancellation && <Cancellation of={cancellation} />}
      <Waits of={of} area="ministry" />
      {running?.waitsFor.map(
        ({ missedMessage }, index) =>
          missedMessage && (
            <div key={index} className="notice bad heading">
              <p>Such a message came too early, and expired {moment(missedMessage.expiredOn)}.</p>
              <Resend of={missedMessage} />
            </div>
          ),
      )}
      {of.appeals?.some(({ status }) => status === 'PENDING') && (
        <p className="notice">An appeal waits for a decision, below.</p>
      )}
      <SameSin of={of} />
      {isHeld ? (
        <ReleaseOrCancel of={of} />
      ) : (
        running?.problem && (
          <div className="buttons">
            {running.actions.includes('RETRY') && <Retry id={running.id} />}
            {running.actions.includes('CANCEL') && <CancelAssessment id={running.id} />}
          </div>
        )
      )}
      {last && of.status !== 'CANCELLED' && (
        <>
          <p className="muted">
            Last assessed {moment(last.statusUpdatedOn)}: {triggerOf(last).toLowerCase()}.
          </p>
          <LatestChanges id={last.id} />
        </>
      )}
    </section>
  );
}

function Cancellation({
  of: { at, party, actor, reason, note },
}: {
  of: HappeningFragment;
}): ReactNode {
  return (
    <>
      <p>
        On {moment(at)}, by {actor ?? `the ${party.toLowerCase()}`}.
      </p>
      {reason && <blockquote>To the student: {reason}</blockquote>}
      {note && <blockquote>Note: {note}</blockquote>}
    </>
  );
}

function headlineOf(application: StaffApplicationFragment, isRunning: boolean): string {
  const { kind: ending, isFromOfferingChange } = endingIn(application.history) ?? {};
  if (isFromOfferingChange) return 'Cancelled: the offering changed';
  if (ending === 'VOIDED') return 'Cancelled: the award was voided';
  if (ending === 'ENROLMENT_DECLINED') return 'Cancelled: the school declined the enrolment';
  if (application.status === 'CANCELLED') return HEADLINES.CANCELLED;
  if (application.problem) return 'Held up until the ministry acts';
  if (isRunning && application.award) return 'Being assessed again';
  return HEADLINES[stageOf(application)];
}
