import { loadBehaviour, loadEvent, loadLoop, loadStartMessage } from './load-behaviour.js';
import { feel, loadMappings } from './load-expression.js';
import { flowNode, type Behaviour, type Flow, type FlowNode, type ProcessModel } from './model.js';
import type { XmlNode } from './xml-node.js';

/** Drawn for the reader. Zeebe does not run them either. */
const DATA = /^bpmn:(DataObject|DataObjectReference|DataStoreReference)$/;
const ACTIVITY = /(Task|:SubProcess|:CallActivity)$/;

type Found = Pick<ProcessModel, 'elements'> & { jobTypes: Set<string> };

interface Loaded {
  xml: XmlNode;
  node: FlowNode;
  /** The event definition. */
  definition: XmlNode | undefined;
}

export function loadProcess(xml: XmlNode): ProcessModel {
  const found: Found = { elements: new Map(), jobTypes: new Set() };
  const startsByMessage = new Map<string, FlowNode>();
  let noneStart: FlowNode | undefined;
  for (const form of xml.extensionsOf('zeebe:UserTaskForm')) {
    xml.file.embeddedForms.set(form.id, form.required('body'));
  }
  const members = loadContainer(xml, found);
  for (const { xml: start, node, definition } of members.filter(isStart)) {
    if (definition) {
      const name = loadStartMessage(definition);
      if (startsByMessage.has(name)) start.refuse(`a second start event for the message "${name}"`);
      startsByMessage.set(name, node);
    } else {
      if (noneStart) start.refuse('a process can have only one start event without a trigger');
      noneStart = node;
    }
  }
  if (!noneStart && startsByMessage.size === 0) xml.refuse('the process has no start event');
  for (const member of members) member.xml.refuseUnread();
  xml.refuseUnread();
  return {
    id: xml.id,
    name: xml.text('name'),
    jobTypes: [...found.jobTypes],
    messageStarts: [...startsByMessage.keys()],
    hasNoneStart: noneStart !== undefined,
    root: flowNode(xml.id, { kind: 'process' }),
    noneStart,
    startsByMessage,
    elements: found.elements,
  };
}

function isStart({ xml }: Loaded): boolean {
  return xml.type === 'bpmn:StartEvent';
}

function isLink({ definition }: Loaded): boolean {
  return definition?.type === 'bpmn:LinkEventDefinition';
}

function loadContainer(container: XmlNode, found: Found): Loaded[] {
  const members = new Map<string | undefined, Loaded>();
  const flows: XmlNode[] = [];
  for (const xml of container.members('flowElements')) {
    if (xml.type === 'bpmn:SequenceFlow') flows.push(xml);
    else if (!DATA.test(xml.type)) members.set(xml.id, loadElement(xml, found));
  }
  const memberAt = (xml: XmlNode, reference: string): Loaded =>
    members.get(xml.referenceId(reference)) ??
    xml.refuse(`${reference} is not an element of "${container.id}"`);

  for (const flow of flows)
    loadFlow(flow, memberAt(flow, 'sourceRef'), memberAt(flow, 'targetRef'));
  const loaded = [...members.values()];
  connectLinks(loaded.filter(isLink));
  const caught = new Set<string>();
  for (const member of loaded) {
    if (member.node.behaviour.kind === 'boundary')
      attach(member, memberAt(member.xml, 'attachedToRef'), caught);
    checkGateway(member);
  }
  return loaded;
}

function loadElement(xml: XmlNode, found: Found): Loaded {
  const [definition, second] = xml.parts('eventDefinitions');
  if (second) xml.refuse('an event can have only one event definition');
  let behaviour: Behaviour;
  if (xml.type === 'bpmn:SubProcess') behaviour = loadSubProcess(xml, found);
  else if (xml.type.endsWith('Event')) behaviour = loadEvent(xml, definition, found.jobTypes);
  else behaviour = loadBehaviour(xml, found.jobTypes);

  let node = flowNode(xml.id, behaviour);
  const mappings = xml.type.endsWith('Gateway') ? undefined : xml.extension('zeebe:IoMapping');
  if (mappings) {
    node.inputs = loadMappings(mappings.parts('inputParameters'), 'input');
    node.outputs = loadMappings(mappings.parts('outputParameters'), 'output');
    const triggered = /:(Start|Boundary|IntermediateCatch)Event$/.test(xml.type);
    if (triggered && node.inputs.length > 0)
      xml.refuse('a catching event cannot have input mappings');
    if (behaviour.kind === 'throw-error' && node.outputs.length > 0) {
      xml.refuse('an error end event cannot have output mappings');
    }
  }
  const loop = xml.part('loopCharacteristics');
  if (loop) node = flowNode(xml.id, loadLoop(loop, node));
  found.elements.set(node.id, node);
  return { xml, node, definition };
}

