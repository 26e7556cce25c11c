import { isJsonObject, type Json, type JsonObject } from '../../values/json.js';
import { SchemaError } from '../schemas/survey.js';
import { wordsOf } from './fixed-text.js';
import { COMPONENT, emptyValueOf, schemaOfField, type Component } from './form-fields.js';
import { conditionOf, type TestedField } from './hide-if.js';

const ONLY_FOR_LOOKS = new Set(['spacer', 'separator', 'button']);
/** Marks a list to which nobody may add a row, and from which nobody may remove one. */
export const FIXED_ROWS = 'x-fixed-rows';

/** The questions of one object, or those of them that share a condition. */
class Questions {
  readonly properties = new Map<string, JsonObject | Questions>();
  readonly required = new Set<string>();
  readonly texts: string[] = [];
  readonly conditional: { isHidden: JsonObject; questions: Questions }[] = [];

  constructor(readonly title?: string) {}

  toSchema(isNested = false): JsonObject {
    const properties = [...this.properties].map(([name, inner]): [string, JsonObject] => [
      name,
      inner instanceof Questions ? inner.toSchema(true) : inner,
    ]);
    const allOf = this.conditional.map(({ isHidden, questions }) => ({
      if: isHidden,
      else: questions.toSchema(),
    }));
    return {
      type: 'object',
      ...(this.title && { title: this.title }),
      ...(this.texts.length > 0 && { description: this.texts.join('\n\n') }),
      properties: Object.fromEntries(properties),
      required: [...this.required],
      ...(allOf.length > 0 && { allOf }),
      ...(isNested && { additionalProperties: false }),
    };
  }
}

/** Where a component stands. */
interface Place {
  into: Questions;
  /** False inside a list, and inside a group that has a path. */
  isTopLevel: boolean;
  mayBeHidden: boolean;
  earlierFields: Map<string, TestedField>;
}

/** The JSON Schema of what a Camunda form submits. Throws a SchemaError that names a component. */
export function schemaOfComponents(components: Json[]): JsonObject {
  const into = new Questions();
  const place: Place = { into, isTopLevel: true, mayBeHidden: false, earlierFields: new Map() };
  for (const component of components) add(component, place);
  return into.toSchema();
}

function add(given: Json, outer: Place): void {
  const settings: JsonObject = isJsonObject(given) ? given : {};
  const refuse = (cause: string): never => {
    const { key, label, id, type } = settings;
    const name = JSON.stringify(key ?? label ?? id ?? type ?? '').slice(0, 100);
    throw new SchemaError(`cannot be honoured: its component ${name} ${cause}`);
  };
  // A read-only field is no question: the task shows its inputs beside the form, and nobody may send one.
  if (settings.readonly === true || settings.disabled === true) return;
  const { data: component, error } = COMPONENT.safeParse(given);
  if (!component) {
    const setting = error.issues[0]?.path.join('.');
    return refuse(`has a setting that is an expression, or is not supported: ${setting}`);
  }
  const { type, key, path, label, components = [], validate } = component;
  if (ONLY_FOR_LOOKS.has(type)) return;
  const place =
    placeOf(component, outer) ??
    refuse('is hidden by a condition other than a test of one earlier, top-level field');
  const { into, mayBeHidden } = place;

  if (type === 'text') return void into.texts.push(wordsOf(component.text ?? ''));
  if (type === 'group') {
    const group = path ? descend(into, path.split('.'), refuse, label) : into;
    const isTopLevel = place.isTopLevel && !path;
    for (const inner of components) add(inner, { ...place, into: group, isTopLevel });
    if (path && group.required.size > 0) requirePath(into, path.split('.'));
    return;
  }
  const names = (type === 'dynamiclist' ? path : key)?.split('.') ?? [];
  const schema = type === 'dynamiclist' ? listOf(component, place) : schemaOfField(component);
  if (!schema) return refuse(`is of the type "${type}", which is not supported`);
  const owner = descend(into, names.slice(0, -1), refuse);
  const name = names.at(-1) || refuse('has no key');
  if (owner.properties.has(name)) refuse('has the key of another');
  owner.properties.set(name, schema);
  if (validate?.required || type === 'checkbox' || schema[FIXED_ROWS]) requirePath(into, names);
  if (!place.isTopLevel || names.length > 1) return;
  const valueIfAbsent = (mayBeHidden ? schema.default : undefined) ?? emptyValueOf(component);
  place.earlierFields.set(name, { valueIfAbsent, mayBeHidden });
}

/** Puts a component that has a "hide if" under its condition. Gives undefined if we do not support that. */
function placeOf({ type, conditional }: Component, outer: Place): Place | undefined {
  const hide = conditional?.hide?.replace(/^=/, '').trim();
  if (!hide) return outer;
  const isHidden = outer.isTopLevel && type !== 'text' && conditionOf(hide, outer.earlierFields);
  if (!isHidden) return undefined;
  const questions = new Questions();
  outer.into.conditional.push({ isHidden, questions });
  return { ...outer, into: questions, mayBeHidden: true };
}

function listOf(list: Component, place: Place): JsonObject {
  const { label, components = [], isRepeating, allowAddRemove = !isRepeating } = list;
  const item = new Questions();
  for (const inner of components) add(inner, { ...place, into: item, isTopLevel: false });
  const rows = Array.from({ length: list.defaultRepetitions ?? 1 }, () => ({}));
  return {
    type: 'array',
    ...(label && { title: label }),
    items: item.toSchema(true),
    ...(!allowAddRemove && { [FIXED_ROWS]: true, default: rows }),
  };
}

function descend(
  from: Questions,
  [name, ...rest]: string[],
  refuse: (cause: string) => never,
  title?: string,
): Questions {
  if (name === undefined) return from;
  const inner = from.properties.get(name) ?? new Questions(rest.length === 0 ? title : undefined);
  if (!(inner instanceof Questions)) return refuse('has the key of another');
  from.properties.set(name, inner);
  return descend(inner, rest, refuse, title);
}

function requirePath(from: Questions | JsonObject | undefined, [name, ...rest]: string[]): void {
  if (name === undefined || !(from instanceof Questions)) return;
  from.required.add(name);
  requirePath(from.properties.get(name), rest);
}
