import { withChanges } from '../../assessments/facts/scopes.js';
import { outlineOf } from '../../models/schemas/outline.js';
import { isSameJson, type Json, type JsonObject } from '../../values/json.js';
import type { PolicySchemas } from '../run-wording.js';
import { Wording } from '../wording.js';
import { loadedInputsOf, type RecordedRun } from './recorded-run.js';

// This file decides what a student learns of each fact. Nothing that it says of a hidden fact depends on how
// that compares with the answer, or a student could find its value by trying answers.

export const UNMARKED_FACT_CHANGED =
  'Information that the ministry holds about your application changed.';

/** A fact that the schema lets its student know of. */
interface Mark {
  fact: string;
  /** The answer that it replaces or limits. */
  answer: string | undefined;
  isLimit: boolean;
  isShown: boolean;
}

export interface ReplacedAnswer {
  name: string;
  /** Null unless the student may see it. */
  value: Json;
  note: string;
}

/** What a student is told of the facts of an assessment. */
export class ToldFacts {
  private readonly marks: Mark[];
  private readonly answers: Wording;
  private readonly facts: Wording;

  constructor({ factsSchema, answersSchema }: PolicySchemas) {
    this.marks = marksIn(factsSchema as JsonObject | null);
    this.answers = Wording.of(answersSchema);
    this.facts = Wording.of(factsSchema);
  }

  /** The answers that the student gave, and that a fact replaces or limits. */
  replacedAnswers(run: RecordedRun): ReplacedAnswer[] {
    const facts = factsAtEnd(run);
    return this.inForce(facts).flatMap((mark) => {
      const { fact, answer, isLimit, isShown } = mark;
      if (answer === undefined || (run.inputs.data[answer] ?? null) === null) return [];
      const text = this.textOf(mark, facts);
      const note = isLimit
        ? `The ministry reviewed this, and counts no more than ${text ?? 'a figure of its own'}.`
        : `What the ministry verified or reviewed takes the place of this answer${text ? `: ${text}` : ''}.`;
      return { name: answer, value: isShown ? (facts[fact] ?? null) : null, note };
    });
  }

  /** A sentence for each marked fact that the assessment had. */
  sentences(run: RecordedRun): string[] {
    const facts = factsAtEnd(run);
    const replaced = new Map(this.replacedAnswers(run).map(({ name, note }) => [name, note]));
    return this.inForce(facts).flatMap((mark) => {
      const [title, text] = [this.titleOf(mark), this.textOf(mark, facts)];
      const note = replaced.get(mark.answer ?? '');
      if (note) return `${title}: ${note}`;
      if (mark.isLimit) return [];
      return `The ministry has verified or reviewed “${title}”${text ? `: ${text}` : ''}.`;
    });
  }

  /** Whether any of these facts has no mark, so that `sentences` says nothing of it. */
  hasUnmarked(facts: JsonObject): boolean {
    return Object.keys(facts).some((name) => !this.isMarked(name));
  }

  changes(before: RecordedRun, now: RecordedRun): string[] {
    const [was, is] = [factsAtEnd(before), factsAtEnd(now)];
    const { facts: given, factsSet = {} } = loadedInputsOf(now);
    // What the earlier run wrote is among the later one's facts, though nobody has changed anything.
    const fromOutside =
      before.inputs.factsRevision === now.inputs.factsRevision ? [] : namesThatDiffer(was, given);
    const changed = namesThatDiffer(was, is).filter(
      (name) => fromOutside.includes(name) || Object.hasOwn(factsSet, name),
    );
    const sentences = this.marks
      .filter(({ fact }) => changed.includes(fact))
      .map((mark) => {
        const subject = `What the ministry holds for “${this.titleOf(mark)}”`;
        const [from, to] = [this.textOf(mark, was), this.textOf(mark, is)];
        if (!Object.hasOwn(was, mark.fact)) return `${subject} is new.`;
        if (!Object.hasOwn(is, mark.fact)) return `${subject} was removed.`;
        return from && to ? `${subject} went from ${from} to ${to}.` : `${subject} changed.`;
      });
    // If a fact was removed and the run then set it again, it came from an answer to a task, which
    // `changedAnswers` reports.
    const wasAskedAgain = (name: string): boolean =>
      !Object.hasOwn(given, name) && Object.hasOwn(factsSet, name);
    if (fromOutside.some((name) => !this.isMarked(name) && !wasAskedAgain(name)))
      sentences.push(UNMARKED_FACT_CHANGED);
    return [...new Set(sentences)];
  }

  /**
   * The marks of the facts that are present. If several concern one answer, only the schema's first is used.
   */
  private inForce(facts: JsonObject): Mark[] {
    const present = this.marks.filter(({ fact }) => Object.hasOwn(facts, fact));
    return present.filter(
      (mark) => !mark.answer || mark === present.find(({ answer }) => answer === mark.answer),
    );
  }

  private isMarked(name: string): boolean {
    return this.marks.some(({ fact }) => fact === name);
  }

  private titleOf({ fact, answer }: Mark): string {
    return (answer ? this.answers.at(answer) : this.facts.at(fact)).title;
  }

  private textOf({ fact, isShown }: Mark, facts: JsonObject): string | undefined {
    return isShown ? this.facts.at(fact).quoted(facts[fact] ?? null) : undefined;
  }
}

function marksIn(schema: JsonObject | null | undefined): Mark[] {
  return [...(schema ? outlineOf(schema).properties : [])]
    .map(([fact, { keywords }]) => ({
      fact,
      answer: (keywords['x-replaces'] ?? keywords['x-limits']) as string | undefined,
      isLimit: keywords['x-limits'] !== undefined,
      isShown: keywords['x-student-sees'] === true,
    }))
    .filter(({ answer, isShown }) => answer !== undefined || isShown);
}

function factsAtEnd(run: RecordedRun): JsonObject {
  const { facts, factsSet = {} } = loadedInputsOf(run);
  return withChanges(facts, factsSet);
}

function namesThatDiffer(a: JsonObject, b: JsonObject): string[] {
  return Object.keys({ ...a, ...b }).filter((name) => !isSameJson(a[name], b[name]));
}