function loadSubProcess(xml: XmlNode, found: Found): Behaviour {
  if (xml.flag('triggeredByEvent')) xml.refuse('an event sub-process is not supported');
  const members = loadContainer(xml, found);
  const [start, second] = members.filter(isStart);
  if (!start || second || start.definition) {
    xml.refuse('a sub-process needs exactly one start event, without a trigger');
  }
  for (const member of members) member.xml.refuseUnread();
  return { kind: 'sub-process', start: start.node };
}

function loadFlow(xml: XmlNode, source: Loaded, target: Loaded): void {
  if (source.xml.type === 'bpmn:EndEvent') xml.refuse('a flow cannot leave an end event');
  if (isStart(target) || target.node.behaviour.kind === 'boundary') {
    xml.refuse('a flow cannot enter a start or boundary event');
  }
  const { kind } = source.node.behaviour;
  const text = xml.part('conditionExpression')?.text('body');
  if (text && kind !== 'exclusive' && kind !== 'inclusive') {
    xml.refuse('only a flow out of an exclusive or inclusive gateway can have a condition');
  }
  if (kind === 'event-gateway') {
    if (
      target.node.behaviour.kind !== 'catch' ||
      target.xml.type !== 'bpmn:IntermediateCatchEvent'
    ) {
      xml.refuse('an event-based gateway must lead to message or timer catch events');
    }
  }
  const condition = text ? feel(xml, text, `the condition of "${xml.id}"`) : undefined;
  connect({ id: xml.id, source: source.node, target: target.node, condition });
  xml.refuseUnread();
}

function connect(flow: Flow): void {
  flow.source.outgoing.push(flow);
  flow.target.incoming.push(flow);
}

/** A pair of link events is a flow that is not drawn. */
function connectLinks(links: Loaded[]): void {
  const catches = new Map<string | undefined, FlowNode>();
  for (const { xml, node, definition } of links) {
    definition?.ignore('source', 'target');
    if (xml.type !== 'bpmn:IntermediateCatchEvent') continue;
    const name = definition?.required('name');
    if (catches.has(name)) xml.refuse(`a second catch event for the link "${name}"`);
    catches.set(name, node);
  }
  for (const { xml, node, definition } of links) {
    if (xml.type !== 'bpmn:IntermediateThrowEvent') continue;
    const name = definition?.required('name');
    const target = catches.get(name) ?? xml.refuse(`no event catches the link "${name}"`);
    connect({ id: node.id, source: node, target, condition: undefined });
  }
}

function attach(boundary: Loaded, host: Loaded, caught: Set<string>): void {
  if (!ACTIVITY.test(host.xml.type)) boundary.xml.refuse('a boundary event must be on an activity');
  const { behaviour } = boundary.node;
  if (behaviour.kind === 'boundary' && behaviour.trigger.kind === 'error') {
    const errors = JSON.stringify([host.node.id, behaviour.trigger.code]);
    if (caught.has(errors)) {
      boundary.xml.refuse(`another boundary event of "${host.node.id}" catches the same errors`);
    }
    caught.add(errors);
  }
  boundary.node.host = host.node;
  host.node.boundaries.push(boundary.node);
}

function checkGateway({ xml, node: { behaviour, outgoing } }: Loaded): void {
  if (behaviour.kind === 'event-gateway' && outgoing.length < 2) {
    xml.refuse('an event-based gateway needs at least two outgoing flows');
  }
  if (behaviour.kind !== 'exclusive' && behaviour.kind !== 'inclusive') return;
  const { defaultFlowId } = behaviour;
  if (defaultFlowId !== undefined && !outgoing.some((flow) => flow.id === defaultFlowId)) {
    xml.refuse(`the default flow "${defaultFlowId}" does not leave this gateway`);
  }
  const bare = outgoing.find((flow) => !flow.condition && flow.id !== defaultFlowId);
  if (bare && outgoing.length > 1)
    xml.refuse(`the flow "${bare.id}" needs a condition, or must be the default`);
}
