import {
  type DocumentNode,
  getOperationAST,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  NoFragmentCyclesRule,
  NoUnusedFragmentsRule,
  type OperationDefinitionNode,
  parse,
  UniqueFragmentNamesRule,
  validate,
  type ValidationRule,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { invalid, Refusal } from '../errors.js';
import { LIMITS } from '../limits.js';
import { type Cost, costWith, planCost } from './query-cost.js';
import { checkLimit, checkQueryText, checkSelections, fragmentsOf } from './query-shape.js';
import { coerceVariables } from './variables.js';

interface Prepared {
  document: DocumentNode;
  costs: Map<OperationDefinitionNode, Cost>;
}

/** With these met, every selection is reached, in finitely many steps, from an operation. */
const FRAGMENT_RULES = [UniqueFragmentNamesRule, NoFragmentCyclesRule, NoUnusedFragmentsRule];

/** GraphQL's messages quote the query's literals, and a number this long may be a SIN. */
const LONG_NUMBER = /\d(?:[\s.-]?\d){7,}/g;

/** Decides whether an operation may run. HTTP and sockets share it, so their rules cannot differ. */
export class Admission {
  private readonly prepared = new LRUCache<string, Prepared>({
    max: 1000,
    maxSize: LIMITS.queryLength,
    sizeCalculation: (_prepared, query) => query.length,
    memoMethod: (query) => this.prepare(query),
  });

  constructor(private readonly schema: GraphQLSchema) {}

  admit(request: unknown): { document: DocumentNode; operation: OperationDefinitionNode } {
    const { query, operationName, variables } = fieldsOf(request);
    const { document, costs } = this.prepared.memo(query);
    const operation = getOperationAST(document, operationName);
    if (!operation) throw invalid('"operationName" must name one of the operations in the query.');
    const cost = costWith(
      costs.get(operation)!,
      coerceVariables(this.schema, operation, variables),
    );
    checkLimit(cost, LIMITS.queryCost, 'points of cost; ask for smaller pages or fewer fields');
    return { document, operation };
  }

  /** The parsed form of a query that was admitted a moment ago. */
  documentFor(query: string): DocumentNode | undefined {
    return this.prepared.get(query)?.document;
  }

  private prepare(query: string): Prepared {
    try {
      checkQueryText(query);
      const document = parse(query);
      const fragments = fragmentsOf(document);
      const operations = document.definitions.filter(
        (node) => node.kind === Kind.OPERATION_DEFINITION,
      );
      checkLimit(fragments.size, LIMITS.queryFields, 'fragments');
      this.validate(document, FRAGMENT_RULES);
      checkSelections(document, fragments);
      this.validate(document);
      const unserved = operations.find(({ operation }) => !this.schema.getRootType(operation));
      if (unserved) throw invalid(`The schema has no ${unserved.operation}.`);
      const costs = new Map(
        operations.map((operation) => [operation, planCost(this.schema, operation, fragments)]),
      );
      return { document, costs };
    } catch (error) {
      if (!(error instanceof GraphQLError)) throw error;
      const { source, positions } = error;
      const message = error.message.replace(LONG_NUMBER, '...');
      throw new GraphQLError(message, { source, positions, originalError: invalid(message) });
    }
  }

  private validate(document: DocumentNode, rules?: ValidationRule[]): void {
    const [error] = validate(this.schema, document, rules, { maxErrors: 1 });
    // GraphQL gives up on a query whose repeated fields take too long to compare.
    if (error?.message === 'Validation aborted.') {
      throw new Refusal('LIMIT_EXCEEDED', 'The query repeats too many fields to be checked.');
    }
    if (error) throw error;
  }
}

function fieldsOf(request: unknown): {
  query: string;
  operationName?: string;
  variables: Record<string, unknown>;
} {
  const fields = Object(request) as Record<string, unknown>;
  const { query } = fields;
  const operationName = fields.operationName ?? undefined;
  const variables = fields.variables ?? {};
  if (typeof query !== 'string' || query === '') {
    throw invalid('Send one JSON object, with the operation as text in "query".');
  }
  if (operationName !== undefined && typeof operationName !== 'string') {
    throw invalid('"operationName" must be text.');
  }
  if (typeof variables !== 'object' || Array.isArray(variables)) {
    throw invalid('"variables" must be an object.');
  }
  return { query, operationName, variables: variables as Record<string, unknown> };
}
