import type { ReactNode } from 'react';
import type {
  AssessmentDetailsFragment,
  StaffApplicationFragment,
} from '../api/operations.generated.js';
import { Award } from '../applications/award.js';
import { triggerOf } from '../applications/trigger.js';
import { mainAmount } from '../ui/amounts.js';
import { Badge, Status } from '../ui/badge.js';
import { moment, words } from '../ui/format.js';
import { Card } from '../ui/page.js';
import { CancelAssessment } from './remedies.js';
import { WAITING_WORDS } from './where-it-stands.js';

export function AssessmentList({
  application,
}: {
  application: StaffApplicationFragment;
}): ReactNode {
  return (
    <Card title="Assessments, in order">
      <ol className="items">
        {application.assessments.map((assessment) => (
          <Assessment
            key={assessment.id}
            assessment={assessment}
            isCurrent={assessment.id === application.currentAssessment.id}
          />
        ))}
      </ol>
    </Card>
  );
}

function Assessment(props: {
  assessment: AssessmentDetailsFragment;
  isCurrent: boolean;
}): ReactNode {
  const { id, sequence, trigger, status, problem, waiting, resultCents, actions, causedBy } =
    props.assessment;
  const isRunning = status === 'QUEUED' || status === 'IN_PROGRESS';
  return (
    <li>
      <div className="heading">
        <h3>
          {sequence}. {triggerOf({ trigger, sequence })}
        </h3>
        <p>
          {props.isCurrent && <Badge tone="neutral">Current</Badge>}{' '}
          {isRunning && (
            <Badge tone={problem ? 'bad' : 'neutral'}>{problem ? 'Stuck' : 'Running'}</Badge>
          )}{' '}
          <Status of={status} /> <strong>{mainAmount(resultCents)}</strong>
        </p>
      </div>
      {causedBy && (
        <p>
          Caused by a change to the award in{' '}
          <a href={`#/ministry/applications/${causedBy.id}`}>application {causedBy.number}</a>.
        </p>
      )}
      {waiting && !problem && (
        <p className="muted">
          {WAITING_WORDS[waiting.reason]}{' '}
          {waiting.reason === 'EARLIER_ASSESSMENT' && waiting.blockedBy?.sequence}
        </p>
      )}
      <Timeline assessment={props.assessment} />
      {/* A stuck assessment's remedies are at the top of the page. */}
      {actions.includes('CANCEL') && !(problem && waiting) && (
        <div className="buttons">
          <CancelAssessment id={id} />
        </div>
      )}
    </li>
  );
}

function Timeline({ assessment }: { assessment: AssessmentDetailsFragment }): ReactNode {
  const { history, result, policyProcessId, policyVersion } = assessment;
  return (
    <details>
      <summary>{result ? 'Timeline and award' : 'Timeline'}</summary>
      <ol className="timeline">
        {history.map(({ to, at, actor, note }, index) => (
          <li key={index}>
            {words(to)}
            <small>
              {moment(at)} · {actor}
            </small>
            {note && <blockquote>{note}</blockquote>}
          </li>
        ))}
      </ol>
      {result && (
        <>
          <Award result={result} cents={assessment.resultCents} />
          <small>
            By the policy <code>{policyProcessId}</code>
            {policyVersion && `, release ${policyVersion}`}
          </small>
        </>
      )}
    </details>
  );
}
