import type { ReactNode } from 'react';
import {
  AcceptAwardDocument,
  type OwnApplicationFragment,
  SetSinDocument,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { stageOf } from '../applications/stage.js';
import { Action } from '../ui/action.js';
import { mainAmount } from '../ui/amounts.js';
import { SinField } from '../ui/sin-field.js';

interface Props {
  application: OwnApplicationFragment;
}

/** What stands between the student and an award that is ready. Other stages explain themselves. */
export function obstacleOf(application: OwnApplicationFragment): string | null {
  return stageOf(application) === 'ASSESSMENT' ? application.acceptObstacle : null;
}

/** It is a step of its own, because facts that wait for the SIN may change the award. */
export function GiveSin(): ReactNode {
  return (
    <Action
      label="Give your SIN"
      tone="primary"
      done="Your SIN is saved."
      onSubmit={({ sin = '' }) => request(SetSinDocument, { sin: sin.trim() })}
    >
      <p>
        You give it once, for all your applications. Your award may be worked out again before you
        accept it.
      </p>
      <SinField hint="Check it well: only the ministry can correct it." required />
    </Action>
  );
}

export function Accept({ application: { id, awardCents, currentAssessment } }: Props): ReactNode {
  return (
    <Action
      label="Accept award"
      tone="primary"
      onSubmit={() => request(AcceptAwardDocument, { id, assessmentId: currentAssessment.id })}
    >
      <p>
        You accept {mainAmount(awardCents) ?? 'this award'}. Your school then confirms your
        enrolment.
      </p>
    </Action>
  );
}
