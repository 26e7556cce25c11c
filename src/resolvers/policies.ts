import { Arg, Authorized, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Cause } from '../cause.js';
import { Policy } from '../entities/policy.js';
import { deployWorkflows, publishMessage, setPolicy } from '../policies/policies.js';
import { DeploymentType, MessageInput, PolicyType, ResourceInput } from '../schema/policy.js';
import { NoteArg, parseId } from './arguments.js';
import type { Context } from './context.js';

@Resolver()
export class PolicyOperations {
  @Authorized('ministry')
  @Query(() => [PolicyType], { description: "Ministry: every program year's policy." })
  policies(@Ctx() { em }: Context): Promise<Policy[]> {
    return em.findAll(Policy, { orderBy: { programYear: 'asc' } });
  }

  @Authorized('ministry')
  @Query(() => String, {
    nullable: true,
    description: "Ministry: the BPMN XML of a workflow step's process.",
  })
  workflowModel(
    @Ctx() { engine }: Context,
    @Arg('definitionKey', () => ID, { description: 'From a `WorkflowStep`.' })
    definitionKey: string,
  ): Promise<string | undefined> {
    // Checked as an id, but passed on as text: Camunda's keys take all 64 bits.
    parseId('definitionKey', definitionKey);
    return engine.readModel(definitionKey);
  }

  @Authorized('ministry')
  @Mutation(() => DeploymentType, { description: 'Ministry: BPMN and DMN files, all or nothing.' })
  async deployWorkflows(
    @Ctx() context: Context,
    @Arg('resources', () => [ResourceInput], { description: 'The files.' })
    resources: ResourceInput[],
    @NoteArg({ nullable: true }) cause: Cause,
  ): Promise<DeploymentType> {
    const deployed = await deployWorkflows(context, resources, cause);
    const processes = deployed.filter(({ kind }) => kind === 'process');
    const decisions = deployed.filter(({ kind }) => kind === 'decision');
    return { processIds: processes.map(({ id }) => id), processes, decisions };
  }

  @Authorized('ministry')
  @Mutation(() => PolicyType, {
    description: "Ministry: the process that calculates a program year's assessments.",
  })
  async setPolicy(
    @Ctx() context: Context,
    @Arg('programYear', () => String, { description: 'The year.' }) programYear: string,
    @Arg('processId', () => String, { description: 'A deployed process that sets `result`.' })
    processId: string,
    @NoteArg({ nullable: true }) cause: Cause,
  ): Promise<Policy> {
    await setPolicy(context, { programYear, processId }, cause);
    return { programYear, processId };
  }

  @Authorized('ministry')
  @Mutation(() => Boolean, {
    description: 'Ministry: publish a message. True says it is stored, not that it was taken.',
  })
  async publishMessage(
    @Ctx() context: Context,
    @Arg('input', () => MessageInput, { description: 'The message.' }) input: MessageInput,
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
