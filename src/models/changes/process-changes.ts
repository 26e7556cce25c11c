import { bpmnValue, detailChanges, detailsOf, without, type Detail } from './details.js';
import { pairUp } from './pair-up.js';
import { childrenOf, type Tree } from './read-tree.js';
import { inWords, nameOf, plainValue } from './wording.js';

const IS_ELEMENT = /^(task|transaction|subProcess|callActivity)$|(Task|Event|Gateway|SubProcess)$/;
const NAMES_A_ROOT = /^(message|signal|error|escalation)Ref$/;

/** A process, and the file that has its messages and errors. */
export interface ProcessInFile {
  tree: Tree;
  file: Tree;
}

interface Element {
  tree: Tree;
  /** The process or sub-process that it is in. */
  container: Tree;
  flowsOut: Tree[];
}

/** Finds what an id refers to in one version of a file. */
interface Lookup {
  roots: Map<string | undefined, Tree>;
  /** An element that both versions have maps to its newer version, since its id may have changed. */
  elements: Map<string | undefined, Tree>;
}

/** `place` names the process. */
export function processChanges(
  before: ProcessInFile,
  after: ProcessInFile,
  place: string,
): string[] {
  const [old, now] = [elementsIn(before.tree), elementsIn(after.tree)];
  const { pairs, added, removed } = pairUp(
    old,
    now,
    ({ tree }) => tree.attributes.id,
    ({ tree }) => `${tree.tag} ${tree.attributes.name ?? ''}`,
  );
  const [lookupBefore, lookupAfter] = [lookupIn(before, old), lookupIn(after, now)];
  for (const [a, b] of pairs) lookupBefore.elements.set(a.tree.attributes.id, b.tree);
  const titleOf = ({ tree }: Element): string => `${inWords(tree.tag)} ${nameOf(tree)}`;
  return [
    ...detailChanges(
      ownDetails(before.tree, lookupBefore),
      ownDetails(after.tree, lookupAfter),
      place,
    ),
    ...added.map((element) => `The ${titleOf(element)} was added to ${place}.`),
    ...removed.map((element) => `The ${titleOf(element)} was removed from ${place}.`),
    ...pairs.flatMap(([a, b]) =>
      detailChanges(
        elementDetails(a, lookupBefore),
        elementDetails(b, lookupAfter),
        `the ${titleOf(b)} in ${place}`,
      ),
    ),
  ];
}

function elementsIn(container: Tree): Element[] {
  const elements = container.children
    .filter(({ tag }) => IS_ELEMENT.test(tag))
    .map((tree): Element => ({ tree, container, flowsOut: [] }));
  const byId = new Map(elements.map((element) => [element.tree.attributes.id, element]));
  for (const flow of childrenOf(container, 'sequenceFlow'))
    byId.get(flow.attributes.sourceRef)?.flowsOut.push(flow);
  return elements.flatMap((element) => [element, ...elementsIn(element.tree)]);
}

function lookupIn({ file }: ProcessInFile, elements: Element[]): Lookup {
  const byId = (trees: Tree[]): Lookup['roots'] =>
    new Map(trees.map((tree) => [tree.attributes.id, tree]));
  return { roots: byId(file.children), elements: byId(elements.map(({ tree }) => tree)) };
}

function elementDetails({ tree, container, flowsOut }: Element, lookup: Lookup): Detail[] {
  const details: Detail[] = [{ label: 'kind', value: plainValue(inWords(tree.tag)) }];
  const refer = (label: string, id: string | undefined): void => {
    const other = lookup.elements.get(id);
    if (other) details.push({ label, value: { shown: nameOf(other), meaning: idOf(other) } });
  };
  refer('enclosing sub-process', container.attributes.id);
  refer('activity', tree.attributes.attachedToRef);
  return [
    ...details,
    ...ownDetails(tree, lookup),
    ...flowsOut.map((flow) => flowDetail(flow, tree, lookup)),
  ];
}

/** A flow is known by its ends, since one that is drawn again gets a new id. */
function flowDetail(flow: Tree, source: Tree, { elements }: Lookup): Detail {
  const target = elements.get(flow.attributes.targetRef) ?? flow;
  const [condition] = childrenOf(flow, 'conditionExpression');
  const isDefault = source.attributes.default === idOf(flow);
  // If several conditions are true, their order decides which flow an exclusive gateway takes.
  const isInOrder = source.tag === 'exclusiveGateway' && condition && !isDefault;
  return {
    label: `flow to ${nameOf(target)}`,
    key: `flow to ${idOf(target)}`,
    value: bpmnValue(isDefault ? 'the default' : (condition?.text ?? '')),
    list: isInOrder ? 'conditions' : `flows to ${idOf(target)}`,
  };
}

function ownDetails(tree: Tree, { roots }: Lookup): Detail[] {
  const own = without(tree, 'name', 'default', 'attachedToRef', 'sequenceFlow');
  own.children = own.children.filter(({ tag }) => !IS_ELEMENT.test(tag));
  return detailsOf(withRoots(own, roots));
}

/** Puts each message, signal, error and escalation in the place of the reference to it. */
function withRoots(tree: Tree, roots: Lookup['roots']): Tree {
  const references = Object.keys(tree.attributes).filter((name) => NAMES_A_ROOT.test(name));
  const named = references
    .flatMap((name) => roots.get(tree.attributes[name]) ?? [])
    // An error or an escalation is caught by its code, and its name is only a label.
    .map((root) => (/^(message|signal)$/.test(root.tag) ? root : without(root, 'name')));
  const children = [...tree.children.map((child) => withRoots(child, roots)), ...named];
  return { ...without(tree, ...references), children };
}

function idOf({ attributes }: Tree): string {
  return attributes.id ?? '';
}
