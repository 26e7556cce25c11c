import { pairUp, type Pair } from './pair-up.js';
import { childrenOf, type Tree } from './read-tree.js';
import {
  became,
  expressionValue,
  inWords,
  plainValue,
  quoted,
  shortened,
  type Value,
} from './wording.js';

/** One thing that an element says, such as a mapping, a condition or a job type. */
export interface Detail {
  /** Its name in a sentence, after the word "the". */
  label: string;
  value: Value;
  /** What identifies the detail across versions, if its label does not. */
  key?: string;
  /** The list that it is in, if its place there matters. */
  list?: string;
}

/** Elements that only wrap others, and so add no word to a label. */
const WRAPPERS = new Set([
  ...['extensionElements', 'ioMapping', 'taskHeaders', 'executionListeners', 'taskListeners'],
  ...['informationRequirement', 'knowledgeRequirement', 'literalExpression', 'text'],
  ...['encapsulatedLogic', 'context'],
]);
/** Elements that mean nothing while they are empty. */
const OPTIONAL = new Set([...WRAPPERS, 'inputValues', 'outputValues', 'defaultOutputEntry']);
const UNREAD_ATTRIBUTES = new Set(['id', 'label', 'preferredOrientation', 'outputLabel']);

const LABELS = new Map([
  ['script expression', 'expression'],
  ['script result variable', 'result variable'],
  ['called decision decision id', 'called decision'],
  ['called decision result variable', 'result variable'],
  ['called element process id', 'called process'],
  ['task definition type', 'job type'],
  ['form definition form id', 'form'],
  ['version tag value', 'version tag'],
  ['type ref', 'type'],
  ['input expression type ref', 'type'],
]);

/** BPMN marks an expression with "=". */
export function bpmnValue(text: string): Value {
  const trimmed = text.trim();
  if (!trimmed.startsWith('=')) return plainValue(trimmed);
  const { shown, meaning } = expressionValue(trimmed.slice(1));
  return { shown: `=${shown}`, meaning: `=${meaning}` };
}

/** The details of an element and its descendants. `path` gives the first words of their labels. */
export function detailsOf(tree: Tree, path: string[] = []): Detail[] {
  const detail = (value: Value, ...more: string[]): Detail => {
    const label = [...path, ...more].join(' ') || 'expression';
    return { label: LABELS.get(label) ?? label, value };
  };
  const details = Object.entries(tree.attributes)
    .filter(([name, value]) => value && !UNREAD_ATTRIBUTES.has(name))
    .map(([name, value = '']) => detail(bpmnValue(value), inWords(name)));
  if (tree.text.trim())
    details.push(detail(tree.tag === 'text' ? expressionValue(tree.text) : bpmnValue(tree.text)));
  return details.concat(tree.children.flatMap((child) => detailsOfChild(child, tree, path)));
}

function detailsOfChild(child: Tree, parent: Tree, path: string[]): Detail[] {
  const { tag, attributes } = child;
  if (parent.tag === 'ioMapping') {
    const label = `${tag} mapping to ${quoted(attributes.target ?? '')}`;
    const key = `${tag} ${attributes.target}`;
    return [{ label, key, value: bpmnValue(attributes.source ?? ''), list: `${tag} mappings` }];
  }
  if (tag === 'header') {
    const label = `header ${quoted(attributes.key ?? '')}`;
    return [{ label, value: plainValue(attributes.value ?? '') }];
  }
  if (attributes.href) {
    const label = `${inWords(tag)} ${quoted(attributes.href.replace(/^#/, ''))}`;
    return [{ label, value: plainValue('') }];
  }
  if (tag === 'contextEntry') {
    const name = childrenOf(child, 'variable')[0]?.attributes.name;
    const details = detailsOf(child, [...path, name ? `entry ${quoted(name)}` : 'result']);
    return details.map((detail) => ({ ...detail, list: 'entries' }));
  }
  const ownPath = WRAPPERS.has(tag) ? path : [...path, inWords(tag)];
  const details = detailsOf(child, ownPath);
  if (details.length > 0 || OPTIONAL.has(tag)) return details;
  // An element with no content, such as a terminate event definition, matters just by being there.
  return [{ label: ownPath.join(' '), value: plainValue('') }];
}

/** The element without some of its attributes and children. */
export function without(tree: Tree, ...names: string[]): Tree {
  const attributes = Object.entries(tree.attributes).filter(([name]) => !names.includes(name));
  const children = tree.children.filter(({ tag }) => !names.includes(tag));
  return { ...tree, attributes: Object.fromEntries(attributes), children };
}

/** `place` names the element, such as `the task "Award" of the process "Grant"`. */
export function detailChanges(before: Detail[], after: Detail[], place: string): string[] {
  const keyOf = ({ key, label }: Detail): string => key ?? label;
  const withValue = (detail: Detail): string => `${keyOf(detail)} ${detail.value.meaning}`;
  const titleOf = ({ label, value }: Detail): string =>
    value.shown ? `The ${label} (${shortened(value.shown)})` : `The ${label}`;
  const { pairs, added, removed } = pairUp(before, after, withValue, keyOf);
  return [
    ...pairs
      .filter(([old, now]) => old.value.meaning !== now.value.meaning)
      .map(([old, now]) => `${became(old.value, now.value)} in the ${now.label} of ${place}.`),
    ...added.map((detail) => `${titleOf(detail)} was added to ${place}.`),
    ...removed.map((detail) => `${titleOf(detail)} was removed from ${place}.`),
    ...reorderedLists(before, pairs).map((list) => `The order of the ${list} changed in ${place}.`),
  ];
}

function reorderedLists(before: Detail[], pairs: Pair<Detail>[]): string[] {
  // Order also matters among details that share a label, such as the items of a list.
  const listOf = ({ list, label }: Detail): string => list ?? label;
  const places = new Map(before.map((detail, place) => [detail, place]));
  const lastPlaces = new Map<string, number>();
  const reordered = new Set<string>();
  for (const [old, now] of pairs) {
    const place = places.get(old) ?? 0;
    if (place < (lastPlaces.get(listOf(now)) ?? 0)) reordered.add(listOf(now));
    lastPlaces.set(listOf(now), place);
  }
  return [...reordered];
}
