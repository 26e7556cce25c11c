import { Field, Int } from 'type-graphql';
import type { JsonObject } from '../json.js';
import { Input, Optional, Required, Type } from './decorators.js';
import { JsonObjectScalar } from './scalars.js';

@Input('ResourceInput', 'A BPMN or DMN file.')
export class ResourceInput {
  @Required(() => String, "The file's name, for messages.") name!: string;
  @Required(() => String, 'Its text.') xml!: string;
}

@Type('Definition', 'One version of a process or a decision.')
class DefinitionType {
  @Required(() => String, 'Its id in the model.') id!: string;
  @Required(() => Int, '1, 2, 3... for that id.') version!: number;
}

@Type('Deployment', 'What is deployed now. Files that had not changed keep their versions.')
export class DeploymentType {
  @Required(() => [String], 'The ids of the processes.') processIds!: string[];
  @Required(() => [DefinitionType], 'The processes.') processes!: unknown[];
  @Required(() => [DefinitionType], 'The decisions.') decisions!: unknown[];
}

@Type('Policy', "The process that calculates a program year's assessments.")
export class PolicyType {
  @Required(() => String, 'The year.') programYear!: string;
  @Required(() => String, 'The process; its latest version runs.') processId!: string;
}

@Input('MessageInput', 'A message for a waiting workflow.')
export class MessageInput {
  @Required(() => String, "The message's name in the model.") name!: string;
  @Required(() => String, 'Which of the waiting workflows it is for.') correlationKey!: string;
  @Optional(() => JsonObjectScalar, 'What it tells the workflow.') variables?: JsonObject | null;
  @Field(() => Int, {
    defaultValue: 3600,
    description: 'How long it is kept for a workflow that is not waiting yet.',
  })
  timeToLiveSeconds!: number;
  @Optional(() => String, 'While it is kept, another with this id is a CONFLICT.')
  messageId?: string | null;
}
