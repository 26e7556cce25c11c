import type { ReactNode } from 'react';
import type { OwnApplicationFragment } from '../api/operations.generated.js';
import { endingIn } from '../applications/ending.js';
import { type Stage, stageOf } from '../applications/stage.js';
import { Waits } from '../tasks/waits.js';
import { day } from '../ui/format.js';
import { obstacleOf } from './accept.js';

const STAGES = ['Submitted', 'Assessed', 'Accepted', 'Enrolled'];

/** How many stages are behind the student, and what to tell them. */
type News = [reached: number, headline: string, advice: string];

const IF_WRONG = 'If that is wrong, tell your school.';

const NEWS: Record<Stage, News> = {
  SUBMITTED: [1, 'We have your application', 'It will be assessed shortly.'],
  IN_PROGRESS: [1, 'We are working out your award', 'This page will show it when it is ready.'],
  ASSESSMENT: [2, 'Your award is ready', 'Accept it, or appeal if your circumstances differ.'],
  ENROLMENT: [3, 'You have accepted your award', 'Your school has yet to confirm your enrolment.'],
  COMPLETED: [4, 'Your aid is confirmed', 'Your school has confirmed your enrolment.'],
  DECLINED: [0, 'Your application was declined', 'The reason is below, with what you can do.'],
  WITHDREW: [0, 'Your school reported that you withdrew', IF_WRONG],
  TRANSFERRED: [0, 'Your school reported that you transferred', IF_WRONG],
  COMPLETED_EARLY: [0, 'Your school reported that you finished early', IF_WRONG],
  DID_NOT_COMPLETE: [0, 'Your school reported that you did not complete your studies', IF_WRONG],
  CANCELLED: [0, 'This application is cancelled', 'It has no award. You can apply again.'],
};

function newsOf(of: OwnApplicationFragment): News {
  const usual = NEWS[stageOf(of)];
  const [reached, headline, advice] = usual;
  if (of.status === 'CANCELLED') return usual;
  if (of.award && of.currentAssessment.waiting)
    return [reached, 'Your award is being worked out again', 'The amount may change.'];
  if (obstacleOf(of)) return [reached, headline, 'You cannot accept it yet. The reason is below.'];
  const lastDay = of.standings.find(({ reversedOn }) => !reversedOn)?.endDate;
  if (!lastDay) return usual;
  return [reached, headline, `Your last day of studies was ${day(lastDay)}. ${advice}`];
}

export function Progress({ of }: { of: OwnApplicationFragment }): ReactNode {
  const [reached, headline, advice] = newsOf(of);
  const isAsked = of.tasks.some(({ status }) => status === 'OPEN');
  return (
    <section className="card" aria-label="Status">
      <div aria-live="polite">
        <h2>{isAsked ? 'We need an answer from you' : headline}</h2>
        <p className="muted">
          {isAsked ? 'Your assessment goes on once we have it.' : (delayOf(of) ?? advice)}
        </p>
        <Reassessment of={of} />
      </div>
      <Waits of={of} area="student" />
      {reached > 0 && (
        <ol className="stages">
          {STAGES.map((stage, index) => (
            <li
              key={stage}
              className={index < reached ? 'reached' : undefined}
              aria-current={index === reached - 1 && 'step'}
            >
              {stage}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

function Reassessment({ of }: { of: OwnApplicationFragment }): ReactNode {
  const { status, causedBy } = of.currentAssessment;
  if (of.status === 'CANCELLED') {
    const { kind, reason } = endingIn(of.history) ?? {};
    // A school's reason is only its own words. The others are whole messages.
    const lead =
      kind === 'ENROLMENT_DECLINED' && 'Your school did not confirm your enrolment. The reason: ';
    return (
      reason && (
        <p>
          {lead}
          {reason}
        </p>
      )
    );
  }
  if (status === 'CANCELLED') {
    return of.award && !of.problem && <p>A reassessment was called off, so this result stands.</p>;
  }
  if (!causedBy) return null;
  return (
    <p>
      This application {status === 'COMPLETED' ? 'was' : 'is being'} reassessed because your award
      in <a href={`#/student/applications/${causedBy.id}`}>application {causedBy.number}</a>{' '}
      changed. The two share the year's limits.
    </p>
  );
}

function delayOf({
  status,
  problem,
  person,
  currentAssessment,
}: OwnApplicationFragment): string | undefined {
  const { waiting } = currentAssessment;
  if (status === 'CANCELLED') return undefined;
  if (problem && person?.sinReview === 'HELD')
    return 'The ministry must check your SIN before this can go on. If you mistyped it, tell the ministry. Otherwise you need do nothing.';
  if (problem) return problem.message;
  if (waiting?.reason === 'PAUSED') return 'Assessments are paused for now. Yours keeps its place.';
  return undefined;
}
