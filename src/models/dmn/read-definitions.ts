import { type DmnDefinitions, DmnModdle } from 'dmn-moddle';
import { Parser } from 'saxen';
import { ModelError } from './model-error.js';

/** How deeply the elements of a DMN or BPMN file may nest. */
export const MAX_XML_DEPTH = 40;
const NAMESPACE = 'https://www.omg.org/spec/DMN/20191111/MODEL/';
// What we run has the same form in DMN 1.1 to 1.5, so each is read as 1.3, which moddle knows.
const OTHER_PATHS =
  /20151101\/dmn(?:11)?\.xsd|20191111\/DMN13\.xsd|(?:20180521|20211108|20230324)\/MODEL\//;
const OTHER_VERSION = new RegExp(
  String.raw`(?<=\sxmlns(?::[\w.-]{1,40})?\s?=\s?["'])https?://www\.omg\.org/spec/DMN/(?:${OTHER_PATHS.source})`,
  'g',
);
// Diagrams and type constraints are blanked before parsing. They decide nothing, and a stale reference
// or a newer version's markup in them must not refuse the file.
const UNREAD =
  /(<!--[^]*?-->|<!\[CDATA\[[^]*?\]\]>)|<((?:[\w.-]+:)?(?:DMNDI|typeConstraint))(?=[\s/>])(?:[^>]*\/>|[^]*?<\/\2\s*>)/g;
const LOGIC = 'decisionTable|literalExpression|context|list|relation|invocation|functionDefinition';
const PARTS =
  'text|variable|parameter|inputExpression|outputValues|defaultOutputEntry|encapsulatedLogic|requiredDecision|requiredKnowledge';
const ONCE_ONLY = new RegExp(`^dmn:(?:(${LOGIC})|(${PARTS}))$`);
const REPEATS_CHILDREN = /^dmn:(?:list|row)$/;

const moddle = new DmnModdle();

/**
 * Refuses a file at its first fault. The moddle parser would read on, scanning the file again for each
 * fault, and would silently keep only the last of an element that is given twice.
 */
function findDamage(xml: string, refuse: (cause: string) => never): void {
  const open: (Set<string> | null)[] = [];
  const at = (position: () => { line: number }, cause: string): never =>
    refuse(`line ${position().line + 1}: ${cause}`);
  new Parser({ proxy: true })
    .ns({ [NAMESPACE]: 'dmn' })
    .on('openTag', ({ name, attrs }, _decode, _selfClosing, position) => {
      if (open.length === 0 && !Object.values(attrs).includes(NAMESPACE)) {
        at(position, `the namespace must be that of DMN 1.1 to 1.5, such as ${NAMESPACE}`);
      }
      const [, logic, part] = ONCE_ONLY.exec(name) ?? [];
      const role = logic ? 'table or expression' : part;
      if (role && open.at(-1)?.has(role)) at(position, `a second ${role} in one element`);
      if (role) open.at(-1)?.add(role);
      if (open.push(REPEATS_CHILDREN.test(name) ? null : new Set()) > MAX_XML_DEPTH)
        at(position, 'elements are nested too deeply');
    })
    .on('closeTag', () => open.pop())
    .on('warn', (error, position) => at(position, error.message))
    .on('error', (error, position) => at(position, error.message))
    .parse(xml);
}

export async function readDefinitions(file: string, text: string): Promise<DmnDefinitions> {
  const refuse = (message: string): never => {
    const cause = message.replace(/\s+/g, ' ').slice(0, 300);
    throw new ModelError(file, undefined, `not valid DMN: ${cause}`);
  };
  const xml = text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(OTHER_VERSION, NAMESPACE);
  findDamage(xml, refuse);
  const read = xml.replace(UNREAD, (part, kept?: string) => kept ?? part.replace(/.+/g, ''));
  const { rootElement, warnings } = await moddle
    .fromXML(read, { lax: false })
    .catch((error: Error) => refuse(error.message));
  // The text is decoded already, so the encoding that it declares no longer matters.
  const damage = warnings.find(({ message }) => !message.startsWith('unsupported document encod'));
  return damage ? refuse(damage.message) : rootElement;
}
