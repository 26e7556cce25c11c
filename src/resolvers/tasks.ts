import { Arg, Args, Ctx, FieldResolver, Int, Query, Resolver, Root } from 'type-graphql';
import { claimTask } from '../applications/actions/claim-task.js';
import { completeTask } from '../applications/actions/complete-task.js';
import { releaseTask } from '../applications/actions/release-task.js';
import { TASK_ACTIONS } from '../applications/catalog.js';
import { dossierOfApplication } from '../applications/reads/dossier.js';
import { applicationById } from '../applications/reads/lookups.js';
import type { Page } from '../applications/reads/pages.js';
import {
  contentOfTask,
  countTasks,
  findTasks,
  taskById,
  type TaskCriteria,
} from '../applications/tasks/read-tasks.js';
import { canSeeTask } from '../applications/tasks/task-access.js';
import type { Actor } from '../auth/caller.js';
import { AnswerKind } from '../entities/answer-read.js';
import type { Application } from '../entities/application.js';
import type { Task } from '../entities/task.js';
import { TaskAction } from '../schema/actions.js';
import { ApplicationType } from '../schema/application.js';
import { PageArgs } from '../schema/connections.js';
import { JsonObjectScalar } from '../schema/scalars.js';
import { TaskConnection, TaskFilterArgs, TaskStatus, TaskType } from '../schema/task.js';
import type { JsonObject } from '../values/json.js';
import { ActionMutation, take } from './action-mutation.js';
import { IdArg, parseOptionalId } from './arguments.js';
import { load, type Context } from './context.js';
import { openActions } from './open-actions.js';
import { RecordsRead } from './records-read.js';
import { forMinistry, Viewer } from './viewer.js';

function criteriaOf(filter: TaskFilterArgs): TaskCriteria {
  return { ...filter, applicationId: parseOptionalId('applicationId', filter.applicationId) };
}

@Resolver(() => TaskType)
export class TaskResolver {
  @Query(() => TaskConnection, {
    description: 'The open tasks that the caller may complete: by priority, then oldest first.',
  })
  tasks(
    @Ctx() { em, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Args(() => TaskFilterArgs) filter: TaskFilterArgs,
  ): Promise<Page<Task>> {
    return findTasks(em, caller, criteriaOf(filter), page);
  }

  @Query(() => Int, { description: 'How many `tasks` would list.' })
  taskCount(
    @Ctx() context: Context,
    @Args(() => TaskFilterArgs) filter: TaskFilterArgs,
  ): Promise<number> {
    return context.readPage(() => countTasks(context.em, context.caller, criteriaOf(filter)));
  }

  @Query(() => TaskType, {
    nullable: true,
    description: "Open or closed. Null if it is unknown or someone else's.",
  })
  async task(
    @Ctx() { read, caller }: Context,
    @IdArg('id', 'The task.') id: number,
  ): Promise<Task | null> {
    const task = await read.load(taskById, id);
    const application = task && (await read.load(applicationById, task.applicationId));
    return task && canSeeTask(caller, { ...task, signIns: application?.signIns }) ? task : null;
  }

  @ActionMutation(completeTask, () => TaskType)
  async completeTask(
    @Ctx() context: Context,
    @IdArg('id', 'The task.') id: number,
    @Arg('variables', () => JsonObjectScalar, {
      nullable: true,
      description: 'Must meet its form. With no form, only the ministry may send any.',
    })
    variables?: JsonObject | null,
  ): Promise<Task> {
    await take(context, completeTask, {
      id,
      input: { variables: variables ?? {}, engine: context.engine },
    });
    return load(context, taskById, id);
  }

  @ActionMutation(claimTask, () => TaskType)
  async claimTask(@Ctx() context: Context, @IdArg('id', 'The task.') id: number): Promise<Task> {
    await take(context, claimTask, { id });
    return load(context, taskById, id);
  }

  @ActionMutation(releaseTask, () => TaskType)
  async releaseTask(@Ctx() context: Context, @IdArg('id', 'The task.') id: number): Promise<Task> {
    await take(context, releaseTask, { id });
    return load(context, taskById, id);
  }

  @FieldResolver(() => ApplicationType, { description: 'The application that waits for it.' })
  application(@Root() task: Task, @Ctx() context: Context): Promise<Application> {
    return load(context, applicationById, task.applicationId);
  }

  @FieldResolver(() => TaskStatus, { description: 'Where it stands.' })
  status(@Root() { closedOn, answeredBy }: Task): TaskStatus {
    if (closedOn === null) return TaskStatus.OPEN;
    return answeredBy === null ? TaskStatus.WITHDRAWN : TaskStatus.ANSWERED;
  }

  @FieldResolver(() => Boolean, { description: 'Whether it is open and past its due date.' })
  overdue(@Root() { closedOn, dueOn }: Task): boolean {
    return closedOn === null && dueOn !== null && dueOn.getTime() < Date.now();
  }

  @FieldResolver(() => Boolean, {
    description: "Whether it was given an earlier task's answer, so that nobody was asked.",
  })
  isReused(@Root() { reusedTaskId }: Task): boolean {
    return reusedTaskId !== null;
  }

  @FieldResolver(() => JsonObjectScalar, {
    nullable: true,
    description: 'The JSON Schema of its answer.',
  })
  async form(@Root() { id }: Task, @Ctx() context: Context): Promise<JsonObject | null> {
    return (await load(context, contentOfTask, id)).form;
  }

  @FieldResolver(() => JsonObjectScalar, {
    description: 'The values of its input mappings. It shows no other variable of the workflow.',
  })
  @RecordsRead(AnswerKind.TASK)
  async variables(@Root() { id }: Task, @Ctx() context: Context): Promise<JsonObject> {
    return (await load(context, contentOfTask, id)).variables;
  }

  @FieldResolver(() => JsonObjectScalar, { nullable: true, description: 'What was answered.' })
  @RecordsRead(AnswerKind.TASK)
  async answer(@Root() { id }: Task, @Ctx() context: Context): Promise<JsonObject | null> {
    return (await load(context, contentOfTask, id)).answer;
  }

  @FieldResolver(() => String, { nullable: true, description: 'Ministry: its id in the model.' })
  elementId(@Root() task: Task, @Viewer() viewer: Actor): string | null {
    return forMinistry(viewer, task.elementId);
  }

  @FieldResolver(() => [String], {
    nullable: true,
    description: 'Ministry: the groups that the model names.',
  })
  candidateGroups(@Root() task: Task, @Viewer() viewer: Actor): string[] | null {
    return forMinistry(viewer, task.candidateGroups);
  }

  @FieldResolver(() => [TaskAction], { description: 'What the caller may do to it now.' })
  async actions(@Root() task: Task, @Ctx() context: Context): Promise<string[]> {
    return openActions(
      context,
      TASK_ACTIONS,
      await load(context, dossierOfApplication, task.applicationId),
      task,
    );
  }
}
