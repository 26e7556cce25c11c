import { ERASED } from '../assessments/assessable.js';
import { actsFor, isOwn, onlyAStudent } from '../auth/access.js';
import { Refusal } from '../errors/errors.js';
import type { Question, Rule } from './action.js';

/** An action can be taken now, has been taken already, or is refused. */
export type Verdict = 'open' | 'done' | Refusal;

/** The one place that applies a rule, both for the runner and for the lists of open actions. */
export function judge<Input, Part>(
  rule: Rule<Input, Part>,
  question: Question<Input, Part>,
): Verdict {
  const { actor, application } = question;
  if (!actsFor(actor, rule.who, application)) {
    if (isOwn(actor, application)) return onlyAStudent();
    return new Refusal('FORBIDDEN', 'You may not do that to this application.');
  }
  const prohibition = rule.forbids?.(question);
  if (prohibition) return new Refusal('FORBIDDEN', prohibition);
  if (rule.isDone?.(question)) return 'done';
  const obstacle =
    application.erasedOn && !rule.worksAfterErasure ? ERASED : rule.obstacle?.(question);
  return typeof obstacle === 'string'
    ? new Refusal('INVALID_STATE', obstacle)
    : (obstacle ?? 'open');
}

/** The names of those rules that let the actor go ahead now. */
export function openAmong<Name extends string, Part>(
  rules: Record<Name, Rule<never, Part>>,
  question: Question<never, Part>,
): Name[] {
  const mayAsk = ({ who }: Rule<never, Part>): boolean =>
    actsFor(question.actor, who, question.application);
  return (Object.keys(rules) as Name[]).filter(
    (name) => mayAsk(rules[name]) && judge(rules[name], question) === 'open',
  );
}
