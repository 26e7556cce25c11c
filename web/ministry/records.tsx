import type { ReactNode } from 'react';
import { findApplication } from '../applications/search.js';
import { useFilter } from '../ui/address.js';
import { Field } from '../ui/field.js';
import { type Fields, Form } from '../ui/form.js';
import { spanOfDays } from '../ui/format.js';
import { Page } from '../ui/page.js';
import { ACTION_WORDS, actionsCalled } from './action-words.js';
import { AnswerReads } from './answer-reads.js';
import { AuditLog } from './audit-log.js';

export function Records(): ReactNode {
  const [applicationId, setApplicationId] = useFilter<string>('application', '');
  const [number, setNumber] = useFilter<string>('number', '');
  const [actor, setActor] = useFilter<string>('actor', '');
  const [action, setAction] = useFilter<string>('action', '');
  const [first, setFirst] = useFilter<string>('first', '');
  const [last, setLast] = useFilter<string>('last', '');

  async function keep({
    number = '',
    actor = '',
    action = '',
    first = '',
    last = '',
  }: Fields): Promise<void> {
    setApplicationId(number.trim() && (await findApplication(number)));
    setNumber(number.trim());
    setActor(actor.trim());
    setAction(action.trim());
    setFirst(first);
    setLast(last);
  }

  const filter = { applicationId: applicationId || undefined, ...spanOfDays(first, last) };
  return (
    <Page title="Records" about="What staff did, and whose answers they read.">
      <div className="card filter-form">
        <Form submit="Filter" tone="plain" onSubmit={keep}>
          <Field
            label="Application"
            name="number"
            defaultValue={number}
            inputMode="numeric"
            placeholder="Its number"
          />
          <Field label="Who" name="actor" defaultValue={actor} placeholder="Sign-in name" />
          <Field
            label="What"
            name="action"
            defaultValue={action}
            placeholder="A button's words"
            list="action-words"
          />
          <datalist id="action-words">
            {ACTION_WORDS.map((each) => (
              <option key={each} value={each} />
            ))}
          </datalist>
          <Field label="From" name="first" defaultValue={first} type="date" max="9999-12-31" />
          <Field label="To" name="last" defaultValue={last} type="date" max="9999-12-31" />
        </Form>
      </div>
      <AuditLog
        filter={{
          ...filter,
          actor: actor || undefined,
          actions: action ? actionsCalled(action) : undefined,
        }}
      />
      {!action && <AnswerReads filter={{ ...filter, reader: actor || undefined }} />}
    </Page>
  );
}
