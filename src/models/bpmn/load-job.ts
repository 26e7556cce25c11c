import { isFeel, textOrFeel } from './load-expression.js';
import type { FlowNode, JobBehaviour } from './model.js';
import type { XmlNode } from './xml-node.js';

/** A job type that is not an expression is added to `jobTypes`. */
export function loadJob(node: XmlNode, jobTypes: Set<string>): JobBehaviour {
  return jobOf(node.requiredExtension('zeebe:TaskDefinition'), loadHeaders(node), jobTypes);
}

export function loadListeners(node: XmlNode, jobTypes: Set<string>): FlowNode['listeners'] {
  const declared = node.extension('zeebe:ExecutionListeners')?.parts('listeners') ?? [];
  if (declared.length === 0) return undefined;
  const listeners: FlowNode['listeners'] = { start: [], end: [] };
  for (const listener of declared) {
    const event = listener.required('eventType');
    if (event !== 'start' && event !== 'end') {
      node.refuse(`an execution listener for "${event}" is not supported`);
    }
    if ((event === 'start' ? /:(Start|Boundary)Event$/ : /Gateway$/).test(node.type)) {
      node.refuse(`this element cannot have an execution listener for "${event}"`);
    }
    const headers = { ...loadHeaders(node), ...headersIn(listener.part('headers')) };
    listeners[event].push(jobOf(listener, headers, jobTypes));
  }
  return listeners;
}

export function loadHeaders(node: XmlNode): Record<string, string> {
  return headersIn(node.extension('zeebe:TaskHeaders'));
}

function jobOf(
  definition: XmlNode,
  headers: Record<string, string>,
  jobTypes: Set<string>,
): JobBehaviour {
  const type = definition.required('type');
  if (!isFeel(type)) jobTypes.add(type);
  const retries = definition.text('retries');
  if (retries && !isFeel(retries) && !/^\s*\d{1,9}\s*$/.test(retries)) {
    definition.refuse(`retries must be a whole number, not "${retries}"`);
  }
  return {
    kind: 'job',
    type: textOrFeel(definition, type, 'the job type'),
    retries: retries ? textOrFeel(definition, retries, 'the retries') : undefined,
    headers,
  };
}

function headersIn(list: XmlNode | undefined): Record<string, string> {
  const headers = new Map<string, string>();
  for (const header of list?.parts('values') ?? []) {
    const [key, value] = [header.text('key'), header.text('value')];
    // A connector's template leaves a header empty for each field that was not filled in.
    if (key === undefined || value === undefined) continue;
    if (headers.has(key)) header.refuse(`the header "${key}" appears twice`);
    headers.set(key, value);
  }
  return Object.fromEntries(headers);
}
