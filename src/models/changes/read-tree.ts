import { Parser } from 'saxen';
import { MAX_XML_DEPTH } from '../dmn/read-definitions.js';

/** An XML element, with no namespace prefix. */
export interface Tree {
  tag: string;
  attributes: Partial<Record<string, string>>;
  text: string;
  children: Tree[];
}

/** Drawings, notes, and whatever else decides nothing. */
const NOT_LOGIC = new Set([
  ...['BPMNDiagram', 'DMNDI', 'laneSet', 'group', 'association', 'incoming', 'outgoing'],
  ...['documentation', 'description', 'textAnnotation', 'annotation', 'annotationEntry'],
  ...['dataObject', 'dataObjectReference', 'dataStoreReference', 'property', 'properties'],
  ...['dataInputAssociation', 'dataOutputAssociation', 'authorityRequirement', 'requiredInput'],
  ...['question', 'allowedAnswers'],
]);

/** An editor may write these out or leave them out. */
const DEFAULTS = new Set([
  ...['hitPolicy=UNIQUE', 'bindingType=latest', 'cancelActivity=true', 'isInterrupting=true'],
  ...['isSequential=false', 'triggeredByEvent=false', 'isForCompensation=false', 'isClosed=false'],
  ...['propagateAllParentVariables=true', 'startQuantity=1', 'completionQuantity=1'],
]);

/** Reads a BPMN or DMN file's logic without compiling it, so this also works for Camunda-only models. */
export function readTree(xml: string): Tree {
  const document: Tree = { tag: '', attributes: {}, text: '', children: [] };
  const open = [document];
  const decoded = (text: string, decode: unknown): string =>
    (decode as (text: string) => string)(text);
  const addText = (text: string): void => {
    (open.at(-1) ?? document).text += text;
  };
  new Parser({ proxy: true })
    .on('openTag', ({ name, attrs }, decode) => {
      // An attribute with a prefix is an editor's own, such as a colour or a column's width.
      const attributes = Object.entries(attrs)
        .filter(([key, value]) => !/:|^xmlns$/.test(key) && !DEFAULTS.has(`${key}=${value}`))
        .map(([key, value]): [string, string] => [key, decoded(value, decode)]);
      const tag = name.slice(name.indexOf(':') + 1);
      const tree = { tag, attributes: Object.fromEntries(attributes), text: '', children: [] };
      // Elements below the depth limit become siblings, so that walking the tree cannot overflow the stack.
      const parent = open[Math.min(open.length - 1, MAX_XML_DEPTH)];
      if (!NOT_LOGIC.has(tag)) parent?.children.push(tree);
      open.push(tree);
    })
    .on('closeTag', () => open.pop())
    .on('text', (text, decode) => addText(decoded(text, decode)))
    .on('cdata', addText)
    .parse(xml);
  return document.children[0] ?? document;
}

export function childrenOf(tree: Tree | undefined, tag: string): Tree[] {
  return tree?.children.filter((child) => child.tag === tag) ?? [];
}

export function descendantsOf(tree: Tree): Tree[] {
  return tree.children.flatMap((child) => [child, ...descendantsOf(child)]);
}
