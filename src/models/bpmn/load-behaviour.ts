import { parseTimer } from '../feel/timers.js';
import { checked, constantText, feel, isFeel, textOrFeel } from './load-expression.js';
import { loadUserTask } from './load-user-task.js';
import type { Behaviour, FlowNode, JobBehaviour, LoopBehaviour, Trigger } from './model.js';
import { tagOf, type XmlNode } from './xml-node.js';

const PASS: Behaviour = { kind: 'pass' };
const TIMERS = [
  ['date', 'timeDate'],
  ['duration', 'timeDuration'],
  ['cycle', 'timeCycle'],
] as const;

/** What a task or a gateway does. Static job types are added to `jobTypes`. */
export function loadBehaviour(node: XmlNode, jobTypes: Set<string>): Behaviour {
  switch (node.type) {
    case 'bpmn:Task':
    case 'bpmn:ManualTask':
      return PASS;
    case 'bpmn:SendTask':
    case 'bpmn:ServiceTask':
      node.ignore('messageRef');
      return loadJob(node, jobTypes);
    case 'bpmn:UserTask':
      return loadUserTask(node, loadHeaders(node));
    case 'bpmn:ReceiveTask':
      return { kind: 'catch', trigger: loadMessage(node) };
    case 'bpmn:ScriptTask': {
      const script = node.extension('zeebe:Script');
      if (!script) return loadJob(node, jobTypes);
      const expression = feel(script, script.required('expression'), 'the script');
      return { kind: 'script', expression, resultVariable: script.required('resultVariable') };
    }
    case 'bpmn:BusinessRuleTask': {
      const called = node.extension('zeebe:CalledDecision');
      if (!called) return loadJob(node, jobTypes);
      requireLatest(called);
      const decisionId = textOrFeel(called, called.required('decisionId'), 'the decision id');
      return { kind: 'decision', decisionId, resultVariable: called.required('resultVariable') };
    }
    case 'bpmn:CallActivity': {
      const called = node.requiredExtension('zeebe:CalledElement');
      requireLatest(called);
      return {
        kind: 'call',
        processId: textOrFeel(called, called.required('processId'), 'the process id'),
        passesAll: called.flag('propagateAllParentVariables', true),
        returnsAll: called.flag('propagateAllChildVariables', true),
      };
    }
    case 'bpmn:ExclusiveGateway':
      return { kind: 'exclusive', defaultFlowId: node.referenceId('default') };
    case 'bpmn:InclusiveGateway':
      return { kind: 'inclusive', defaultFlowId: node.referenceId('default') };
    case 'bpmn:ParallelGateway':
      return { kind: 'parallel' };
    case 'bpmn:EventBasedGateway':
      return { kind: 'event-gateway' };
    default:
      return node.refuse(`${tagOf(node.type)} is not supported`);
  }
}

export function loadEvent(
  node: XmlNode,
  definition: XmlNode | undefined,
  jobTypes: Set<string>,
): Behaviour {
  const name = (type: string): string => type.replace(/^bpmn:|Event(Definition)?$/g, '');
  switch (`${definition ? name(definition.type) : 'None'} ${name(node.type)}`) {
    case 'None Start':
    case 'Message Start':
    case 'None End':
    case 'None IntermediateThrow':
    case 'Link IntermediateThrow':
    case 'Link IntermediateCatch':
      return PASS;
    case 'Terminate End':
      return { kind: 'terminate' };
    case 'Message End':
    case 'Message IntermediateThrow':
      definition?.ignore('messageRef');
      return loadJob(node, jobTypes);
    case 'Error End': {
      const error = definition?.part('errorRef') ?? node.refuse('the event names no error');
      return {
        kind: 'throw-error',
        code: textOrFeel(node, error.required('errorCode'), 'the error code'),
      };
    }
  }
  if (!definition) return node.refuse(`${tagOf(node.type)} has no event definition`);
  const boundary = node.type === 'bpmn:BoundaryEvent';
  const interrupting = node.flag('cancelActivity', true);
  let trigger: Trigger | undefined;
  if (boundary || node.type === 'bpmn:IntermediateCatchEvent') {
    if (definition.type === 'bpmn:MessageEventDefinition') trigger = loadMessage(definition);
    if (definition.type === 'bpmn:TimerEventDefinition')
      trigger = loadTimer(definition, !interrupting);
  }
  if (boundary && definition.type === 'bpmn:ErrorEventDefinition') {
    if (!interrupting) node.refuse('an error boundary event must be interrupting');
    const code = definition.part('errorRef')?.text('errorCode');
    if (code && isFeel(code)) node.refuse('the code of a caught error cannot be an expression');
    trigger = { kind: 'error', code };
  }
  if (!trigger)
    return node.refuse(`${tagOf(definition.type)} is not supported on ${tagOf(node.type)}`);
  return boundary ? { kind: 'boundary', trigger, interrupting } : { kind: 'catch', trigger };
}

