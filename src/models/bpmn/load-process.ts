import { loadBehaviour, loadLoop } from './load-behaviour.js';
import { loadEvent, loadStartName, loadTimer, refuseDefinition, shortName } from './load-event.js';
import { feel, loadMappings } from './load-expression.js';
import { loadListeners } from './load-job.js';
import { flowNode, type Flow, type FlowNode, type ProcessModel } from './model.js';
import type { XmlNode } from './xml-node.js';

/** These elements are only drawn for the reader. Zeebe does not run them either. */
const DATA = /^bpmn:(DataObject|DataObjectReference|DataStoreReference)$/;
const ACTIVITY = /(Task|:SubProcess|:CallActivity)$/;

type Found = Pick<ProcessModel, 'elements'> & { jobTypes: Set<string> };

interface Loaded {
  xml: XmlNode;
  node: FlowNode;
  definition: XmlNode | undefined;
}

export function loadProcess(xml: XmlNode): ProcessModel {
  const found: Found = { elements: new Map(), jobTypes: new Set() };
  for (const form of xml.extensionsOf('zeebe:UserTaskForm')) {
    xml.file.embeddedForms.set(form.id, form.required('body'));
  }
  const members = loadContainer(xml, found);
  if (!members.some(isStart)) xml.refuse('the process has no start event');
  const starts = loadStarts(members.filter(isStart));
  const root = flowNode(xml.id, { kind: 'process' });
  root.handlers = handlersAmong(members);
  root.listeners = loadListeners(xml, found.jobTypes);
  for (const member of members) member.xml.refuseUnread();
  xml.refuseUnread();
  return {
    id: xml.id,
    name: xml.text('name'),
    jobTypes: [...found.jobTypes],
    messageStarts: [...starts.startsByMessage.keys()],
    hasNoneStart: starts.noneStart !== undefined,
    root,
    ...starts,
    elements: found.elements,
  };
}

type Starts = Pick<
  ProcessModel,
  'noneStart' | 'startsByMessage' | 'startsBySignal' | 'startsByTimer'
>;

function loadStarts(events: Loaded[]): Starts {
  const starts: Starts = {
    noneStart: undefined,
    startsByMessage: new Map(),
    startsBySignal: new Map(),
    startsByTimer: new Map(),
  };
  for (const { xml, node, definition } of events) {
    const kind = definition && shortName(definition).toLowerCase();
    if (!definition) {
      if (starts.noneStart) xml.refuse('a process can have only one start event without a trigger');
      starts.noneStart = node;
    } else if (kind === 'message' || kind === 'signal') {
      const byName = kind === 'message' ? starts.startsByMessage : starts.startsBySignal;
      const name = loadStartName(definition, kind);
      if (byName.has(name)) xml.refuse(`a second start event for the ${kind} "${name}"`);
      byName.set(name, node);
    } else if (kind === 'timer') {
      starts.startsByTimer.set(node.id, loadTimer(definition, true));
    } else {
      refuseDefinition(xml, definition);
    }
  }
  return starts;
}

/** The start events of the event sub-processes. */
function handlersAmong(members: Loaded[]): FlowNode[] {
  const caught = new Set<string>();
  return members.flatMap(({ xml, node }) => {
    if (!isHandler(xml) || node.behaviour.kind !== 'sub-process') return [];
    refuseSecondCatcher(xml, node.behaviour.start, caught, 'event sub-process');
    return node.behaviour.start;
  });
}

function isHandler(xml: XmlNode): boolean {
  return xml.type === 'bpmn:SubProcess' && xml.flag('triggeredByEvent');
}

function refuseSecondCatcher(
  xml: XmlNode,
  { behaviour }: FlowNode,
  caught: Set<string>,
  other: string,
): void {
  const trigger = 'trigger' in behaviour ? behaviour.trigger : undefined;
  if (!trigger || !('code' in trigger)) return;
  const key = JSON.stringify([other, trigger.kind, trigger.code]);
  if (caught.has(key)) xml.refuse(`another ${other} catches the same ${trigger.kind}s`);
  caught.add(key);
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
    else if (!DATA.test(xml.type))
      members.set(xml.id, loadElement(xml, found, isHandler(container)));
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

function loadElement(xml: XmlNode, found: Found, isInHandler: boolean): Loaded {
  const [definition, second] = xml.parts('eventDefinitions');
  if (second) xml.refuse('an event can have only one event definition');
  let node: FlowNode;
  if (xml.type === 'bpmn:SubProcess') node = loadSubProcess(xml, found);
  else if (!xml.type.endsWith('Event')) node = flowNode(xml.id, loadBehaviour(xml, found.jobTypes));
  else node = flowNode(xml.id, loadEvent(xml, definition, found.jobTypes, isInHandler));

  const { kind } = node.behaviour;
  node.listeners = loadListeners(xml, found.jobTypes);
  if (kind === 'throw-error' && node.listeners?.end.length) {
    xml.refuse('an error end event cannot have an execution listener for "end"');
  }
  const mappings = xml.type.endsWith('Gateway') ? undefined : xml.extension('zeebe:IoMapping');
  if (mappings) {
    node.inputs = loadMappings(mappings.parts('inputParameters'), 'input');
    node.outputs = loadMappings(mappings.parts('outputParameters'), 'output');
    // Zeebe accepts input mappings on these, and never runs them.
    if (kind === 'start' || kind === 'boundary') node.inputs = [];
    if (kind === 'throw-error' && node.outputs.length > 0) {
      xml.refuse('an error end event cannot have output mappings');
    }
  }
  const loop = xml.part('loopCharacteristics');
  if (loop && isHandler(xml)) xml.refuse('an event sub-process cannot be a loop');
  if (loop) node = flowNode(xml.id, loadLoop(loop, node));
  found.elements.set(node.id, node);
  return { xml, node, definition };
}

function loadSubProcess(xml: XmlNode, found: Found): FlowNode {
  const members = loadContainer(xml, found);
  const [start, second] = members.filter(isStart);
  if (!start || second || (start.definition !== undefined) !== isHandler(xml)) {
    xml.refuse(
      isHandler(xml)
        ? 'an event sub-process needs exactly one start event, with a trigger'
        : 'a sub-process needs exactly one start event, without a trigger',
    );
  }
  const node = flowNode(xml.id, { kind: 'sub-process', start: start.node });
  node.handlers = handlersAmong(members);
  for (const member of members) {
    member.xml.refuseUnread();
    member.node.container = node;
  }
  return node;
}

function loadFlow(xml: XmlNode, source: Loaded, target: Loaded): void {
  if (source.xml.type === 'bpmn:EndEvent') xml.refuse('a flow cannot leave an end event');
  if (isStart(target) || target.node.behaviour.kind === 'boundary') {
    xml.refuse('a flow cannot enter a start or boundary event');
  }
  if (isHandler(source.xml) || isHandler(target.xml)) {
    xml.refuse('a flow cannot enter or leave an event sub-process');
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
      xml.refuse('an event-based gateway must lead to message, signal or timer catch events');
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
  if (!ACTIVITY.test(host.xml.type) || isHandler(host.xml)) {
    boundary.xml.refuse('a boundary event must be on an activity');
  }
  refuseSecondCatcher(boundary.xml, boundary.node, caught, `boundary event of "${host.node.id}"`);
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
