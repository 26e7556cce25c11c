import { LRUCache } from 'lru-cache';
import { Refusal } from '../../errors/errors.js';
import { ModelError } from '../../models/dmn/model-error.js';
import { loadForm, type Form } from '../../models/forms/load-form.js';
import type { CamundaConnection } from './connection.js';
import { isStandIn } from './deployed-files.js';
import type { CamundaLibrary } from './library.js';
import { readModelElements, type ModelElements } from './model-elements.js';
import type { FormItem, UserTaskItem } from './protocol.js';

const MAX_REMEMBERED = 1_000;

/** Caches the models and forms that Camunda's keys stand for. What a key stands for never changes. */
export class Definitions {
  private readonly elements = new LRUCache<string, ModelElements>({
    max: MAX_REMEMBERED,
    ignoreFetchAbort: true,
    fetchMethod: async (key) => readModelElements(await this.xmlOf(key)),
  });
  private readonly forms = new LRUCache<string, Form, string>({
    max: MAX_REMEMBERED,
    ignoreFetchAbort: true,
    fetchMethod: (_formKey, _stale, { context: taskKey }) => this.readForm(taskKey),
  });

  constructor(
    private readonly connection: CamundaConnection,
    private readonly library: CamundaLibrary,
  ) {}

  xmlOf(definitionKey: string): Promise<string> {
    return this.connection.read(`process-definitions/${encodeURIComponent(definitionKey)}/xml`);
  }

  elementsOf(definitionKey: string): Promise<ModelElements> {
    return this.elements.forceFetch(definitionKey);
  }

  /** Rejects with a ModelError for a form that cannot be read. */
  async formOf(task: UserTaskItem): Promise<Form | undefined> {
    const { userTasks } = await this.elementsOf(task.processDefinitionKey);
    const xml = userTasks.get(task.elementId)?.embeddedForm;
    if (xml !== undefined) return loadForm({ name: task.elementId, xml });
    if (!(Number(task.formKey) > 0)) return undefined;
    return this.forms.forceFetch(String(task.formKey), { context: task.userTaskKey });
  }

  /** Camunda shows a form only by way of a task that has it. */
  private async readForm(taskKey: string): Promise<Form> {
    const reply = await this.connection.read(`user-tasks/${taskKey}/form`);
    if (reply === '') throw new Refusal('NOT_FOUND', 'Camunda does not show the form yet.');
    const { formId, version, schema } = JSON.parse(reply) as FormItem;
    const known = await this.library.find('form', formId, version);
    const form = known && (await this.library.resources.load(known.resourceId)).form;
    if (form) return form;
    const xml = typeof schema === 'string' ? schema : JSON.stringify(schema);
    if (!isStandIn(xml)) return loadForm({ name: formId, xml });
    const cause = `the service lacks the schema of version ${version}. Deploy it again, and retry afresh`;
    throw new ModelError(formId, undefined, cause);
  }
}
