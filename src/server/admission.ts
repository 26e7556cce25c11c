import {
  getOperationAST,
  GraphQLError,
  Kind,
  NoFragmentCyclesRule,
  NoUnusedFragmentsRule,
  parse,
  UniqueFragmentNamesRule,
  validate,
  type DocumentNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type ValidationRule,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { invalid, Refusal } from '../errors/errors.js';
import { LIMITS } from '../input/limits.js';
import { nameOf } from './operation-name.js';
import type { OperationReport } from './operation-report.js';
import { createCostEstimator, type CostEstimator } from './query-cost.js';
import {
  checkFieldCount,
  checkLimit,
  checkQueryText,
  DEPTH_AND_ALIAS_RULES,
  fragmentsOf,
} from './query-shape.js';
import { coerceVariables } from './variables.js';

/** One operation as a client asks for it. */
export interface OperationRequest {
  query: string;
  operationName?: string | null | undefined;
  variables?: Record<string, unknown> | null | undefined;
}

interface Prepared {
  document: DocumentNode;
  /** About how much memory the document takes. */
  bytes: number;
  /** A query mostly comes with the same page sizes again, so its last cost is remembered. */
  lastPriced?: { key: string; cost: number };
}

export interface Admitted {
  document: DocumentNode;
  operation: OperationDefinitionNode;
  cost: number;
  /** The memory of the parsed query, or 0 if it is shared with earlier requests. */
  queryBytes: number;
}

const PARSED_TOKEN_BYTES = 250;
const REMEMBERED_BYTES = 16 * 2 ** 20;

/** These rules run first, so that later checks can follow fragments without looping or missing any. */
const FRAGMENT_RULES = [UniqueFragmentNamesRule, NoFragmentCyclesRule, NoUnusedFragmentsRule];

/** GraphQL's messages quote the query's literals, and a number this long may be a SIN. */
const LONG_NUMBER = /\d(?:[\s.-]?\d){7,}/g;

/** Parses, validates and prices operations, cheapest check first, and remembers the valid queries. */
export class Admission {
  private readonly prepared = new LRUCache<string, Prepared>({
    max: 1000,
    maxSize: REMEMBERED_BYTES,
    sizeCalculation: ({ bytes }) => bytes,
    memoMethod: (query) => this.prepare(query),
  });

  private readonly estimateCost: CostEstimator;

  constructor(private readonly schema: GraphQLSchema) {
    this.estimateCost = createCostEstimator(schema);
  }

  admit(request: OperationRequest, report: OperationReport): Admitted {
    const { query } = request;
    const operationName = request.operationName ?? undefined;
    const variables = request.variables ?? {};
    const isNew = !this.prepared.has(query);
    const prepared = this.prepared.memo(query);
    const { document } = prepared;
    const operation = getOperationAST(document, operationName);
    if (!operation) throw invalid('"operationName" must name one of the operations in the query.');
    report.operation = nameOf(document, operation);
    // Of the variables, only numbers, booleans and nulls affect the cost.
    const sizes = Object.entries(coerceVariables(this.schema, operation, variables)).filter(
      ([, value]) => value === null || typeof value === 'number' || typeof value === 'boolean',
    );
    const key = JSON.stringify([operationName, sizes]);
    if (prepared.lastPriced?.key !== key) {
      prepared.lastPriced = { key, cost: this.estimateCost(document, operationName, variables) };
    }
    const { cost } = prepared.lastPriced;
    checkLimit(cost, LIMITS.queryCost, 'points of cost; ask for smaller pages or fewer fields');
    return { document, operation, cost, queryBytes: isNew ? prepared.bytes : 0 };
  }

  private prepare(query: string): Prepared {
    try {
      const bytes = query.length + checkQueryText(query) * PARSED_TOKEN_BYTES;
      const document = parse(query);
      const fragments = fragmentsOf(document);
      const operations = document.definitions.filter(
        (node) => node.kind === Kind.OPERATION_DEFINITION,
      );
      checkLimit(fragments.size, LIMITS.queryFields, 'fragments');
      this.validate(document, FRAGMENT_RULES);
      checkFieldCount(document, fragments);
      this.validate(document, DEPTH_AND_ALIAS_RULES);
      this.validate(document);
      const unserved = operations.find(({ operation }) => !this.schema.getRootType(operation));
      if (unserved) throw invalid(`The schema has no ${unserved.operation}.`);
      return { document, bytes };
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
