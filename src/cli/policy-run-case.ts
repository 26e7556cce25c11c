import { FieldsRefusal } from '../errors/errors.js';
import type { MemoryEngine, MemoryInstance } from '../models/bpmn/memory-engine.js';
import { inputsOf } from '../models/bpmn/user-tasks.js';
import { faultsInAnswer } from '../models/forms/task-answers.js';
import { commandOfPlain, type PlainAnswer } from '../models/runs/plain-answers.js';
import { audienceOf } from '../workflow-contract/task-audience.js';
import type { PolicyCase } from './policy-cases.js';
import { answerJob } from './policy-mock-worker.js';

/** How many mocked jobs and timers one case may go through. */
const MAX_STEPS = 2_000;

export interface CaseRun {
  instance: MemoryInstance;
  /** Set if the run stopped because a task's form refused the case's answer. */
  refusal?: string | undefined;
}

/** Gives the case's answers, then its mocks, and skips ahead to a timer when nothing else can happen. */
export function runCase(
  engine: MemoryEngine,
  { process, variables, today, answers, mockWorkers }: PolicyCase,
): CaseRun {
  engine.reset(today === undefined ? Date.now() : Date.parse(today));
  const instance = engine.start(process, variables);
  const unused = new Set(answers);
  for (let steps = answers.length + MAX_STEPS; steps > 0; steps--) {
    const { isGiven, refusal } = giveAnswer(engine, instance, unused);
    if (refusal) return { instance, refusal };
    if (isGiven) continue;
    if (instance.waits('incident').length > 0) break;
    const [job] = instance.waits('job');
    if (job && mockWorkers) answerJob(engine, instance, job);
    else if (job || !engine.fireNextTimer()) break;
  }
  return { instance };
}

/** Gives the first unused answer whose element is waiting. */
function giveAnswer(
  engine: MemoryEngine,
  instance: MemoryInstance,
  unused: Set<PlainAnswer>,
): { isGiven: boolean; refusal?: string } {
  if (instance.state.status !== 'active') return { isGiven: false };
  for (const answer of unused) {
    const { command, wait } = commandOfPlain(instance.state, answer) ?? {};
    if (!command) continue;
    const faults =
      wait?.kind === 'task'
        ? faultsInAnswer(
            { ...wait, audience: audienceOf(wait.candidateGroups) },
            inputsOf(instance.state, wait),
            answer.variables ?? {},
          )
        : [];
    if (faults.length > 0)
      return { isGiven: false, refusal: new FieldsRefusal(answer.element, faults).message };
    const dueAt = wait?.kind === 'timer' ? wait.dueAt : 0;
    engine.now = Math.max(engine.now, answer.at === undefined ? dueAt : Date.parse(answer.at));
    unused.delete(answer);
    engine.apply(instance, command);
    return { isGiven: true };
  }
  return { isGiven: false };
}
