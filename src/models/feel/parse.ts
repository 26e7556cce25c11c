import { FeelSyntaxError } from './errors.js';
import { intern } from './intern.js';
import { parseNumber } from './numbers.js';
import { isOperator } from './operators.js';
import { type ParseNode, parseTree } from './parse-tree.js';
import { INPUT, type Iteration, type Syntax } from './syntax.js';

const ESCAPES: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };
const TYPE_NAMES = new Map([
  ...['Any', 'boolean', 'number', 'string', 'list', 'context', 'function', 'range']
    .concat('date', 'time', 'date and time', 'days and time duration', 'years and months duration')
    .map((name) => [name, name] as const),
  ['date time', 'date and time'],
  ['day-time-duration', 'days and time duration'],
  ['year-month-duration', 'years and months duration'],
]);

function refuse(node: ParseNode, cause: string): never {
  throw new FeelSyntaxError(node.position, cause);
}

function child(node: ParseNode, index: number): ParseNode {
  return node.children.at(index) ?? refuse(node, 'incomplete expression');
}

function childrenOfType(node: ParseNode, type: string): ParseNode[] {
  return node.children.filter((each) => each.type === type);
}

function readString({ text }: ParseNode): string {
  // Other escapes stay as written, so that "\d" reaches a regular expression.
  const unescaped = text
    .slice(1, -1)
    .replace(/\\(u[\da-fA-F]{4}|[bfnrt"'\\])/g, (_, code: string) =>
      code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
    );
  return intern(unescaped);
}

function readName({ text }: ParseNode): string {
  return intern(/^`[^`]+`$/.test(text) ? text.slice(1, -1) : text.replace(/\s+/g, ' '));
}

/** The name of a context's entry, in which every space counts. */
function readKey(node: ParseNode): string {
  if (node.type === 'StringLiteral') return readString(node);
  return node.text.startsWith('`') ? readName(node) : intern(node.written);
}

/** The grammar reads any run of words as one name, which would turn `a AND b` into a silent null. */
function readOneWord(node: ParseNode): string {
  const name = readName(node);
  if (node.children.length === 1 || (node.type === 'PathName' && name === 'time offset')) {
    return name;
  }
  return refuse(
    child(node, 1),
    `unexpected name in "${name}" (a name with spaces needs backticks)`,
  );
}

function binary(symbol: ParseNode, left: Syntax, right: Syntax): Syntax {
  const operator = symbol.text;
  if (!isOperator(operator)) refuse(symbol, `unknown operator "${operator}"`);
  return { kind: 'binary', operator, left, right };
}

/** The grammar reads `a == b` as a compared with the unary test `= b`, and `<>` and `=>` alike. */
function comparand(node: ParseNode): ParseNode {
  if (!/^[=!<>]/.test(node.text)) return node;
  return refuse(node, 'unknown operator (the comparisons are =, !=, <, <=, > and >=)');
}

function readArithmetic(node: ParseNode): Syntax {
  const [symbol, last] = [child(node, -2), child(node, -1)];
  const apply = (right: Syntax): Syntax => {
    if (node.children.length === 3) return binary(symbol, read(child(node, 0)), right);
    if (symbol.text !== '-') refuse(symbol, `unexpected "${symbol.text}"`);
    return { kind: 'negate', operand: right };
  };
  const right = read(last);
  // The grammar binds `instance of` tighter than arithmetic; FEEL does not.
  return right.kind === 'instanceOf' && last.type !== 'ParenthesizedExpression'
    ? { ...right, operand: apply(right.operand) }
    : apply(right);
}

/** Operands in source order, each with the `and` or `or` that comes before it. */
type Chain = [{ operand: Syntax }, ...{ joiner: 'and' | 'or'; operand: Syntax }[]];

function joinChains(left: Chain, joiner: 'and' | 'or', [first, ...rest]: Chain): Chain {
  return [...left, { joiner, operand: first.operand }, ...rest];
}

/** Applies an operator to only the first operand of the `and`/`or` chain after it, and keeps the rest. */
function takeFirst(node: ParseNode, apply: (operand: Syntax) => Syntax): Chain {
  let leftmost = node;
  while (/^(Con|Dis)junction$/.test(leftmost.type)) leftmost = child(leftmost, 0);
  if (leftmost.type === 'Comparison' && !leftmost.text.includes(INPUT)) {
    refuse(leftmost, 'a comparison inside another needs parentheses');
  }
  const [first, ...rest] = readChain(node);
  return [{ operand: apply(first.operand) }, ...rest];
}

/**
 * The grammar lets `in` and a leading `<` swallow all that follows, so that `x in [1, 2] and y`
 * would test x against `[1, 2] and y`. Flattening the chain restores FEEL's precedence.
 */
function readChain(node: ParseNode): Chain {
  const { type, children } = node;
  if (type === 'Conjunction' || type === 'Disjunction') {
    const joiner = type === 'Conjunction' ? 'and' : 'or';
    return joinChains(readChain(child(node, 0)), joiner, readChain(child(node, 2)));
  }
  if (type === 'SimplePositiveUnaryTest' && children.length === 2) {
    const input: Syntax = { kind: 'name', name: INPUT, position: node.position };
    return takeFirst(comparand(child(node, 1)), (bound) => binary(child(node, 0), input, bound));
  }
  if (type !== 'Comparison') return [{ operand: readOperand(node) }];
  const [input, keyword] = [read(child(node, 0)), child(node, 1)];
  if (keyword.type === 'CompareOp') {
    return [{ operand: binary(keyword, input, read(comparand(child(node, 2)))) }];
  }
  if (keyword.type === 'between') {
    const bounds = joinChains(readChain(child(node, 2)), 'and', readChain(child(node, 4)));
    const [low, high, ...rest] = bounds;
    if (high?.joiner !== 'and') refuse(keyword, '"between" needs two bounds joined by "and"');
    return [{ operand: { kind: 'between', input, low: low.operand, high: high.operand } }, ...rest];
  }
  if (children.length > 3) {
    return [{ operand: { kind: 'in', input, tests: readTests(child(node, 3)) } }];
  }
  return takeFirst(child(child(node, 2), 0), (test) => ({ kind: 'in', input, tests: [test] }));
}

function read(node: ParseNode): Syntax {
  const [first, ...rest] = readChain(node);
  const join = (kind: 'and' | 'or', operands: Syntax[]): Syntax =>
    operands.length === 1 && operands[0] ? operands[0] : { kind, operands };
  let group = [first.operand];
  const groups = [group];
  for (const { joiner, operand } of rest) {
    if (joiner === 'or') groups.push((group = []));
    group.push(operand);
  }
  const alternatives = groups.map((operands) => join('and', operands));
  return join('or', alternatives);
}

function readTests(node: ParseNode): Syntax[] {
  return node.children.map((test) => read(child(test, 0)));
}

function readCall(node: ParseNode): Syntax {
  const [target, list] = [child(node, 0), child(node, 2)];
  const { position } = node;
  const callee: Syntax = /^(VariableName|DateTimeConstructor)$/.test(target.type)
    ? { kind: 'name', name: readKey(target), position }
    : read(target);
  if (list.type === 'PositionalParameters') {
    return { kind: 'call', position, callee, values: list.children.map(read) };
  }
  const names = list.children.map((parameter) => readName(child(parameter, 0)));
  if (new Set(names).size < names.length) refuse(list, 'a parameter is given twice');
  const values = list.children.map((parameter) => read(child(parameter, 1)));
  return { kind: 'call', position, callee, values, names };
}

function readIteration(node: ParseNode): Iteration {
  const source = child(node, 2);
  const to = source.children.length > 1 ? read(child(source, 2)) : undefined;
  return { name: readName(child(node, 0)), from: read(child(source, 0)), to };
}

function readEntry(node: ParseNode): { key: string; value: Syntax } {
  return { key: readKey(child(child(node, 0), 0)), value: read(child(node, 1)) };
}

function readType(node: ParseNode): { type: string; listDepth: number } {
  const written = readName(node);
  // As on Camunda, any one name is a type, and nothing is an instance of one that is unknown.
  if (!/[\s<]/.test(written) || /^`[^`]+`$/.test(node.text)) {
    return { type: TYPE_NAMES.get(written) ?? written, listDepth: 0 };
  }
  const opened = written.split(/list ?</);
  const [name = '', ...closed] = (opened.at(-1) ?? '').split('>');
  const type = closed.length === opened.length - 1 ? TYPE_NAMES.get(name.trim()) : undefined;
  return { type: type ?? refuse(node, `unknown type "${node.text}"`), listDepth: closed.length };
}

function readOperand(node: ParseNode): Syntax {
  const { position, text } = node;
  const part = (index: number): Syntax => read(child(node, index));
  switch (node.type) {
    case 'null':
      return { kind: 'literal', value: null };
    case 'BooleanLiteral':
      return { kind: 'literal', value: text === 'true' };
    case 'StringLiteral':
      return { kind: 'literal', value: readString(node) };
    case 'NumericLiteral': {
      const value = parseNumber(text.replace(/\s/g, '')) ?? refuse(node, 'not a valid number');
      return { kind: 'literal', value };
    }
    case 'DateTimeLiteral':
      if (node.children.length > 1) return readCall(node);
      return { kind: 'temporal', position, text: readString(child(child(node, 0), 0)) };
    case '?':
      return { kind: 'name', position, name: INPUT };
    case 'VariableName':
      return { kind: 'name', position, name: readOneWord(node) };
    case 'ParenthesizedExpression':
      return part(1);
    case 'PathExpression':
      return { kind: 'path', target: part(0), name: readOneWord(child(node, 2)) };
    case 'FilterExpression':
      return { kind: 'filter', target: part(0), condition: part(2) };
    case 'ArithmeticExpression':
      return readArithmetic(node);
    case 'InstanceOfExpression':
      return { kind: 'instanceOf', operand: part(0), ...readType(child(node, 3)) };
    case 'IfExpression':
      return { kind: 'if', condition: part(1), whenTrue: part(3), otherwise: part(5) };
    case 'ForExpression':
    case 'QuantifiedExpression': {
      const keyword = child(node, 0).type;
      const kind = keyword === 'some' || keyword === 'every' ? keyword : 'for';
      return { kind, iterations: child(node, 1).children.map(readIteration), body: part(3) };
    }
    case 'SimplePositiveUnaryTest':
      return readOperand(child(node, 0));
    case 'Interval': {
      const [includesStart, includesEnd] = [text.startsWith('['), text.endsWith(']')];
      return { kind: 'range', start: part(1), end: part(3), includesStart, includesEnd };
    }
    case 'List':
      return { kind: 'list', items: node.children.slice(1, -1).map(read) };
    case 'Context':
      return { kind: 'context', entries: childrenOfType(node, 'ContextEntry').map(readEntry) };
    case 'FunctionDefinition': {
      const parameters = child(node, 2).children.map((each) => readName(child(each, 0)));
      return { kind: 'function', parameters, body: read(child(child(node, -1), 0)) };
    }
    case 'FunctionInvocation':
      return readCall(node);
    default:
      return refuse(node, `unexpected "${text.slice(0, 20)}"`);
  }
}

export function parseExpression(source: string): Syntax {
  return read(child(parseTree(source, 'Expression'), 0));
}

/** Gives null for `-`, which every input passes. */
export function parseUnaryTests(source: string): { negated: boolean; tests: Syntax[] } | null {
  const root = parseTree(source, 'UnaryTests');
  const [tests] = childrenOfType(root, 'PositiveUnaryTests');
  return tests ? { negated: child(root, 0).type === 'not', tests: readTests(tests) } : null;
}
