import { Arg, Args, Authorized, Ctx, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import { findPage, type Page } from '../applications/reads/pages.js';
import { given } from '../applications/reads/visible.js';
import { OVERSEERS, STAFF } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import { findResource } from '../engine/resources.js';
import { PolicyRelease } from '../entities/policy-release.js';
import { Policy } from '../entities/policy.js';
import type { Resource } from '../models/bpmn/protocol.js';
import { usableSchemaOf } from '../models/forms/load-form.js';
import { checkResources, deployWorkflows } from '../policies/deploy-workflows.js';
import { publishMessage } from '../policies/publish-message.js';
import { readRelease } from '../policies/releases.js';
import { restorePolicy } from '../policies/restore-policy.js';
import { setPolicy } from '../policies/set-policy.js';
import { PageArgs } from '../schema/connections.js';
import {
  DeploymentType,
  MessageInput,
  ModelFileType,
  PolicyInput,
  PolicyReleaseConnection,
  PolicyType,
  ResourceInput,
} from '../schema/policy.js';
import { JsonObjectScalar } from '../schema/scalars.js';
import type { JsonObject } from '../values/json.js';
import { IdArg, NoteArg, parseId } from './arguments.js';
import type { Context } from './context.js';

function AlsoChangesArg(): ReturnType<typeof Arg> {
  return Arg('alsoChanges', () => [String], {
    nullable: true,
    description:
      'The other years that it may change. If it would change one more, it is a CONFLICT.',
  });
}

@Resolver()
export class PolicyOperations {
  @Authorized(...OVERSEERS)
  @Query(() => [PolicyType], { description: "Ministry or auditor: every program year's policy." })
  policies(@Ctx() { em }: Context): Promise<Policy[]> {
    return em.findAll(Policy, { orderBy: { programYear: 'asc' } });
  }

  @Authorized(...STAFF)
  @Query(() => String, {
    nullable: true,
    description: "Staff: the BPMN XML of a workflow step's process.",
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
    @Arg('policy', () => PolicyInput, {
      nullable: true,
      description: "Also set a year's policy, in the same release.",
    })
    policy: PolicyInput | null | undefined,
    @NoteArg({ nullable: true }) cause: Cause,
    @AlsoChangesArg() alsoChanges: string[] | null | undefined,
  ): Promise<DeploymentType> {
    const { models, releases: names } = await deployWorkflows(
      context,
      resources,
      policy,
      alsoChanges ?? [],
      cause,
    );
    const processes = models.filter(({ kind }) => kind === 'process');
    const decisions = models.filter(({ kind }) => kind === 'decision');
    const releases = await Promise.all(names.map((name) => readRelease(context.database, name)));
    return { processIds: processes.map(({ id }) => id), processes, decisions, releases };
  }

  @Authorized('ministry')
  @Mutation(() => PolicyType, {
    description:
      "Ministry: the process that calculates a program year's assessments. A part that is left out stays as it was, if the process is the same.",
  })
  async setPolicy(
    @Ctx() context: Context,
    @Args(() => PolicyInput) change: PolicyInput,
    @NoteArg({ nullable: true }) cause: Cause,
  ): Promise<Policy> {
    await setPolicy(context, change, cause);
    return context.em.findOneOrFail(Policy, { programYear: change.programYear });
  }

  @Authorized('ministry', 'integration')
  @Mutation(() => Boolean, {
    description:
      'Ministry or integration: publish a message. True says it is stored, not that it was taken.',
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

  @Authorized(...OVERSEERS)
  @Query(() => PolicyReleaseConnection, {
    description: "Ministry or auditor: a year's releases, newest first.",
  })
  policyReleases(
    @Ctx() { em }: Context,
    @Arg('programYear', () => String, { description: 'The year.' }) programYear: string,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<PolicyRelease>> {
    return findPage(em, PolicyRelease, [given({ programYear })], page, {
      key: 'version',
      direction: 'desc',
    });
  }

  @Authorized(...STAFF)
  @Query(() => ModelFileType, {
    nullable: true,
    description: 'Staff: the file of a `Definition`.',
  })
  modelFile(
    @Ctx() { database }: Context,
    @IdArg('id', "The definition's `fileId`.") id: number,
  ): Promise<Resource | undefined> {
    return findResource(database, id);
  }

  @Authorized(...OVERSEERS)
  @Query(() => JsonObjectScalar, {
    description: "Ministry or auditor: a form's file as the JSON Schema that its tasks would have.",
  })
  formSchema(
    @Arg('resource', () => ResourceInput, { description: 'The file; it is not stored.' })
    resource: ResourceInput,
  ): JsonObject {
    checkResources([resource]);
    return usableSchemaOf(resource);
  }

  @Authorized('ministry')
  @Mutation(() => PolicyType, {
    description: 'Ministry: makes a new release with the files and schemas of an earlier one.',
  })
  async restorePolicy(
    @Ctx() context: Context,
    @Arg('programYear', () => String, { description: 'The year.' }) programYear: string,
    @Arg('version', () => Int, { description: 'The earlier release.' }) version: number,
    @NoteArg() cause: Cause,
    @AlsoChangesArg() alsoChanges: string[] | null | undefined,
  ): Promise<Policy> {
    await restorePolicy(context, { programYear, version }, alsoChanges ?? [], cause);
    return context.em.findOneOrFail(Policy, { programYear });
  }
}
