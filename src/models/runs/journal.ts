import { isSameJson } from '../../values/json.js';
import type { DefinitionRef, StepRecord } from '../bpmn/records.js';
import type { Answer } from './answers.js';

/** Once a journal has this many path entries or decisions, repeats are left out, so that it stays small. */
export const MAX_PATH = 5_000;
export const MAX_DECISIONS = 1_000;
export const MAX_ANSWER_BYTES = 4_000_000;

/** Raise this whenever a change to FEEL makes a deployable expression give a different value. */
export const FEEL_VERSION = 2;

export interface ModelVersion {
  kind: 'process' | 'decision' | 'form';
  id: string;
  /** 0 if it is not deployed. */
  version: number;
  /** The stored file that defines it. */
  resourceId: number;
}

/**
 * What one run of a policy did. Together with the run's inputs, it is enough to replay the run. It
 * names the path and the rules by their ids in the files, so it outlasts changes to the engine.
 * Journals are stored permanently, so the code must always be able to read their older formats.
 */
export interface Journal {
  /** In milliseconds since the epoch. */
  startedAt: number;
  /** The `FEEL_VERSION` with which the run began. It is absent for version 1. */
  feel?: number;
  /** In order of first use. `since` is the time of that use, and is left out if it was at the start. */
  models: [
    kind: ModelVersion['kind'],
    id: string,
    version: number,
    resourceId: number,
    since?: number,
  ][];
  /**
   * Ids of elements and chosen flows. A number is the index in `models` of the process for the ids
   * after it.
   */
  path: (string | number)[];
  decisions: [model: number, elementId: string, ...ruleIds: string[]][];
  answers: Answer[];
  answerBytes?: number;
  /** Set if answers were too large to be kept. */
  lacksAnswers?: true;
}

/** An engine that keeps no journal, as Camunda does not, can tell only which models a run used. */
export type PartialJournal = Pick<Journal, 'models'> & Partial<Journal>;

/** Finds a definition. With `requiredId`, it finds that decision in the same file. */
export type Locate = (ref: DefinitionRef, requiredId?: string) => ModelVersion;

export function newJournal(startedAt: number): Journal {
  return { startedAt, feel: FEEL_VERSION, models: [], path: [], decisions: [], answers: [] };
}

export function isWhole(journal: PartialJournal | null): journal is Journal {
  return journal?.path !== undefined;
}

export function modelsIn({ models }: PartialJournal): (ModelVersion & { since: number })[] {
  return models.map(([kind, id, version, resourceId, since = 0]) => ({
    kind,
    id,
    version,
    resourceId,
    since,
  }));
}

export function noteAnswer(journal: Journal, answer: Answer): void {
  journal.answerBytes = (journal.answerBytes ?? 0) + JSON.stringify(answer).length;
  if (journal.answerBytes > MAX_ANSWER_BYTES) journal.lacksAnswers = true;
  else journal.answers.push(answer);
}

export function noteRecords(
  journal: Journal,
  records: StepRecord[],
  now: number,
  locate: Locate,
): void {
  const { models, path, decisions } = journal;
  function indexOf({ kind, id, version, resourceId }: ModelVersion): number {
    const index = models.findIndex(
      (model) => model[1] === id && model[3] === resourceId && model[0] === kind,
    );
    if (index >= 0) return index;
    return (
      models.push(
        now === journal.startedAt
          ? [kind, id, version, resourceId]
          : [kind, id, version, resourceId, now],
      ) - 1
    );
  }
  let process: DefinitionRef | undefined;
  let processIndex = -1;
  let indexInPath = path.findLast((entry) => typeof entry === 'number');
  let visited: Set<string> | undefined;
  let decided: Set<string> | undefined;

  for (const record of records) {
    if (record.process.key !== process?.key)
      processIndex = indexOf(locate((process = record.process)));
    if (record.kind === 'element' || record.kind === 'flow') {
      if (path.length >= MAX_PATH) {
        visited ??= new Set(visitsIn(journal).map(({ model, id }) => `${model} ${id}`));
        if (!addsTo(visited, `${processIndex} ${record.id}`)) continue;
      }
      if (indexInPath !== processIndex) path.push((indexInPath = processIndex));
      path.push(record.id);
    } else if (record.kind === 'form') {
      indexOf(locate(record.called));
    } else if (record.kind === 'decision') {
      for (const { id, ruleIds } of record.evaluated) {
        const entry: Journal['decisions'][number] = [
          indexOf(locate(record.called, id)),
          record.id,
          ...ruleIds,
        ];
        if (decisions.length >= MAX_DECISIONS) decided ??= new Set(decisions.map(String));
        if (!decided || addsTo(decided, String(entry))) decisions.push(entry);
      }
    }
  }
}

function addsTo(set: Set<string>, item: string): boolean {
  return set.size < set.add(item).size;
}

/** The path, with each entry's index in `models`. */
export function visitsIn({ path }: Journal): { model: number; id: string }[] {
  let model = 0;
  return path.flatMap((entry) => {
    if (typeof entry === 'string') return { model, id: entry };
    model = entry;
    return [];
  });
}

/** Whether two runs reached the same elements and rules. Their order may differ after an incident. */
export function wentTheSameWay(a: Journal, b: Journal): boolean {
  const marksOf = (journal: Journal): string[] => {
    const nameOf = (model: number): string => String(journal.models[model]?.slice(0, 4));
    const marks = [
      ...visitsIn(journal).map(({ model, id }) => `${nameOf(model)} ${id}`),
      ...journal.decisions.map(([model, ...rest]) => `${nameOf(model)} ${rest.join(' ')}`),
    ];
    return [...new Set(marks)].sort();
  };
  return isSameJson(marksOf(a), marksOf(b));
}
