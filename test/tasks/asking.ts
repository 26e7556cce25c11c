import { underGrant } from '../policies/grants.js';
import { eventually } from '../support/eventually.js';
import { scriptTask, straight, userTask, type Part } from '../support/models.js';
import type { System } from '../support/stages.js';

export const incomeForm = {
  name: 'income.form.json',
  xml: JSON.stringify({
    type: 'object',
    properties: { income: { type: 'integer', minimum: 0 } },
    required: ['income'],
    additionalProperties: true,
  }),
};

export const askIncome = (groups?: string, options = {}) =>
  userTask('ask', { groups, formId: 'income', inputs: { hint: '=data.hint' }, ...options });
export const award = scriptTask('award', '={totalCents: income}', 'result');
export const asking = (...steps: Part[]) => straight('grant', ...steps, award);

export const TASK = `id name audience status assignee overdue form variables answer answeredBy actions`;

/** Deploys the process `grant` with the form `income`, and gives the steps that tests of tasks take. */
export async function underTasks(system: System, ...files: { name: string; xml: string }[]) {
  const steps = await underGrant(system, incomeForm, ...files);
  const inbox = async (by = system.ministry, filter = '') =>
    (await by.request(`{ tasks(first: 50 ${filter}) { nodes { ${TASK} } } }`)).tasks.nodes;
  const tasksOf = async (id: string, by = system.ministry) =>
    (await by.request(`{ application(id: ${id}) { tasks { ${TASK} } } }`)).application.tasks;
  return {
    ...system,
    ...steps,
    inbox,
    tasksOf,
    /** Applies, and waits for the application's first task. */
    async asked(data = {}, by = system.student) {
      const application = await steps.apply({ hint: 'Line 15000', ...data }, by);
      const task = await eventually(async () => (await tasksOf(application.id))[0]);
      return { application, task };
    },
    complete: async ({ id }: { id: string }, variables?: object, by = system.ministry) =>
      (
        await by.request(
          `mutation ($variables: JSONObject) { completeTask(id: ${id}, variables: $variables) { ${TASK} } }`,
          { variables },
        )
      ).completeTask,
  };
}
