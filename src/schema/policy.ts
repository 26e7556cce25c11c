import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { PolicySettings } from '../policies/policy-settings.js';
import type { JsonObject } from '../values/json.js';
import { connectionOf } from './connections.js';
import { JsonObjectScalar, Moment } from './scalars.js';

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
export class DefinitionType {
  @Field(() => String, { description: 'Its id in the model.' })
  id!: string;

  @Field(() => Int, { description: "1, 2, 3... for that id; 0 in a preview's own files." })
  version!: number;

  @Field(() => String, { description: '`process` or `decision`.' })
  kind!: string;

  // A simple resolver would read the property `fileId`.
  @Field(() => ID, {
    name: 'fileId',
    simple: false,
    description: 'Pass to `modelFile` for its text.',
  })
  resourceId!: number;
}

@ObjectType('ModelFile', {
  description: 'A BPMN or DMN file, as it was given.',
  simpleResolvers: true,
})
export class ModelFileType {
  @Field(() => String, { description: "The file's name." })
  name!: string;

  @Field(() => String, { description: 'Its text.' })
  xml!: string;
}

/** The fields that a policy and each of its releases share. */
@ObjectType({ simpleResolvers: true })
abstract class PolicySettingsType implements PolicySettings {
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

  @Field(() => JsonObjectScalar, {
    nullable: true,
    description: 'The JSON Schema that facts must meet; `x-scope` says whose each is.',
  })
  factsSchema!: JsonObject | null;

  @Field(() => JsonObjectScalar, {
    nullable: true,
    description: 'The JSON Schema that a result must meet, with its titles and amounts.',
  })
  resultSchema!: JsonObject | null;

  @Field(() => [String], { description: 'The top-level names of a result that a school may see.' })
  schoolFields!: string[];
}

@ObjectType('PolicyRelease', {
  description:
    "One state of a year's policy: its process, every model that this can reach, and its schemas.",
  simpleResolvers: true,
})
class PolicyReleaseType extends PolicySettingsType {
  @Field(() => String, { description: 'The year.' })
  programYear!: string;

  @Field(() => Int, { description: '1, 2, 3... within the year.' })
  version!: number;

  @Field(() => Moment, { description: 'When it went live.' })
  createdOn!: Date;

  @Field(() => String, {
    description: "The subject of its maker's token; or `gateway`, `camunda` or `assessment-queue`.",
  })
  createdBy!: string;

  @Field(() => String, { nullable: true, description: 'Why it was made.' })
  note!: string | null;

  @Field(() => [String], { description: 'What differs from the release before.' })
  changes!: string[];

  @Field(() => String, { description: 'The process.' })
  processId!: string;

  @Field(() => [DefinitionType], {
    description: 'The process, and every model that it can reach and that the service has seen.',
  })
  models!: unknown[];
}

export const PolicyReleaseConnection = connectionOf('PolicyRelease', PolicyReleaseType);

@ArgsType()
@InputType('PolicyInput', { description: 'The arguments of `setPolicy`.' })
export class PolicyInput {
  @Field(() => String, { description: 'The year.' })
  programYear!: string;

  @Field(() => String, { description: 'A deployed process that sets `result`.' })
  processId!: string;

  @Field(() => JsonObjectScalar, {
    nullable: true,
    description: 'The JSON Schema that answers must meet.',
  })
  answersSchema?: JsonObject | null;

  @Field(() => JsonObjectScalar, {
    nullable: true,
    description: "The JSON Schema that an offering's `data` must meet.",
  })
  offeringSchema?: JsonObject | null;

  @Field(() => JsonObjectScalar, {
    nullable: true,
    description: 'The JSON Schema that facts must meet; `x-scope` says whose each is.',
  })
  factsSchema?: JsonObject | null;

  @Field(() => JsonObjectScalar, {
    nullable: true,
    description: 'The JSON Schema that a result must meet, with its titles and amounts.',
  })
  resultSchema?: JsonObject | null;

  @Field(() => [String], {
    nullable: true,
    description: 'The top-level names of a result that a school may see; by default `totalCents`.',
  })
  schoolFields?: string[] | null;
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

  @Field(() => [PolicyReleaseType], {
    description: 'The new release of each year that it changed.',
  })
  releases!: unknown[];
}

@ObjectType('Policy', {
  description: "The process that calculates a program year's assessments.",
  simpleResolvers: true,
})
export class PolicyType extends PolicySettingsType {
  @Field(() => String, { description: 'The year.' })
  programYear!: string;

  @Field(() => String, { description: 'The process; its latest version runs.' })
  processId!: string;

  @Field(() => Boolean, {
    description:
      'Whether yearly limits apply. They do if its models name `earlierAwards`, or the service may not have seen them all.',
  })
  readsEarlierAwards!: boolean;

  @Field(() => Int, { description: 'The release in force.' })
  version!: number;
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