export function loadStartMessage(definition: XmlNode): string {
  const message = definition.part('messageRef') ?? definition.refuse('the event names no message');
  // A start event has no instance to correlate with, so its message's key plays no part.
  message.extension('zeebe:Subscription')?.ignore('correlationKey');
  return constantText(message, message.required('name'), 'the name of a start message');
}

export function loadLoop(node: XmlNode, inner: FlowNode): LoopBehaviour {
  if (node.type !== 'bpmn:MultiInstanceLoopCharacteristics') {
    node.refuse(`${tagOf(node.type)} is not supported`);
  }
  const loop = node.requiredExtension('zeebe:LoopCharacteristics');
  const inputElement = loop.text('inputElement');
  const condition = node.part('completionCondition')?.text('body');
  let output: LoopBehaviour['output'];
  if (loop.text('outputCollection') ?? loop.text('outputElement')) {
    const source = loop.required('outputElement');
    // Zeebe gives each instance its own copy of the variable that a plain output element names.
    const name = /^\s*=\s*([\p{L}_][\p{L}\d_]*)[\p{L}\d_.]*\s*$/u.exec(source)?.[1];
    output = {
      collection: loop.required('outputCollection'),
      element: feel(loop, source, 'the output element'),
      local: name,
    };
  }
  return {
    kind: 'multi-instance',
    inner,
    sequential: node.flag('isSequential'),
    collection: feel(loop, loop.required('inputCollection'), 'the input collection'),
    inputElement,
    output,
    completionCondition: condition ? feel(node, condition, 'the completion condition') : undefined,
  };
}

function loadJob(node: XmlNode, jobTypes: Set<string>): JobBehaviour {
  const definition = node.requiredExtension('zeebe:TaskDefinition');
  const type = definition.required('type');
  if (!isFeel(type)) jobTypes.add(type);
  const retries = definition.text('retries');
  if (retries && !isFeel(retries) && !/^\s*\d{1,9}\s*$/.test(retries)) {
    node.refuse(`retries must be a whole number, not "${retries}"`);
  }
  return {
    kind: 'job',
    type: textOrFeel(node, type, 'the job type'),
    retries: retries ? textOrFeel(node, retries, 'the retries') : undefined,
    headers: loadHeaders(node),
  };
}

function loadHeaders(node: XmlNode): Record<string, string> {
  const headers = new Map<string, string>();
  for (const header of node.extension('zeebe:TaskHeaders')?.parts('values') ?? []) {
    const [key, value] = [header.text('key'), header.text('value')];
    // A connector's template leaves a header empty for each field that was not filled in.
    if (key === undefined || value === undefined) continue;
    if (headers.has(key)) node.refuse(`the header "${key}" appears twice`);
    headers.set(key, value);
  }
  return Object.fromEntries(headers);
}

function loadMessage(node: XmlNode): Trigger {
  const message = node.part('messageRef') ?? node.refuse('the element names no message');
  const key = message.requiredExtension('zeebe:Subscription').required('correlationKey');
  return {
    kind: 'message',
    name: textOrFeel(node, message.required('name'), 'the message name'),
    correlationKey: feel(node, key, 'the correlation key'),
  };
}

function loadTimer(definition: XmlNode, mayRepeat: boolean): Trigger {
  const [trigger, second] = TIMERS.flatMap(([timer, property]): Trigger[] => {
    const source = definition.part(property)?.text('body')?.trim();
    if (source === undefined) return [];
    if (timer === 'cycle' && !mayRepeat) {
      definition.refuse('only a non-interrupting boundary timer can have a cycle');
    }
    if (!isFeel(source)) checked(definition, 'the timer', () => parseTimer(timer, source, 0));
    return [{ kind: 'timer', timer, value: textOrFeel(definition, source, 'the timer') }];
  });
  if (!trigger || second) definition.refuse('a timer needs exactly one date, duration or cycle');
  return trigger;
}

function requireLatest(called: XmlNode): void {
  const binding = called.text('bindingType');
  if (binding && binding !== 'latest') {
    called.refuse(`the binding "${binding}" is not supported: use "latest"`);
  }
}
