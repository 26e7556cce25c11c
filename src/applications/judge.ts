import { ERASED } from '../assessments/assessable.js';
import { actsFor, isOwn, onlyAStudent } from '../auth/access.js';
import { Refusal } from '../errors/errors.js';
import type { FindObstacles, Question, Rule } from './action.js';

/** An action can be taken now, has been taken already, or is refused. */
export type Verdict = 'open' | 'done' | Refusal;

/** Finds one application's obstacles, in such a way that many applications can share a statement. */
export type LookUp = (find: FindObstacles, applicationId: number) => Promise<Refusal | undefined>;

/** The one place that applies a rule, both for the runner and for the lists of open actions. */
export async function judge<Input, Part>(
  rule: Rule<Input, Part>,
  question: Question<Input, Part>,
  lookUp: LookUp,
): Promise<Verdict> {
  const verdict = judgeAtSight(rule, question);
  if (verdict !== 'open' || !rule.findObstacles) return verdict;
  return (await lookUp(rule.findObstacles, question.application.id)) ?? 'open';
}

function judgeAtSight<Input, Part>(
  rule: Rule<Input, Part>,
  question: Question<Input, Part>,
): Verdict {
  const { actor, application } = question;
  if (!actsFor(actor, rule.who, application)) {
    if (isOwn(actor, application) && rule.who.some((role) => role !== 'student'))
      return onlyAStudent();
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
export async function openAmong<Part>(
  rules: Record<string, Rule<never, Part>>,
  question: Question<never, Part>,
  lookUp: LookUp,
): Promise<string[]> {
  const theirs = Object.entries(rules).filter(([, { who }]) =>
    actsFor(question.actor, who, question.application),
  );
  const verdicts = await Promise.all(theirs.map(([, rule]) => judge(rule, question, lookUp)));
  return theirs.filter((_, index) => verdicts[index] === 'open').map(([name]) => name);
}
