import { Field, Int, ObjectType } from 'type-graphql';
import type { JsonObject } from '../values/json.js';
import { DefinitionType } from './policy.js';
import { JsonObjectScalar, JsonScalar, Moment } from './scalars.js';

@ObjectType('Explanation', {
  description:
    'How a Completed assessment came to its result. What is null is hidden from the caller, or is in `gaps`.',
  simpleResolvers: true,
})
export class ExplanationType {}

@ObjectType('ReplacedAnswer', {
  description: "An answer that the ministry's verified or reviewed fact replaced, or limited.",
  simpleResolvers: true,
})
export class ReplacedAnswerType {
  @Field(() => String, { description: "The answer's top-level name." })
  name!: string;

  @Field(() => JsonScalar, {
    nullable: true,
    description: "The fact's value, if its schema marks it `x-student-sees`.",
  })
  value!: unknown;

  @Field(() => String, { description: 'A sentence to show beside the answer.' })
  note!: string;
}

@ObjectType('OutsideAnswer', {
  description: 'Something that a worker, a person, a message or an operator gave a run.',
  simpleResolvers: true,
})
export class OutsideAnswerType {
  @Field(() => String, {
    description:
      '`job`, `error`, `task`, `message`, `signal`, or `variables` that an operator set.',
  })
  kind!: string;

  @Field(() => String, {
    nullable: true,
    description: 'The process that was waiting. Null on Camunda.',
  })
  processId?: string;

  @Field(() => String, { description: 'The element that was waiting.' })
  elementId!: string;

  @Field(() => String, {
    nullable: true,
    description: "The job's type, the error's code, or the name of the task or message.",
  })
  name?: string;

  @Field(() => String, { nullable: true, description: 'Who answered a task.' })
  by?: string;

  @Field(() => JsonObjectScalar, {
    nullable: true,
    description: "The JSON Schema of a task's answer.",
  })
  form?: JsonObject | null;

  @Field(() => JsonObjectScalar, { description: 'What it gave.' })
  variables!: JsonObject;

  @Field(() => Moment, { description: 'When it came.' })
  at!: Date;
}

@ObjectType('DecisionInput', {
  description: "The value of one of a table's input columns.",
  simpleResolvers: true,
})
class DecisionInputType {
  @Field(() => String, { description: "The column's label, or its expression." })
  label!: string;

  @Field(() => JsonScalar, { nullable: true, description: 'Its value.' })
  value!: unknown;
}

@ObjectType('DecisionOutcome', {
  description: 'One evaluation of a decision.',
  simpleResolvers: true,
})
export class DecisionOutcomeType {
  @Field(() => String, { description: "The decision's id." })
  decisionId!: string;

  @Field(() => DefinitionType, { description: 'The version that ran.' })
  model!: unknown;

  @Field(() => String, {
    description: 'The task that called it, or called a decision that requires it.',
  })
  elementId!: string;

  @Field(() => [String], { description: "The ids of the table's rules that matched." })
  matchedRuleIds!: string[];

  @Field(() => [DecisionInputType], {
    nullable: true,
    description: 'Null if values are not shown.',
  })
  inputs?: unknown[];

  @Field(() => JsonScalar, { nullable: true, description: 'What it gave, if values are shown.' })
  output?: unknown;
}

@ObjectType('ModelPath', { description: 'Where a run went in one process.', simpleResolvers: true })
export class ModelPathType {
  @Field(() => DefinitionType, { description: 'The process.' })
  model!: unknown;

  @Field(() => [String], {
    description:
      'Its elements, and the flows that were chosen where an element has several, each once and in order.',
  })
  ids!: string[];
}

@ObjectType('StepTaken', { description: 'One visit to an element.', simpleResolvers: true })
export class StepTakenType {
  @Field(() => String, { description: 'The process.' })
  processId!: string;

  @Field(() => String, { description: 'The element.' })
  elementId!: string;

  @Field(() => [Int], {
    description: 'Which instance it was of each multi-instance activity around it, from 0.',
  })
  loop!: number[];

  @Field(() => JsonObjectScalar, {
    nullable: true,
    description: 'What its input mappings gave it.',
  })
  inputs!: JsonObject | null;

  @Field(() => JsonObjectScalar, {
    nullable: true,
    description: 'What its script, decision or output mappings set.',
  })
  wrote!: JsonObject | null;
}

@ObjectType('Difference', {
  description: 'A value that differs between two assessments.',
  simpleResolvers: true,
})
class DifferenceType {
  @Field(() => String, { description: 'The names and indexes that lead to it, joined by dots.' })
  path!: string;

  @Field(() => JsonScalar, { nullable: true, description: 'In the earlier one.' })
  before!: unknown;

  @Field(() => JsonScalar, { nullable: true, description: 'In this one.' })
  after!: unknown;
}

@ObjectType('Changes', {
  description: 'What differs from the Completed assessment before; 500 of each kind at most.',
  simpleResolvers: true,
})
export class ChangesType {
  @Field(() => Int, { description: "That assessment's sequence." })
  sinceSequence!: number;

  @Field(() => [DifferenceType], { description: 'In the inputs that the caller may see.' })
  inputs!: unknown[];

  @Field(() => [DifferenceType], {
    nullable: true,
    description: "Ministry: in the models' versions and the matched rules, if both are known.",
  })
  rules!: unknown[] | undefined;

  @Field(() => [DifferenceType], { description: 'In the result.' })
  amounts!: unknown[];
}
