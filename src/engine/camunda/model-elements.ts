import { Parser } from 'saxen';
import { FeelSyntaxError } from '../../models/feel/errors.js';
import { parseExpression } from '../../models/feel/parse.js';

const EMBEDDED_FORM = 'camunda-forms:bpmn:';

export interface UserTaskElement {
  name: string;
  isForJobWorker: boolean;
  /** The variables that its input mappings write. */
  inputNames: string[];
  /** Its candidate groups, if they are the same in every run. */
  fixedGroups?: string[] | undefined;
  /** The text of its form, if that is in the same file. */
  embeddedForm?: string | undefined;
}

/** What Camunda's searches do not say of a BPMN file's elements, by their ids. */
export interface ModelElements {
  userTasks: Map<string, UserTaskElement>;
  /** The intermediate events that wait for a time. */
  timers: Set<string>;
}

/** Reads the XML without compiling it, so it works for a model that only Camunda can run. */
export function readModelElements(xml: string): ModelElements {
  const elements: ModelElements = { userTasks: new Map(), timers: new Set() };
  const open: { tag: string; id: string }[] = [];
  const around = (tag: string): string => open.findLast((each) => each.tag === tag)?.id ?? '';
  const forms = new Map<string, string>();
  const formIds = new Map<UserTaskElement, string>();
  const correctable: UserTaskElement[] = [];
  const decoded = (text: string, decode: unknown): string =>
    (decode as (text: string) => string)(text);
  const addText = (text: string): void => {
    const id = around('userTaskForm');
    if (id) forms.set(id, (forms.get(id) ?? '') + text);
  };

  new Parser({ proxy: true })
    .on('openTag', ({ name, attrs }, decode) => {
      const read = (attribute: string): string => decoded(attrs[attribute] ?? '', decode).trim();
      const tag = name.slice(name.indexOf(':') + 1);
      const id = read('id');
      const task = elements.userTasks.get(around('userTask'));
      if (tag === 'userTask' && !task) {
        const name = read('name') || id;
        elements.userTasks.set(id, { name, isForJobWorker: true, inputNames: [] });
      }
      // Inside BPMN's element, Zeebe's own of the same name marks a Camunda user task.
      if (task && tag === 'userTask') task.isForJobWorker = false;
      if (task && tag === 'input') task.inputNames.push(read('target').split('.')[0] ?? '');
      if (task && tag === 'assignmentDefinition')
        task.fixedGroups = fixedNamesIn(read('candidateGroups'));
      if (task && tag === 'taskListener' && /^creat/.test(read('eventType')))
        correctable.push(task);
      const reference = read('externalReference') || read('formKey');
      if (task && tag === 'formDefinition' && reference.startsWith(EMBEDDED_FORM)) {
        formIds.set(task, reference.slice(EMBEDDED_FORM.length));
      }
      if (tag === 'timerEventDefinition' && open.at(-1)?.tag === 'intermediateCatchEvent') {
        elements.timers.add(around('intermediateCatchEvent'));
      }
      open.push({ tag, id });
    })
    .on('closeTag', () => open.pop())
    .on('text', (text, decode) => addText(decoded(text, decode)))
    .on('cdata', addText)
    .parse(xml);
  for (const [task, id] of formIds) task.embeddedForm = forms.get(id) ?? '';
  // A listener may give the task other groups as it is created.
  for (const task of correctable) task.fixedGroups = undefined;
  return elements;
}

/**
 * Reads names that are separated by commas, or a FEEL expression of string literals. Returns
 * undefined for anything else.
 */
function fixedNamesIn(source: string): string[] | undefined {
  if (source === '') return undefined;
  if (!source.startsWith('=')) return source.split(',').flatMap((name) => name.trim() || []);
  try {
    const syntax = parseExpression(source.slice(1));
    const items = syntax.kind === 'list' ? syntax.items : [syntax];
    const names = items.map((item) => (item.kind === 'literal' ? item.value : null));
    return names.every((name) => typeof name === 'string') ? names : undefined;
  } catch (error) {
    if (error instanceof FeelSyntaxError) return undefined;
    throw error;
  }
}
