import { isJsonObject, type Json, type JsonObject } from '../../values/json.js';
import { SchemaError } from '../schemas/survey.js';
import { COMPONENT, schemaOfField, type Component } from './form-fields.js';

const ONLY_FOR_LOOKS = new Set(['spacer', 'separator', 'button']);
const COMPARISON = /^(\w+)\s*(!?=)\s*("[^"\\]*"|-?(?:0|[1-9]\d*)(?:\.\d+)?|true|false)$/;
const FLAG = /^(?:(\w+)|not\s*\(\s*(\w+)\s*\))$/;

/** The questions of one object, or those of them that share a condition. */
class Questions {
  readonly properties = new Map<string, JsonObject | Questions>();
  readonly required = new Set<string>();
  readonly texts: string[] = [];
  readonly conditional: { isHidden: JsonObject; questions: Questions }[] = [];

  constructor(readonly title?: string) {}

  toSchema(isNested = false): JsonObject {
    const properties = [...this.properties].map(([name, held]): [string, JsonObject] => [
      name,
      held instanceof Questions ? held.toSchema(true) : held,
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

/** The JSON Schema of what a Camunda form submits. Throws a SchemaError that names a component. */
export function schemaOfComponents(components: Json[]): JsonObject {
  const form = new Questions();
  for (const component of components) add(component, form, form);
  return form.toSchema();
}

function add(given: Json, into: Questions, form: Questions): void {
  const refuse = (cause: string): never => {
    const { key, label, id, type } = isJsonObject(given) ? given : ({} as JsonObject);
    const name = JSON.stringify(key ?? label ?? id ?? type ?? '').slice(0, 100);
    throw new SchemaError(`cannot be honoured: its component ${name} ${cause}`);
  };
  const { data: component, error } = COMPONENT.safeParse(given);
  if (!component) {
    const setting = error.issues[0]?.path.join('.');
    return refuse(`has a setting that is an expression, or is not supported: ${setting}`);
  }
  const { type, key, path, label, components = [], validate } = component;
  if (ONLY_FOR_LOOKS.has(type)) return;
  // The task shows its inputs beside the form, and nobody may send such a value back.
  if (component.readonly || component.disabled) return;
  const hide = component.conditional?.hide?.replace(/^=/, '').trim();
  if (hide) {
    const isHidden = into === form && type !== 'text' ? conditionOf(hide, form) : undefined;
    if (!isHidden)
      refuse('is hidden by a condition other than a test of one earlier, top-level field');
    else form.conditional.push({ isHidden, questions: (into = new Questions()) });
  }

  if (type === 'text') return void into.texts.push(plain(component));
  if (type === 'group') {
    const group = path ? descend(into, path.split('.'), refuse, label) : into;
    for (const inner of components) add(inner, group, form);
    if (path && group.required.size > 0) requirePath(into, path.split('.'));
    return;
  }
  const names = (type === 'dynamiclist' ? path : key)?.split('.') ?? [];
  const schema = type === 'dynamiclist' ? listOf(component, form) : schemaOfField(component);
  if (!schema) return refuse(`is of the type "${type}", which is not supported`);
  const owner = descend(into, names.slice(0, -1), refuse);
  const name = names.at(-1) || refuse('has no key');
  if (owner.properties.has(name)) refuse('has the key of another');
  owner.properties.set(name, schema);
  if (validate?.required || type === 'checkbox') requirePath(into, names);
}

/** Without Markdown's marks for headings and emphasis. */
function plain({ text = '' }: Component): string {
  return text.replace(/^#+ +|\*\*/gm, '');
}

function listOf({ label, components = [] }: Component, form: Questions): JsonObject {
  const item = new Questions();
  for (const inner of components) add(inner, item, form);
  return { type: 'array', ...(label && { title: label }), items: item.toSchema(true) };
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

/** The schema that an answer meets when the condition is true. It knows `a`, `not(a)`, `a = 1` and `a != 1`. */
function conditionOf(source: string, form: Questions): JsonObject | undefined {
  const [, compared, operator, literal] = COMPARISON.exec(source) ?? [];
  const [, ifSet, ifUnset] = FLAG.exec(source) ?? [];
  const name = compared ?? ifSet ?? ifUnset ?? '';
  if (!form.properties.has(name)) return undefined;
  const value = literal === undefined ? ifSet !== undefined : (JSON.parse(literal) as Json);
  const equals = { properties: { [name]: { const: value } }, required: [name] };
  return operator === '!=' ? { not: equals } : equals;
}
