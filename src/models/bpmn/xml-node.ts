import { BpmnModdle, type ModdleElement } from 'bpmn-moddle';
import zeebe from 'zeebe-bpmn-moddle/resources/zeebe.json' with { type: 'json' };
import { messageOf } from '../../errors/errors.js';
import { ModelError } from '../dmn/model-error.js';
import { intern } from '../feel/intern.js';
import { idAt } from './check-xml.js';
import type { Resource } from './protocol.js';

const moddle = new BpmnModdle(
  { zeebe },
  { nsMap: { 'http://camunda.org/schema/1.0/bpmn': 'camunda' } },
);

/** Properties and extensions that describe a model to people and tools, and change no run. */
const DESCRIPTIVE = new Set([
  ...['id', 'name', 'documentation', 'incoming', 'outgoing', 'laneSets', 'artifacts'],
  ...[
    'categoryValueRef',
    'gatewayDirection',
    'processType',
    'isClosed',
    'isImmediate',
    'implementation',
  ],
  ...['properties', 'dataInputAssociations', 'dataOutputAssociations'],
  ...['modelerTemplate', 'modelerTemplateVersion', 'modelerTemplateIcon'],
  ...['modelerConfigurationTemplate', 'modelerConfigurationName'],
  ...['zeebe:Properties', 'zeebe:VersionTag'],
]);
/** A converted model often keeps the Camunda 7 attributes that one of these extensions replaces. */
const REPLACES: Record<string, string[] | undefined> = {
  'zeebe:AssignmentDefinition': ['assignee', 'candidateGroups', 'candidateUsers'],
  'zeebe:TaskSchedule': ['dueDate', 'followUpDate'],
  'zeebe:PriorityDefinition': ['priority'],
  'zeebe:FormDefinition': ['formKey', 'formRef', 'formRefBinding', 'formRefVersion'],
  'zeebe:TaskDefinition': ['class', 'delegateExpression', 'expression', 'type', 'topic'],
  'zeebe:CalledDecision': ['decisionRef', 'resultVariable', 'mapDecisionResult'],
  'zeebe:Script': ['resultVariable'],
  'zeebe:LoopCharacteristics': ['collection', 'elementVariable'],
};
/** A broken reference in one of these elements affects only the diagram. */
const DRAWN_ONLY = /^(bpmndi:|bpmn:(Lane|Association|Group|MessageFlow|Participant)$)/;

/** What the elements of one file share. */
interface ModelFile {
  name: string;
  /** The slow part of loading, in pieces, so that the loader can pause between them. */
  postponed: (() => void)[];
  /** The text of each form that is embedded in a process, by its id. */
  embeddedForms: Map<string, string>;
}

/**
 * An element of a BPMN file that remembers what the loader read from it. The engine would not run
 * anything that was left unread, so `refuseUnread` refuses the file instead of silently skipping that
 * part.
 */
export class XmlNode {
  private readonly read = new Set<string | ModdleElement>();
  private readonly visited: XmlNode[] = [];

  constructor(
    readonly file: ModelFile,
    private readonly element: ModdleElement,
    private readonly owner?: XmlNode,
  ) {}

  get type(): string {
    return this.element.$type;
  }

  get id(): string {
    return this.required('id');
  }

  refuse(cause: string): never {
    // The ids of an element's parts, such as its event definition, do not show in the Modeler.
    if (this.owner) this.owner.refuse(cause);
    throw new ModelError(this.file.name, nearestId(this.element), cause);
  }

  /** An empty attribute counts as missing: the Modeler leaves those behind. */
  text(name: string): string | undefined {
    const value = this.take(name);
    return typeof value === 'string' && value.trim() !== '' ? intern(value) : undefined;
  }

  required(name: string): string {
    return this.text(name) ?? this.refuse(`${tagOf(this.type)} has no ${name}`);
  }

  flag(name: string, fallback = false): boolean {
    const value = this.take(name);
    return typeof value === 'boolean' ? value : fallback;
  }

  ignore(...names: string[]): void {
    for (const name of names) this.read.add(name);
  }

  referenceId(name: string): string | undefined {
    return (this.take(name) as ModdleElement | undefined)?.id as string | undefined;
  }

  /** A child, or an element that this one refers to. Its faults are reported as this one's. */
  part(name: string): XmlNode | undefined {
    const value = this.take(name) as ModdleElement | undefined;
    return value && this.visit(value);
  }

  parts(name: string): XmlNode[] {
    return this.list(name).map((element) => this.visit(element));
  }

