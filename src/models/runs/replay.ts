import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { Refusal } from '../../errors/errors.js';
import type { JsonObject } from '../../values/json.js';
import { audienceOf } from '../../workflow-contract/task-audience.js';
import { describeWait } from '../bpmn/describe-wait.js';
import type { StepResult, Wait } from '../bpmn/protocol.js';
import type { Recording, StepRecord } from '../bpmn/records.js';
import { openWaits, rootVariables, type InstanceState } from '../bpmn/state.js';
import { applyCommand, startInstance } from '../bpmn/step.js';
import { takesStoredAnswer } from '../forms/task-answers.js';
import { askedAt, askedBy, commandFor, type Answer, type Asked } from './answers.js';
import { newJournal, noteAnswer, noteRecords, type Journal } from './journal.js';
import type { ModelSet } from './model-set.js';

/** How many timers a replay may fire that the original run did not, before it gives up. */
const MAX_UNRECORDED_TIMERS = 1_000;
/** Timers fire a little late, so an answer this soon after a timer was due may still have come first. */
const TIMER_LATENESS_MS = 60_000;

export interface ReplayRequest {
  models: ModelSet;
  processId: string;
  variables: JsonObject;
  /** The clock and the outside answers of the run that is repeated. */
  past: Pick<Journal, 'startedAt' | 'answers'>;
  recording: Recording;
  /** Called before each answer is given to the wait or scope with this id. */
  onAnswer?: (state: InstanceState, answer: Answer, id: number) => void;
}

export interface Replayed {
  /** The process's final variables. They are absent if the replay is stuck. */
  variables?: JsonObject;
  /**
   * Why the replay could not finish: a failure, or a wait for an answer that the original run did not
   * get.
   */
  stuck?: string;
  journal: Journal;
  records: StepRecord[];
}

/** Runs a process with the engine's own steps. Its waits get an earlier run's answers, and never new ones. */
export async function replay({
  models,
  processId,
  variables,
  past,
  recording,
  onAnswer,
}: ReplayRequest): Promise<Replayed> {
  let now = past.startedAt;
  const run: Replayed = { journal: newJournal(now), records: [] };
  const note = ({ state, records }: StepResult<InstanceState>): InstanceState => {
    noteRecords(run.journal, records, now, models.locate);
    run.records = run.records.concat(records);
    return state;
  };
  const context = models.contextAt(now, recording);
  const process = context.findProcess(processId);
  if (!process) return { ...run, stuck: `The service does not have the process "${processId}".` };
  const answers = new UnusedAnswers(past.answers);
  try {
    let state = note(startInstance(context, process, variables));
    for (
      let steps = past.answers.length + MAX_UNRECORDED_TIMERS;
      state.status === 'active';
      steps--
    ) {
      const next = steps > 0 ? answers.take(state) : undefined;
      if (!next) return { ...run, stuck: whyStuck(state) };
      await yieldToOthers();
      now = Math.max(now, next.answer.at);
      onAnswer?.(state, next.answer, next.id);
      noteAnswer(run.journal, next.answer);
      state = note(
        applyCommand(models.contextAt(now, recording), state, commandFor(next.answer, next.id)),
      );
    }
    return { ...run, variables: rootVariables(state) };
  } catch (error) {
    if (error instanceof Refusal) return { ...run, stuck: error.message };
    throw error;
  }
}

function whyStuck(state: InstanceState): string {
  const waits = openWaits(state);
  const incident = waits.find(({ kind }) => kind === 'incident');
  if (incident) return `It would fail, with ${describeWait(incident)}`;
  const wait = waits.find(({ kind }) => kind !== 'timer') ?? waits[0];
  return `It needs an answer that is not on record${wait ? `: ${describeWait(wait)}` : ''}.`;
}

const keyOf = ({ processId, elementId, question }: Asked): string =>
  `${processId} ${elementId} ${question}`;

class UnusedAnswers {
  private readonly unused: Set<Answer>;
  private readonly keysOfWaits = new Map<number, string>();

  constructor(answers: Answer[]) {
    this.unused = new Set(answers);
  }

  /** The earliest answer to something that is asked now, with the id of the wait or scope that asks. */
  take(state: InstanceState): { answer: Answer; id: number } | undefined {
    const waits = openWaits(state);
    const askers = new Map(
      waits.toReversed().map((wait) => [this.keyOfWait(state, wait), wait.id]),
    );
    const timers = waits.filter((wait) => wait.kind === 'timer').sort((a, b) => a.dueAt - b.dueAt);
    const [timer] = timers;
    for (const answer of this.unused) {
      const id = answer.kind === 'variables' ? findScope(state, answer) : askers.get(keyOf(answer));
      if (id === undefined || !meetsForm(answer, waits, id)) continue;
      // A timer that the original run did not have would have fired first, so this answer cannot be used.
      if (timer && answer.kind !== 'timer' && timer.dueAt < answer.at - TIMER_LATENESS_MS)
        return undefined;
      if (answer.kind === 'variables') this.keysOfWaits.clear();
      this.unused.delete(answer);
      return { answer, id };
    }
    // With nothing else to wait for, only time can pass.
    if (!timer || timers.length < waits.length) return undefined;
    return {
      answer: { kind: 'timer', ...askedBy(state, timer), at: timer.dueAt, variables: {} },
      id: timer.id,
    };
  }

  private keyOfWait(state: InstanceState, wait: Wait): string {
    const key = this.keysOfWaits.get(wait.id) ?? keyOf(askedBy(state, wait));
    this.keysOfWaits.set(wait.id, key);
    return key;
  }
}

/** An answer that a changed form would refuse is not what the person would say now. */
function meetsForm({ kind, variables }: Answer, waits: Wait[], id: number): boolean {
  const task = kind === 'task' ? waits.find((wait) => wait.id === id) : undefined;
  if (task?.kind !== 'task') return true;
  return takesStoredAnswer({ ...task, audience: audienceOf(task.candidateGroups) }, variables);
}

function findScope(state: InstanceState, answer: Answer): number | undefined {
  return state.scopes.find(({ id }) => keyOf(askedAt(state, id)) === keyOf(answer))?.id;
}
