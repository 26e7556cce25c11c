import { Ctx, ID, Resolver } from 'type-graphql';
import type { Cause } from '../cause.js';
import { Policy } from '../entities/policy.js';
import { deployWorkflows, publishMessage, setPolicy } from '../policies/policies.js';
import { RequiredArg } from '../schema/decorators.js';
import { DeploymentType, MessageInput, PolicyType, ResourceInput } from '../schema/policy.js';
import { NoteArg, parseId } from './arguments.js';
import type { Context } from './context.js';
import { Changes, Finds, Only, Reads } from './decorators.js';

@Resolver()
export class PolicyOperations {
  @Only('ministry')
  @Reads(() => [PolicyType], "Ministry: every program year's policy.")
  policies(@Ctx() { em }: Context): Promise<Policy[]> {
    return em.findAll(Policy, { orderBy: { programYear: 'asc' } });
  }

  @Only('ministry')
  @Finds(() => String, "Ministry: the BPMN XML of a workflow step's process.")
  workflowModel(
    @Ctx() { engine }: Context,
    @RequiredArg('definitionKey', () => ID, 'From a `WorkflowStep`.') definitionKey: string,
  ): Promise<string | undefined> {
    // Checked as an id, but passed on as text: Camunda's keys take all 64 bits.
    parseId('definitionKey', definitionKey);
    return engine.readModel(definitionKey);
  }

  @Only('ministry')
  @Changes(() => DeploymentType, 'Ministry: BPMN and DMN files, all or nothing.')
  async deployWorkflows(
    @Ctx() context: Context,
    @RequiredArg('resources', () => [ResourceInput], 'The files.') resources: ResourceInput[],
    @NoteArg({ nullable: true }) cause: Cause,
  ): Promise<DeploymentType> {
    const deployed = await deployWorkflows(context, resources, cause);
    const processes = deployed.filter(({ kind }) => kind === 'process');
    const decisions = deployed.filter(({ kind }) => kind === 'decision');
    return { processIds: processes.map(({ id }) => id), processes, decisions };
  }

  @Only('ministry')
  @Changes(() => PolicyType, "Ministry: the process that calculates a program year's assessments.")
  async setPolicy(
    @Ctx() context: Context,
    @RequiredArg('programYear', () => String, 'The year.') programYear: string,
    @RequiredArg('processId', () => String, 'A deployed process that sets `result`.')
    processId: string,
    @NoteArg({ nullable: true }) cause: Cause,
  ): Promise<Policy> {
    await setPolicy(context, { programYear, processId }, cause);
    return { programYear, processId };
  }

  @Only('ministry')
  @Changes(
    () => Boolean,
    'Ministry: publish a message. True says it is stored, not that it was taken.',
  )
  async publishMessage(
    @Ctx() context: Context,
    @RequiredArg('input', () => MessageInput, 'The message.') input: MessageInput,
    @NoteArg({ nullable: true }) cause: Cause,
  ): Promise<boolean> {
    const message = {
      name: input.name,
      correlationKey: input.correlationKey,
      variables: input.variables ?? {},
      timeToLiveMs: 1000 * input.timeToLiveSeconds,
      messageId: input.messageId ?? undefined,
    };
    await publishMessage(context, message, cause);
    return true;
  }
}
