import { type ReactNode, useState } from 'react';
import { type OwnApplicationFragment, RequestAppealDocument } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { changesIn } from '../forms/entered.js';
import { AnswerList, answeredIn } from '../tasks/task-answers.js';
import { Action } from '../ui/action.js';
import { Choice, TextField } from '../ui/field.js';
import { Questions } from './questions.js';

interface Props {
  of: OwnApplicationFragment;
}

type Ground = 'answers' | 'reason';

const GROUNDS: [Ground, string][] = [
  ['answers', 'Answers in my application'],
  ['reason', 'Something else'],
];

export function Appeal({ of }: Props): ReactNode {
  return (
    <Action
      label="Appeal"
      done="Your appeal is with the ministry."
      onSubmit={({ reason = '', ...fields }, idempotencyKey) => {
        const data = fields.ground === 'reason' ? {} : changesIn(fields.data);
        return request(RequestAppealDocument, { id: of.id, data, reason, idempotencyKey });
      }}
    >
      <Grounds of={of} />
      <TextField label="Your reason" name="reason" required />
    </Action>
  );
}

function Grounds({ of }: Props): ReactNode {
  const [ground, setGround] = useState<Ground>('answers');
  const tasks = answeredIn(of);
  return (
    <>
      <Choice
        label="What needs to change"
        hint={`Choose “Something else” to give a reason alone${tasks.length > 0 ? ', or to correct an answer to a later question' : ''}.`}
        name="ground"
        options={GROUNDS}
        value={ground}
        onChange={setGround}
      />
      {/* A disabled group is neither checked nor sent, and keeps what was typed in it. */}
      <fieldset className="bare" hidden={ground !== 'answers'} disabled={ground !== 'answers'}>
        <p>Change the answers that no longer fit. The ministry decides whether to use them.</p>
        <Questions schema={of.offering.answersSchema} given={of.currentAssessment.data} isAppeal />
      </fieldset>
      {ground === 'reason' && (
        <>
          <p>
            Say what is wrong, and what is right. The ministry can correct it, or ask you again.
          </p>
          {tasks.length > 0 && <AnswerList of={tasks} />}
        </>
      )}
    </>
  );
}
