import {
  type DocumentNode,
  type FragmentDefinitionNode,
  Kind,
  Lexer,
  type SelectionSetNode,
  Source,
  TokenKind,
} from 'graphql';
import { Refusal } from '../errors.js';
import { LIMITS } from '../limits.js';

export type Fragments = Map<string, FragmentDefinitionNode>;

export function checkLimit(amount: number, limit: number, unit: string): void {
  if (amount <= limit) return;
  throw new Refusal('LIMIT_EXCEEDED', `The query has more than ${limit} ${unit}.`);
}

/** Runs before the parser, which recurses once for each open bracket. */
export function checkQueryText(query: string): void {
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
}

export function fragmentsOf(document: DocumentNode): Fragments {
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  return new Map(fragments.map((fragment) => [fragment.name.value, fragment]));
}

/** Runs before validation, which compares fields in pairs. Stops at the first limit passed. */
export function checkSelections(document: DocumentNode, fragments: Fragments): void {
  let fields = 0;
  let aliases = 0;

  function walk({ selections }: SelectionSetNode, depth: number): void {
    for (const selection of selections) {
      checkLimit(++fields, LIMITS.queryFields, 'fields');
      if (selection.kind !== Kind.FIELD) {
        const isSpread = selection.kind === Kind.FRAGMENT_SPREAD;
        const fragment = isSpread ? fragments.get(selection.name.value) : selection;
        if (fragment) walk(fragment.selectionSet, depth);
        continue;
      }
      checkLimit(depth, LIMITS.queryDepth, 'levels of fields');
      if (selection.alias) checkLimit(++aliases, LIMITS.queryAliases, 'aliases');
      // Tools ask for long chains of `ofType`. GraphQL's own rule bounds introspection.
      const step = selection.name.value === 'ofType' ? 0 : 1;
      if (selection.selectionSet) walk(selection.selectionSet, depth + step);
    }
  }

  for (const definition of document.definitions) {
    if (definition.kind === Kind.OPERATION_DEFINITION) walk(definition.selectionSet, 1);
  }
}
