export type Schema = Record<string, unknown>;

const BRANCHES = ['then', 'else', 'allOf', 'anyOf', 'oneOf'];

function isSchema(value: unknown): value is Schema {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The part of a schema that asks for a name, under whatever condition. */
export function questionFor(schema: Schema | null | undefined, name: string): Schema | undefined {
  if (!schema) return undefined;
  if (isSchema(schema.items)) return schema.items;
  const own = isSchema(schema.properties) && schema.properties[name];
  if (isSchema(own)) return own;
  return branchesOf(schema)
    .map((branch) => questionFor(branch, name))
    .find(Boolean);
}

/** The names that a schema asks for, under whatever condition. */
export function namesIn(schema: Schema | null | undefined): string[] {
  if (!schema) return [];
  const own = isSchema(schema.properties) ? Object.keys(schema.properties) : [];
  return [...new Set([...own, ...branchesOf(schema).flatMap(namesIn)])];
}

function branchesOf(schema: Schema): Schema[] {
  const dependent = [schema.dependencies, schema.dependentSchemas].filter(isSchema);
  return [
    ...BRANCHES.flatMap((key) => schema[key]),
    ...dependent.flatMap(Object.values<unknown>),
  ].filter(isSchema);
}

export function titleOf(question: Schema | undefined): string | undefined {
  return typeof question?.title === 'string' ? question.title : undefined;
}

/** The words that the form showed for this choice. */
export function titleOfChoice(question: Schema | undefined, value: unknown): string | undefined {
  const choices = [question?.oneOf, question?.anyOf].flat().filter(isSchema);
  return titleOf(choices.find((choice) => 'const' in choice && choice.const === value));
}
