import type { ReactNode } from 'react';
import { SetFactsDocument, type StaffApplicationFragment } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { changesIn } from '../forms/entered.js';
import { NamedValues } from '../forms/named-values.js';
import { Action } from '../ui/action.js';
import { Facts } from '../ui/facts.js';
import { Card } from '../ui/page.js';
import { Note } from './note.js';

interface Props {
  of: StaffApplicationFragment;
}

export function EstablishedFacts({ of }: Props): ReactNode {
  return (
    <Card title="Facts" actions={of.actions.includes('SET_FACTS') && <SetFacts of={of} />}>
      <small>From the ministry and earlier assessments. Only the ministry sees them.</small>
      <Facts of={of.facts ?? {}} />
    </Card>
  );
}

function SetFacts({ of }: Props): ReactNode {
  return (
    <Action
      label="Set facts"
      done="The facts are set, and a new assessment is in line."
      onSubmit={({ facts, note = '' }, idempotencyKey) =>
        request(SetFactsDocument, { id: of.id, facts: changesIn(facts), note, idempotencyKey })
      }
    >
      <p>
        The application is reassessed with them. Use the names that the policy reads; one that ends
        in <code>Cents</code> is typed in dollars.
      </p>
      <NamedValues name="facts" noun="Fact" given={of.facts} />
      <Note />
    </Action>
  );
}
