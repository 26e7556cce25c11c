import { Budget } from '../feel/budget.js';
import { compileExpression } from '../feel/compile.js';
import { FeelError, FeelSyntaxError } from '../feel/errors.js';
import { intern } from '../feel/intern.js';
import type { FeelValue } from '../feel/values.js';
import { MAX_VALUE_DEPTH } from './limits.js';
import type { Expression, Mapping, Reference } from './model.js';
import type { XmlNode } from './xml-node.js';

/** The budget for a constant is small, but enough to build a name, because a file may have thousands. */
const CONSTANT_UNITS = 2_000;

export function isFeel(source: string): boolean {
  return source.trimStart().startsWith('=');
}

/** As in Zeebe, an attribute is FEEL if it starts with `=`, and plain text otherwise. */
export function textOrFeel(
  node: XmlNode,
  source: string,
  label: string,
  errorType = 'EXTRACT_VALUE_ERROR',
): Expression {
  if (!isFeel(source)) return { label, errorType, run: () => source };
  const expression: Expression = { label, errorType, run: notCompiled };
  node.file.postponed.push(() => (expression.run = compile(node, source, label)));
  return expression;
}

function notCompiled(): never {
  throw new Error('The file has not finished loading.');
}

function compile(node: XmlNode, source: string, label: string): Expression['run'] {
  try {
    return compileExpression(source.trimStart().slice(1));
  } catch (error) {
    if (error instanceof FeelSyntaxError) node.refuse(`${label}: ${error.message}`);
    throw error;
  }
}

export function feel(node: XmlNode, source: string, label: string, errorType?: string): Expression {
  if (!isFeel(source)) node.refuse(`${label} must be a FEEL expression, starting with "="`);
  return textOrFeel(node, source, label, errorType);
}

/** Runs `work` while the file loads, so that a fault refuses the file instead of failing every instance. */
export function checked<Value>(node: XmlNode, label: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (error instanceof FeelError) node.refuse(`${label}: ${error.message}`);
    throw error;
  }
}

/** Evaluates text that is needed before any instance exists, and so cannot use variables. */
export function constantText(node: XmlNode, source: string, label: string): string {
  if (!isFeel(source)) return source;
  const run = compile(node, source, label);
  const lookup = (name: string): FeelValue =>
    node.refuse(`${label} cannot use the variable "${name}"`);
  const value = checked(node, label, () =>
    run({ lookup, now: 0, budget: new Budget(CONSTANT_UNITS) }),
  );
  return typeof value === 'string' ? value : node.refuse(`${label} must be a string`);
}

export function loadMappings(mappings: XmlNode[], direction: 'input' | 'output'): Mapping[] {
  return mappings.map((node) => {
    const target = node.required('target').trim();
    const [variable = '', ...path] = target.split('.').map(intern);
    if (!/^[^\s.[\]=]+(\.[^\s.[\]=]+)*$/.test(target) || path.length >= MAX_VALUE_DEPTH) {
      node.refuse(`the ${direction} target "${target}" is not a name or a path such as a.b`);
    }
    const label = `the ${direction} "${target}"`;
    const source =
      direction === 'input'
        ? textOrFeel(node, node.text('source') ?? '=null', label, 'IO_MAPPING_ERROR')
        : feel(node, node.required('source'), label, 'IO_MAPPING_ERROR');
    return { source, variable, path };
  });
}

/** Reads `processId`, `decisionId` or `formId`, with its binding. */
export function loadReference(node: XmlNode, kind: Reference['kind']): Reference {
  const id = textOrFeel(node, node.required(`${kind}Id`), `the ${kind} id`);
  const binding = node.text('bindingType') ?? 'latest';
  node.ignore('versionTag');
  if (binding === 'latest' || binding === 'deployment') return { kind, id, binding };
  if (binding !== 'versionTag') node.refuse(`the binding "${binding}" is not supported`);
  const versionTag = node.required('versionTag').trim();
  if (isFeel(versionTag)) node.refuse('a version tag cannot be an expression');
  return { kind, id, binding: { versionTag } };
}
