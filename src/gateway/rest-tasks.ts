import type { Router } from 'express';
import { z } from 'zod';
import { DEFAULT_TENANT, type FormItem, type UserTaskItem } from '../engine/camunda/protocol.js';
import { parseKey } from '../engine/embedded/keys.js';
import { readResource } from '../engine/resources.js';
import { invalid, Refusal } from '../errors/errors.js';
import { MAX_NAME_LENGTH } from '../models/bpmn/limits.js';
import type { TaskDetails } from '../models/bpmn/protocol.js';
import type { Backend } from './backend.js';
import { parseVariables } from './requests.js';
import { variablesOf } from './rest-items.js';
import { answering, keyedRouter, orElse, variables, withBody } from './rest-requests.js';
import { findItem, searching } from './rest-search.js';
import { USER_TASKS, VARIABLES } from './searchables.js';

const MAX_CANDIDATES = 100;

const name = z.string().min(1).max(MAX_NAME_LENGTH);
const candidates = z.array(name).max(MAX_CANDIDATES).nullish();
const date = z.union([z.literal(''), z.iso.datetime({ offset: true })]).nullish();
/** Null leaves an attribute as it is, and an empty text or list clears it. */
const CHANGES = z.object({
  dueDate: date,
  followUpDate: date,
  candidateUsers: candidates,
  candidateGroups: candidates,
  priority: z.int().min(0).max(100).nullish(),
});

/** Serves the tasks of instances started through the gateway. Those of assessments are in the GraphQL API. */
export function taskRoutes({ runtime: { database, catalog }, commands }: Backend): Router {
  const find = (key: string): Promise<UserTaskItem> => findItem(database, USER_TASKS, key);

  async function readForm(key: string): Promise<FormItem | undefined> {
    const { formKey } = await find(key);
    await catalog.refresh();
    const form = catalog.findByKey(Number(formKey));
    if (!form) return undefined;
    const { xml: schema } = await readResource(database, form.resourceId);
    const { id: formId, version } = form;
    return { formKey: String(form.key), formId, version, schema, tenantId: DEFAULT_TENANT };
  }

  return (
    keyedRouter()
      .post(
        '/user-tasks/search',
        searching(database, () => USER_TASKS),
      )
      .get(
        '/user-tasks/:key',
        answering(({ key }) => find(key)),
      )
      .get(
        '/user-tasks/:key/form',
        answering(({ key }) => readForm(key)),
      )
      .post(
        '/user-tasks/:key/variables/search',
        searching(database, async (key) => {
          const { instanceId, localId } = parseKey((await find(key)).elementInstanceKey);
          return {
            ...VARIABLES,
            itemsOf: (instance) => variablesOf(instance, localId),
            scan: { ids: [instanceId] },
          };
        }),
      )
      .post(
        '/user-tasks/:key/completion',
        withBody({ variables }, (body, { key, call }) =>
          commands.by(call.actor).completeTask(key, parseVariables(body.variables)),
        ),
      )
      .post(
        '/user-tasks/:key/assignment',
        withBody(
          { assignee: name, allowOverride: orElse(z.boolean(), true) },
          ({ assignee, allowOverride }, { key, call }) =>
            commands.by(call.actor).updateTask(key, (task) => {
              if (allowOverride || (task.assignee ?? assignee) === assignee) return { assignee };
              throw new Refusal('INVALID_STATE', `The user task ${key} has already been assigned.`);
            }),
        ),
      )
      .delete(
        '/user-tasks/:key/assignee',
        answering(({ key, call }) =>
          commands.by(call.actor).updateTask(key, () => ({ assignee: undefined })),
        ),
      )
      // The SDK's older REST client uses the second path, and sends the changes without `changeset`.
      .patch(
        ['/user-tasks/:key', '/user-tasks/:key/update'],
        withBody({ changeset: CHANGES.nullish(), ...CHANGES.shape }, (body, { key, call }) => {
          const changes = changesIn(body.changeset ?? body);
          return commands.by(call.actor).updateTask(key, () => changes);
        }),
      )
  );
}

function changesIn(given: z.output<typeof CHANGES>): Partial<TaskDetails> {
  const { dueDate, followUpDate, candidateUsers, candidateGroups, priority } = given;
  const timeOf = (text: string): number | undefined => (text ? Date.parse(text) : undefined);
  const changes = {
    ...(typeof dueDate === 'string' && { dueAt: timeOf(dueDate) }),
    ...(typeof followUpDate === 'string' && { followUpAt: timeOf(followUpDate) }),
    ...(candidateUsers && { candidateUsers }),
    ...(candidateGroups && { candidateGroups }),
    ...(typeof priority === 'number' && { priority }),
  };
  if (Object.keys(changes).length > 0) return changes;
  throw invalid(`The changeset needs one of ${Object.keys(CHANGES.shape).join(', ')}.`);
}
