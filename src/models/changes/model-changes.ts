import { isJsonObject } from '../../values/json.js';
import type { Resource } from '../bpmn/protocol.js';
import { isForm, loadForm } from '../forms/load-form.js';
import { detailChanges, detailsOf, without, type Detail } from './details.js';
import { pairUp } from './pair-up.js';
import { processChanges } from './process-changes.js';
import { childrenOf, descendantsOf, readTree, type Tree } from './read-tree.js';
import { tableChanges } from './table-changes.js';
import { atMost, inWords, nameOf, plainValue, quoted } from './wording.js';

const MAX_SENTENCES = 60;
/** This keeps one rewritten model from crowding out the changes to the others. */
const MAX_SENTENCES_OF_ONE_MODEL = 20;

/** A process, decision or form that is in use. Files with the same text should be the same object. */
export interface UsedModel {
  kind: string;
  id: string;
  file: Resource;
}

/** A used model, or something in its file that a used decision needs. */
interface Model {
  key: string;
  /** Its name in a sentence, after the word "the". */
  title: string;
  resource: Resource;
  /** The model's XML element, and the root element of its file. A form has neither. */
  xml?: { tree: Tree; file: Tree };
}

const trees = new WeakMap<Resource, Tree>();

/** Says in sentences how the logic differs. Drawings, labels, notes and file layout do not count. */
export function modelChanges(before: UsedModel[], after: UsedModel[]): string[] {
  const [old, now] = [modelsIn(before), modelsIn(after)];
  const files = [...new Set([...before, ...after].map(({ file }) => file))];
  const { pairs, added, removed } = pairUp(
    old,
    now,
    ({ key, resource }) => `${key} ${files.indexOf(resource)}`,
    ({ key }) => key,
  );
  // With bindings, several versions of one id can be in use. A version that was added or removed is
  // compared with another version of that id, if there is one.
  const sentences = [
    ...pairs.flatMap(([a, b]) => changesIn(a, b)),
    ...added.flatMap((model) => {
      const other = old.find(({ key }) => key === model.key);
      return other ? changesIn(other, model) : `The ${model.title} was added.`;
    }),
    ...removed.flatMap((model) => {
      const other = now.find(({ key }) => key === model.key);
      return other ? changesIn(model, other) : `The ${model.title} is no longer used.`;
    }),
  ];
  return atMost(MAX_SENTENCES, [...new Set(sentences)]);
}

function modelsIn(used: UsedModel[]): Model[] {
  return [...new Set(used.map(({ file }) => file))].flatMap((resource): Model[] => {
    const own = used.filter(({ file }) => file === resource);
    if (isForm(resource))
      return own.map(({ id }) => ({ key: `form ${id}`, title: `form ${quoted(id)}`, resource }));
    const file = trees.get(resource) ?? readTree(resource.xml);
    trees.set(resource, file);
    const keys = new Set(own.map(({ kind, id }) => `${kind} ${id}`));
    const named = file.children.filter((tree) => keys.has(keyOf(tree)));
    return withRequirements(named, file).map((tree) => {
      const title = `${tableOf(tree) ? 'table' : inWords(tree.tag)} ${nameOf(tree)}`;
      return { key: keyOf(tree), title, resource, xml: { tree, file } };
    });
  });
}

function keyOf({ tag, attributes }: Tree): string {
  return `${tag} ${tag === 'itemDefinition' ? attributes.name : attributes.id}`;
}

/** Adds the decisions, functions and types that the named elements need, directly or indirectly. */
function withRequirements(named: Tree[], file: Tree): Tree[] {
  const byReference = new Map(
    file.children.map((tree) => {
      const { id, name } = tree.attributes;
      return [tree.tag === 'itemDefinition' ? name : `#${id}`, tree];
    }),
  );
  const found = new Set(named);
  for (const tree of found) {
    for (const { tag, attributes, text } of descendantsOf(tree)) {
      const reference = tag === 'typeRef' ? text.trim() : (attributes.href ?? attributes.typeRef);
      const required = reference && byReference.get(reference.replace(/^.*#/, '#'));
      if (required) found.add(required);
    }
  }
  return [...found];
}

function changesIn(before: Model, after: Model): string[] {
  if (before.resource === after.resource) return [];
  const place = `the ${after.title}`;
  return atMost(MAX_SENTENCES_OF_ONE_MODEL, compare(before, after, place), ` in ${place}`);
}

function compare(before: Model, after: Model, place: string): string[] {
  const [old, now] = [before.xml, after.xml];
  if (!old || !now)
    return detailChanges(formDetails(before.resource), formDetails(after.resource), place);
  if (now.tree.tag === 'process') return processChanges(old, now, place);
  const [oldTable, table] = [tableOf(old.tree), tableOf(now.tree)];
  if (Boolean(oldTable) !== Boolean(table))
    return [`The decision ${nameOf(now.tree)} is ${table ? 'now' : 'no longer'} a table.`];
  return [
    ...detailChanges(decisionDetails(old.tree), decisionDetails(now.tree), place),
    ...(oldTable && table ? tableChanges(oldTable, table, place) : []),
  ];
}

function tableOf(decision: Tree): Tree | undefined {
  return childrenOf(decision, 'decisionTable')[0];
}

function decisionDetails(decision: Tree): Detail[] {
  return detailsOf(without(decision, 'name', 'decisionTable'));
}

function formDetails(resource: Resource): Detail[] {
  const { properties, ...rest } = loadForm(resource).schema ?? {};
  const fields = Object.entries(isJsonObject(properties) ? properties : {});
  return [
    ...fields.map(([name, field]) => ({
      label: `field ${quoted(name)}`,
      value: plainValue(JSON.stringify(field)),
      list: 'fields',
    })),
    ...Object.entries(rest).map(([keyword, value]) => ({
      label: `keyword ${quoted(keyword)}`,
      value: plainValue(JSON.stringify(value)),
    })),
  ];
}
