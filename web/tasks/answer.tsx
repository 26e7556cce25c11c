import { type ReactNode, useState } from 'react';
import { Wording } from '../../src/policies/wording.js';
import { CompleteTaskDocument, type TaskDetailsFragment } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { answerIn, type Values } from '../forms/entered.js';
import { NamedValues } from '../forms/named-values.js';
import { SchemaFields } from '../forms/schema-fields.js';
import { Facts } from '../ui/facts.js';
import { type Fields, Form } from '../ui/form.js';
import { moment } from '../ui/format.js';
import { Card } from '../ui/page.js';
import { whom } from './audiences.js';

interface AnswerProps {
  task: TaskDetailsFragment;
  area: string;
}

/** Once the form is shown it stays until it is sent, so that a task that closes takes no typing with it. */
export function Answer({ task, area }: AnswerProps): ReactNode {
  const { id, form, answer } = task;
  const canAnswer = task.actions.includes('COMPLETE');
  const [stage, setStage] = useState<'reading' | 'typing' | 'sent'>('reading');
  if (canAnswer && stage === 'reading') setStage('typing');
  const takesValues = form !== null || task.audience === 'MINISTRY';

  async function send({ variables }: Fields): Promise<void> {
    await request(CompleteTaskDocument, { id, variables: takesValues ? answerIn(variables) : {} });
    setStage('sent');
  }

  return (
    <Card title="Answer">
      {!canAnswer && (
        <p role="status" className={stage === 'typing' ? 'notice' : undefined}>
          {stateOf(task, area)} {stage === 'typing' && 'What you typed is still here, unsent.'}
        </p>
      )}
      {stage === 'typing' && (
        <Form
          submit={takesValues ? 'Send answer' : 'Mark as done'}
          done="Your answer is sent."
          isClosed={!canAnswer}
          onSubmit={send}
        >
          {form && (
            <SchemaFields
              name="variables"
              schema={withInputs(form, task.variables)}
              prefilled={startingValues(task)}
            />
          )}
          {!form && takesValues && <NamedValues name="variables" noun="Value" />}
        </Form>
      )}
      {stage !== 'typing' && answer && takesValues && <Facts of={answer} schema={form} />}
      {stage === 'sent' && <a href={`#/${area}/inbox`}>Back to the inbox</a>}
    </Card>
  );
}

/** Puts the task's inputs where the form's fixed text names them, as in {{school.name}}. */
function withInputs(form: Values, inputs: Values): Values {
  const wordsFor = (_tag: string, path: string): string => {
    const input = path
      .split('.')
      .reduce<unknown>((holder, name) => (holder as Values | null | undefined)?.[name], inputs);
    return typeof input === 'string' ? input : (JSON.stringify(input ?? undefined) ?? '…');
  };
  return JSON.parse(JSON.stringify(form), (keyword, said: unknown) =>
    keyword === 'description' && typeof said === 'string'
      ? said.replace(/\{\{([\w.]+)\}\}/g, wordsFor)
      : said,
  ) as Values;
}

/** An input with a question's name fills that question in, as in Camunda's forms. */
function startingValues({ variables, form }: TaskDetailsFragment): Record<string, unknown> {
  const asked = Object.entries(variables).filter(
    ([name, value]) => value !== null && Wording.of(form).names.includes(name),
  );
  return Object.fromEntries(asked);
}

function stateOf(task: TaskDetailsFragment, area: string): string {
  const { closedOn, answeredBy, assignee, audience, actions } = task;
  if (closedOn && answeredBy) return `Answered by ${answeredBy} on ${moment(closedOn)}.`;
  if (closedOn) return `This task closed on ${moment(closedOn)}, and no longer needs an answer.`;
  if (actions.includes('RELEASE'))
    return `${assignee} has claimed this task. Release it to answer it.`;
  return `Only ${whom(audience, area)} can answer this.`;
}