  /** Children that report their own faults. The caller must call `refuseUnread` on each. */
  members(name: string): XmlNode[] {
    return this.list(name).map((element) => new XmlNode(this.file, element));
  }

  extension(type: string): XmlNode | undefined {
    const [first, second] = this.extensionsOf(type);
    if (second) this.refuse(`${tagOf(type)} appears twice`);
    return first;
  }

  extensionsOf(type: string): XmlNode[] {
    const found = this.extensions().filter((element) => element.$type === type);
    for (const element of found) this.read.add(element);
    return found.map((element) => this.visit(element));
  }

  requiredExtension(type: string): XmlNode {
    return this.extension(type) ?? this.refuse(`${tagOf(this.type)} has no ${tagOf(type)}`);
  }

  refuseUnread(): void {
    const refuse = (what: string): never =>
      this.refuse(`${what} is not supported on ${tagOf(this.type)}`);
    for (const name of Object.getOwnPropertyNames(this.element)) {
      if (name.startsWith('$') || name === 'extensionElements') continue;
      if (this.read.has(name) || DESCRIPTIVE.has(name)) continue;
      const value = this.element[name];
      if ((name === 'language' || name === 'scriptFormat') && /feel/i.test(String(value))) continue;
      const standard = this.element.$descriptor.propertiesByName?.[name]?.default ?? false;
      if (value !== standard && value !== '') refuse(name);
    }
    for (const name of Object.keys(this.element.$attrs ?? {})) {
      if (!name.startsWith('camunda:')) continue;
      const attribute = name.slice('camunda:'.length);
      const isReplaced = this.extensions().some(({ $type }) =>
        REPLACES[$type]?.includes(attribute),
      );
      if (!isReplaced) refuse(`the Camunda 7 attribute ${name}`);
    }
    for (const extension of this.extensions()) {
      const { $type } = extension;
      if (this.read.has(extension) || DESCRIPTIVE.has($type)) continue;
      if (/^(zeebe|camunda|bpmn):/.test($type)) refuse(tagOf($type));
    }
    for (const part of this.visited) part.refuseUnread();
  }

  private take(name: string): unknown {
    this.read.add(name);
    return this.element[name];
  }

  private list(name: string): ModdleElement[] {
    return (this.take(name) as ModdleElement[] | undefined) ?? [];
  }

  private extensions(): ModdleElement[] {
    const wrapper = this.element.extensionElements as ModdleElement | undefined;
    return (wrapper?.values as ModdleElement[] | undefined) ?? [];
  }

  private visit(element: ModdleElement): XmlNode {
    const node = new XmlNode(this.file, element, this);
    this.visited.push(node);
    return node;
  }
}

/** `bpmn:UserTask` as the file spells it: `<bpmn:userTask>`. */
export function tagOf(type: string): string {
  return `<${type.replace(/:./, (start) => start.toLowerCase())}>`;
}

function nearestId(element: ModdleElement | undefined): string | undefined {
  return element && (typeof element.id === 'string' ? element.id : nearestId(element.$parent));
}

export async function parseDefinitions({ name, xml }: Resource): Promise<XmlNode> {
  const { rootElement, warnings } = await moddle
    .fromXML(xml, { lax: false })
    .catch((error: unknown) => {
      throw unparsable(name, xml, messageOf(error));
    });
  for (const { message, element, property } of warnings) {
    // These do no harm: the text is already decoded, and a flow is read from its `sourceRef` and `targetRef`.
    if (message.startsWith('unsupported document encoding')) continue;
    if (property === 'bpmn:incoming' || property === 'bpmn:outgoing') continue;
    if (element && DRAWN_ONLY.test(element.$type)) continue;
    throw element
      ? new ModelError(name, nearestId(element), message)
      : unparsable(name, xml, message);
  }
  return new XmlNode({ name, postponed: [], embeddedForms: new Map() }, rootElement);
}

/** moddle gives a position, counted from 0, in a message of several lines. */
function unparsable(file: string, xml: string, message: string): ModelError {
  const [, line, column, cause] =
    /line: (\d+)\s+column: (\d+)\s+nested error: (.*)/.exec(message) ?? [];
  if (cause === undefined) return new ModelError(file, undefined, message);
  const lines = xml.split(/\r\n|\r|\n/);
  const offset = lines.slice(0, Number(line)).join('\n').length + Number(column);
  const id = idAt(lines.join('\n'), line === '0' ? offset : offset + 1);
  return new ModelError(file, id, `line ${Number(line) + 1}: ${cause}`);
}
