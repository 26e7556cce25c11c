import { Parser } from 'saxen';
import { ModelError } from '../dmn/model-error.js';
import { MAX_XML_DEPTH } from '../dmn/read-definitions.js';
import { MAX_FILE_SIZE, MAX_NAME_LENGTH } from './limits.js';
import type { Resource } from './protocol.js';

const PREFIXES = {
  'http://www.omg.org/spec/BPMN/20100524/MODEL': 'bpmn',
  'http://www.omg.org/spec/BPMN/20100524/DI': 'bpmndi',
  'http://www.omg.org/spec/DD/20100524/DI': 'di',
  'http://www.omg.org/spec/DD/20100524/DC': 'dc',
  'http://camunda.org/schema/zeebe/1.0': 'zeebe',
};
const KNOWN_TAG = /^(bpmn|bpmndi|di|dc|zeebe):/;
const TAG_WITH_TEXT =
  /:(documentation|text|incoming|outgoing|script|from|to|userTaskForm|loopCardinality|condition|time\w+|\w+(Refs?|Expression|Condition))$/;
const ONCE_ONLY =
  /^bpmn:(extensionElements|conditionExpression|completionCondition|time(Date|Duration|Cycle)|\w+LoopCharacteristics)$/;
const FLAGS = [
  'isExecutable',
  'isSequential',
  'cancelActivity',
  'isInterrupting',
  'propagateAllChildVariables',
  'propagateAllParentVariables',
];

/**
 * Says whether a file is BPMN or DMN, and refuses BPMN at its first fault. The moddle parser alone
 * would read on, scanning the file again for each fault. It would also take any misspelt boolean for
 * false, and keep only the last of an element that is given twice.
 */
export function checkXml({ name: file, xml }: Resource): 'bpmn' | 'dmn' {
  if (xml.length > MAX_FILE_SIZE) {
    throw new ModelError(file, undefined, `the file has more than ${MAX_FILE_SIZE} characters`);
  }
  if (xml.trim() === '') throw new ModelError(file, undefined, 'the file is empty');
  const open: { name: string; id: string | undefined; childTags?: Set<string> }[] = [];
  let kind: 'bpmn' | 'dmn' | undefined;
  const refuse = (cause: string, position: () => { line: number }): never => {
    throw new ModelError(file, open.at(-1)?.id, `line ${position().line + 1}: ${cause}`);
  };
  const refuseBroken = (error: Error, position: () => { line: number }): never =>
    refuse(`the file is not well-formed XML (${error.message})`, position);
  const checkText = (text: string, position: () => { line: number }): void => {
    const tag = open.at(-1)?.name ?? '';
    if (text.trim() !== '' && KNOWN_TAG.test(tag) && !TAG_WITH_TEXT.test(tag)) {
      refuse(`stray text in <${tag}>`, position);
    }
  };

  const parser = new Parser({ proxy: true }).ns(PREFIXES);
  parser
    .on('openTag', ({ name, attrs }, _decode, _selfClosing, position) => {
      if (open.length === 0) {
        if (kind) refuse('the file has a second root element', position);
        if (name === 'bpmn:definitions') kind = 'bpmn';
        else if (/(^|:)definitions$/.test(name) && xml.includes('omg.org/spec/DMN/')) kind = 'dmn';
        else refuse(`the root element <${name}> is neither BPMN 2.0 nor DMN`, position);
        if (kind === 'dmn') parser.stop();
      }
      const parent = open.at(-1);
      if (parent && ONCE_ONLY.test(name)) {
        if (parent.childTags?.has(name)) refuse(`<${name}> appears twice`, position);
        (parent.childTags ??= new Set()).add(name);
      }
      if ((attrs.id?.length ?? 0) > MAX_NAME_LENGTH) {
        refuse(`an id has more than ${MAX_NAME_LENGTH} characters`, position);
      }
      open.push({ name, id: attrs.id ?? parent?.id });
      if (open.length > MAX_XML_DEPTH)
        refuse(`elements nest more than ${MAX_XML_DEPTH} deep`, position);
      const flag = FLAGS.find((flag) => !['true', 'false', undefined].includes(attrs[flag]));
      if (flag) refuse(`${flag} must be true or false`, position);
    })
    .on('closeTag', () => open.pop())
    .on('text', (text, _decode, position) => checkText(text, position))
    .on('cdata', checkText)
    .on('warn', refuseBroken)
    .on('error', refuseBroken)
    .parse(xml);
  if (!kind) throw new ModelError(file, undefined, 'the file contains no BPMN or DMN definitions');
  return kind;
}

/** The id of the tag that starts at `offset`, or else of the nearest element around it. */
export function idAt(xml: string, offset: number): string | undefined {
  const ids: (string | undefined)[] = [];
  let id: string | undefined;
  new Parser({ proxy: true })
    .on('openTag', ({ attrs }) => ids.push((id = attrs.id ?? ids.at(-1))))
    .on('closeTag', () => ids.pop())
    // The text ends at the tag that we want, so the parser's error about that is expected.
    .on('error', () => undefined)
    .parse(xml.slice(0, xml.indexOf('>', offset) + 1));
  return id;
}
