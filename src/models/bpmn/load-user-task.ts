import { parseTimer } from '../feel/timers.js';
import { loadForm } from '../forms/load-form.js';
import { checked, isFeel, loadReference, textOrFeel } from './load-expression.js';
import type { Expression, UserTaskBehaviour } from './model.js';
import type { XmlNode } from './xml-node.js';

const EMBEDDED_FORM = 'camunda-forms:bpmn:';

export function loadUserTask(node: XmlNode, headers: Record<string, string>): UserTaskBehaviour {
  const assignment = node.extension('zeebe:AssignmentDefinition');
  const schedule = node.extension('zeebe:TaskSchedule');
  const attribute = (
    part: XmlNode | undefined,
    name: string,
    label: string,
  ): Expression | undefined => {
    const source = part?.text(name);
    return source === undefined ? undefined : textOrFeel(node, source, label);
  };
  const date = (name: string, label: string): Expression | undefined => {
    const source = schedule?.text(name);
    if (source && !isFeel(source)) checked(node, label, () => parseTimer('date', source, 0));
    return attribute(schedule, name, label);
  };
  const priority = node.extension('zeebe:PriorityDefinition');
  const given = priority?.text('priority');
  if (given && !isFeel(given) && !/^\s*(\d\d?|100)\s*$/.test(given)) {
    node.refuse(`the priority must be a whole number from 0 to 100, not "${given}"`);
  }
  return {
    kind: 'user-task',
    name: node.text('name') ?? node.id,
    isForJobWorker: !node.extension('zeebe:UserTask'),
    headers,
    assignee: attribute(assignment, 'assignee', 'the assignee'),
    candidateGroups: attribute(assignment, 'candidateGroups', 'the candidate groups'),
    candidateUsers: attribute(assignment, 'candidateUsers', 'the candidate users'),
    dueDate: date('dueDate', 'the due date'),
    followUpDate: date('followUpDate', 'the follow-up date'),
    priority: attribute(priority, 'priority', 'the priority'),
    ...loadFormDefinition(node),
  };
}

function loadFormDefinition(
  node: XmlNode,
): Pick<UserTaskBehaviour, 'form' | 'embeddedForm' | 'externalForm'> {
  const definition = node.extension('zeebe:FormDefinition');
  if (!definition) return {};
  definition.ignore('bindingType', 'versionTag');
  const reference = definition.text('externalReference') ?? definition.text('formKey');
  if (definition.text('formId')) return { form: loadReference(definition, 'form') };
  if (!reference) return {};
  const externalForm = textOrFeel(node, reference, 'the form reference');
  if (!reference.startsWith(EMBEDDED_FORM)) return { externalForm };
  const id = reference.slice(EMBEDDED_FORM.length);
  const xml = node.file.embeddedForms.get(id) ?? node.refuse(`the file has no form "${id}"`);
  return { externalForm, embeddedForm: loadForm({ name: node.file.name, xml }) };
}
