import { type ReactNode, useState } from 'react';
import {
  type FactScope,
  type KeptFactFragment,
  SetFactsDocument,
  type StaffApplicationFragment,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { ApplicationAction } from '../applications/application-action.js';
import { FactFields } from '../facts/fact-fields.js';
import { FactsByScope, placeOf, SCOPES } from '../facts/facts-by-scope.js';
import { patchIn, type Values } from '../forms/entered.js';
import { Choice } from '../ui/field.js';
import type { Fields } from '../ui/form.js';
import { Card } from '../ui/page.js';
import { Note } from './note.js';

interface Props {
  of: StaffApplicationFragment;
}

export function EstablishedFacts({ of }: Props): ReactNode {
  return (
    <Card title="Facts" actions={of.actions.includes('SET_FACTS') && <SetFacts of={of} />}>
      <small>
        From the ministry and earlier assessments. Only the ministry sees them, unless the year's
        schema shows one to the student.
      </small>
      <FactsByScope of={of.factsByScope ?? []} />
    </Card>
  );
}

function SetFacts({ of: { id, factsByScope, offering } }: Props): ReactNode {
  const kept = factsByScope ?? [];

  function send({ note = '', ...fields }: Fields, idempotencyKey: string): Promise<unknown> {
    const facts = patchIn(fields.facts);
    const scope = SCOPES.find((each) => each === fields.scope);
    if (scope) refuseIdleChanges(facts, scope, kept);
    return request(SetFactsDocument, { id, facts, scope, note, idempotencyKey });
  }

  return (
    <ApplicationAction label="Set facts" done="The facts are set." onSubmit={send}>
      <FactFields given={kept} year={offering.programYear} />
      <ScopeChoice year={offering.programYear} />
      <Note />
    </ApplicationAction>
  );
}

function ScopeChoice({ year }: { year: string }): ReactNode {
  const [scope, setScope] = useState('');
  return (
    <Choice
      label="Keep the changes for"
      hint="Usually the policy says. If it does not, this application's own facts stay with it, and others go to the student's year."
      name="scope"
      options={[
        ['', 'The usual place of each'],
        ...SCOPES.map((each): [string, string] => [each, placeOf(each, year)]),
      ]}
      value={scope}
      onChange={setScope}
    />
  );
}

/** The service would take these changes, but the application would go on reading the old value. */
function refuseIdleChanges(changes: Values, scope: FactScope, kept: KeptFactFragment[]): void {
  for (const fact of kept.filter(({ name }) => Object.hasOwn(changes, name))) {
    const isIdle =
      changes[fact.name] === null
        ? fact.scope !== scope
        : SCOPES.indexOf(fact.scope) < SCOPES.indexOf(scope);
    if (isIdle) {
      throw new Error(
        `${fact.name} is kept for “${placeOf(fact.scope, fact.programYear)}”. Change or remove it there.`,
      );
    }
  }
}
