import {
  getNamedType,
  isLeafType,
  isNonNullType,
  Kind,
  type FieldNode,
  type GraphQLResolveInfo,
  type SelectionSetNode,
} from 'graphql';
import { Refusal } from '../errors/errors.js';
import { LIMITS } from '../input/limits.js';
import { JsonObjectScalar } from '../schema/scalars.js';
import type { FieldWrapper } from './wrap-fields.js';

/** Every value counts as at least this many bytes, since each takes time to produce whatever its length. */
export const VALUE_BYTES = 40;
/** The memory reserved for a branch, which is a field with subfields, to cover its pending promises. */
const BRANCH_BYTES = 800;
/**
 * A scalar value of this size reserves memory for itself. Shorter ones were covered by their parent field.
 */
const LONG_VALUE_BYTES = 200;
/** A student's answers are counted before they are fetched, when their size is not known yet. */
const UNFETCHED_ANSWERS_BYTES = LIMITS.answersBytes / 2;

/**
 * Measures and paces one answer, which here means the result of one GraphQL operation or subscription event.
 */
export interface AnswerMeter {
  /** The limit on a response's size, less what earlier operations in the same request have used. */
  readonly limit: number;
  /** The answer's size so far. */
  producedBytes: number;
  /** The size so far plus what is counted in advance. The limit applies to this figure. */
  countedBytes: number;
  /** The memory reserved for branches before they are resolved. It does not count towards the limit. */
  branchBytes: number;
  /**
   * Reserves memory and takes a turn on the thread for more values. Returns a promise only if it must wait.
   */
  proceed(answerBytes: number, values: number): Promise<void> | undefined;
}

/** What this file needs of an operation's context. */
export interface Metered {
  meter: AnswerMeter;
  /** Runs a list's query on one of the caller's share of the connections. */
  readPage: <Page>(read: () => Page | Promise<Page>) => Promise<Page>;
}

interface Width {
  fields: number;
  branches: number;
}

const widths = new WeakMap<FieldNode, Width>();

export function responseTooLarge(): Refusal {
  return new Refusal(
    'LIMIT_EXCEEDED',
    `The response is larger than ${LIMITS.responseBytes / 2 ** 20} MB; ask for smaller pages or fewer fields.`,
  );
}

export function isPaged(field: { args: readonly { name: string }[] }): boolean {
  return field.args.some(({ name }) => name === 'first');
}

/** Runs the query of each top-level list on one of the caller's share of the connections. */
export const shareConnections: FieldWrapper<Metered> = (resolve, field) => {
  if (!isPaged(field)) return resolve;
  return (source, args, context, info) =>
    info.parentType === info.schema.getQueryType()
      ? context.readPage(() => resolve(source, args, context, info))
      : resolve(source, args, context, info);
};

/**
 * Paces an operation as its response grows, and stops it if the response grows too large. The cost
 * that admitted the operation is only an estimate, which knows neither the length of an
 * application's lists nor the size of a JSON value.
 */
export const limitResponseSize: FieldWrapper<Metered> = (resolve, field) => {
  const isLeaf = isLeafType(getNamedType(field.type));
  const isJson = getNamedType(field.type) === JsonObjectScalar;
  const advance = isJson && field.name === 'data' ? UNFETCHED_ANSWERS_BYTES : VALUE_BYTES;

  function sizeOf(value: unknown): number {
    if (typeof value === 'string') return value.length;
    if (Array.isArray(value)) return value.length * VALUE_BYTES;
    return isJson && value ? JSON.stringify(value).length : 0;
  }

  /**
   * Counts the bytes. The first field past the limit throws, and later ones get false if they can be null.
   */
  function spend(meter: AnswerMeter, bytes: number): boolean {
    const wasWithin = meter.countedBytes <= meter.limit;
    meter.countedBytes += bytes;
    if (meter.countedBytes <= meter.limit) return true;
    if (!wasWithin && !isNonNullType(field.type)) return false;
    throw responseTooLarge();
  }

  function settle(meter: AnswerMeter, info: GraphQLResolveInfo, value: unknown): unknown {
    // An alias may be far longer than its value.
    const size = meter.countedBytes > meter.limit ? 0 : sizeOf(value) + lengthOfAlias(info);
    meter.producedBytes += Math.max(size, VALUE_BYTES);
    if (!spend(meter, Math.max(0, size - advance))) return null;
    if (isLeaf ? size < LONG_VALUE_BYTES : !value) return value;
    // GraphQL resolves all the fields under this one at once, so this is the place to wait.
    const count = Array.isArray(value) ? value.length : 1;
    const { fields, branches } = widthOf(info);
    const values = count * fields;
    meter.branchBytes += count * branches * BRANCH_BYTES;
    const turn = meter.proceed(
      meter.countedBytes + meter.branchBytes + values * VALUE_BYTES,
      values,
    );
    return turn ? turn.then(() => value) : value;
  }

  return (source, args, context, info) => {
    const { meter } = context;
    if (!spend(meter, advance)) return null;
    const room = advance > VALUE_BYTES ? meter.proceed(meter.countedBytes, 1) : undefined;
    const value = room
      ? room.then(() => resolve(source, args, context, info))
      : resolve(source, args, context, info);
    if (value instanceof Promise) return value.then((found) => settle(meter, info, found));
    return settle(meter, info, value);
  };
};

function lengthOfAlias({ fieldNodes }: GraphQLResolveInfo): number {
  return fieldNodes[0]?.alias?.value.length ?? 0;
}

/** How many fields are asked for directly under this one. One with a long alias counts as several. */
function widthOf({ fieldNodes, fragments }: GraphQLResolveInfo): Width {
  function add(width: Width, set: SelectionSetNode | undefined): Width {
    for (const selection of set?.selections ?? []) {
      if (selection.kind === Kind.FIELD) {
        width.fields += Math.ceil((selection.alias?.value.length ?? 1) / VALUE_BYTES);
        if (selection.selectionSet) width.branches++;
      } else if (selection.kind === Kind.INLINE_FRAGMENT) add(width, selection.selectionSet);
      else add(width, fragments[selection.name.value]?.selectionSet);
    }
    return width;
  }

  const total = { fields: 0, branches: 0 };
  for (const node of fieldNodes) {
    const width = widths.get(node) ?? add({ fields: 0, branches: 0 }, node.selectionSet);
    widths.set(node, width);
    total.fields += width.fields;
    total.branches += width.branches;
  }
  return total;
}
