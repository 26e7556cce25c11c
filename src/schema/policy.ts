import { Field, InputType, Int, ObjectType } from 'type-graphql';
import type { JsonObject } from '../json.js';
import { JsonObjectScalar } from './scalars.js';

@InputType('ResourceInput', { description: 'A BPMN or DMN file.' })
export class ResourceInput {
  @Field(() => String, { description: "The file's name, for messages." })
  name!: string;

  @Field(() => String, { description: 'Its text.' })
  xml!: string;
}

@ObjectType('Definition', {
  description: 'One version of a process or a decision.',
  simpleResolvers: true,
})
class DefinitionType {
  @Field(() => String, { description: 'Its id in the model.' })
  id!: string;

  @Field(() => Int, { description: '1, 2, 3... for that id.' })
  version!: number;
}

@ObjectType('Deployment', {
  description: 'What is deployed now. Files that had not changed keep their versions.',
  simpleResolvers: true,
})
export class DeploymentType {
  @Field(() => [String], { description: 'The ids of the processes.' })
  processIds!: string[];

  @Field(() => [DefinitionType], { description: 'The processes.' })
  processes!: unknown[];

  @Field(() => [DefinitionType], { description: 'The decisions.' })
  decisions!: unknown[];
}

@ObjectType('Policy', {
  description: "The process that calculates a program year's assessments.",
  simpleResolvers: true,
})
export class PolicyType {
  @Field(() => String, { description: 'The year.' })
  programYear!: string;

  @Field(() => String, { description: 'The process; its latest version runs.' })
  processId!: string;

  @Field(() => JsonObjectScalar, {
    nullable: true,
    description: 'The JSON Schema that answers must meet.',
  })
  answersSchema!: JsonObject | null;

  @Field(() => JsonObjectScalar, {
    nullable: true,
    description: "The JSON Schema that an offering's `data` must meet.",
  })
  offeringSchema!: JsonObject | null;

  @Field(() => [String], { description: 'The top-level names of a result that a school may see.' })
  schoolFields!: string[];

  @Field(() => Boolean, {
    description: 'Whether yearly limits apply: its models name `earlierAwards`, or cannot be seen.',
  })
  readsEarlierAwards!: boolean;
}

@InputType('MessageInput', { description: 'A message for a waiting workflow.' })
export class MessageInput {
  @Field(() => String, { description: "The message's name in the model." })
  name!: string;

  @Field(() => String, { description: 'Which of the waiting workflows it is for.' })
  correlationKey!: string;

  @Field(() => JsonObjectScalar, { nullable: true, description: 'What it tells the workflow.' })
  variables?: JsonObject | null;

  @Field(() => Int, {
    defaultValue: 3600,
    description: 'How long it is kept for a workflow that is not waiting yet.',
  })
  timeToLiveSeconds!: number;
  @Field(() => String, {
    nullable: true,
    description: 'While it is kept, another with this id is a CONFLICT.',
  })
  messageId?: string | null;
}

@ObjectType('ProgramYear', {
  description: 'A year that has a policy, as a school needs to know it.',
  simpleResolvers: true,
})
export class ProgramYearType {
  @Field(() => String, { description: 'The year.' })
  programYear!: string;

  @Field(() => JsonObjectScalar, {
    nullable: true,
    description: "The JSON Schema that an offering's `data` must meet.",
  })
  offeringSchema!: JsonObject | null;
}
