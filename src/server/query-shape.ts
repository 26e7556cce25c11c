import { maxAliasesRule } from '@escape.tech/graphql-armor-max-aliases';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import {
  Kind,
  Lexer,
  Source,
  TokenKind,
  type DocumentNode,
  type FragmentDefinitionNode,
  type SelectionSetNode,
  type ValidationRule,
} from 'graphql';
import { Refusal } from '../errors/errors.js';
import { LIMITS } from '../input/limits.js';

export type Fragments = Map<string, FragmentDefinitionNode>;

export function checkLimit(amount: number, limit: number, unit: string): void {
  if (amount <= limit) return;
  throw new Refusal('LIMIT_EXCEEDED', `The query has more than ${limit} ${unit}.`);
}

/** Runs before the parser, which recurses once for each open bracket. Returns the tokens' count. */
export function checkQueryText(query: string): number {
  checkLimit(query.length, LIMITS.queryLength, 'characters; send large values as variables');
  const lexer = new Lexer(new Source(query));
  let tokens = 0;
  let nesting = 0;
  for (let { kind } = lexer.advance(); kind !== TokenKind.EOF; { kind } = lexer.advance()) {
    if (kind === TokenKind.BRACE_L || kind === TokenKind.BRACKET_L) nesting++;
    if (kind === TokenKind.BRACE_R || kind === TokenKind.BRACKET_R) nesting--;
    checkLimit(++tokens, LIMITS.queryTokens, 'tokens');
    checkLimit(nesting, LIMITS.jsonDepth, 'levels of brackets');
  }
  return tokens;
}

export function fragmentsOf(document: DocumentNode): Fragments {
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  return new Map(fragments.map((fragment) => [fragment.name.value, fragment]));
}

const refuseFor = (limit: number, unit: string): { n: number; onReject: (() => void)[] } => ({
  n: limit,
  onReject: [() => checkLimit(Infinity, limit, unit)],
});

export const DEPTH_AND_ALIAS_RULES: ValidationRule[] = [
  maxDepthRule({ ...refuseFor(LIMITS.queryDepth, 'levels of fields'), flattenFragments: true }),
  maxAliasesRule({ ...refuseFor(LIMITS.queryAliases, 'aliases'), allowList: [] }),
];

/** Runs before validation, which compares fields in pairs. It stops as soon as there are too many. */
export function checkFieldCount(document: DocumentNode, fragments: Fragments): void {
  let fields = 0;

  function walk({ selections }: SelectionSetNode): void {
    for (const selection of selections) {
      checkLimit(++fields, LIMITS.queryFields, 'fields');
      const isSpread = selection.kind === Kind.FRAGMENT_SPREAD;
      const inner = (isSpread ? fragments.get(selection.name.value) : selection)?.selectionSet;
      if (inner) walk(inner);
    }
  }

  for (const definition of document.definitions) {
    if (definition.kind === Kind.OPERATION_DEFINITION) walk(definition.selectionSet);
  }
}
