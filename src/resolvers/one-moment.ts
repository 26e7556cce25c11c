import {
  defaultFieldResolver,
  getNamedType,
  type GraphQLField,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isObjectType,
  OperationTypeNode,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from 'graphql';
import { type Line, lineOfApplication } from '../applications/reads/line.js';
import type { Application } from '../entities/application.js';
import type { StudentAssessment } from '../entities/student-assessment.js';
import { type Context, load } from './context.js';

type Row = Application | StudentAssessment;

/** The extensions of a field that is worked out from an application's other assessments. */
export const READS_LINE = { readsLine: true };

const lineOfRow = new WeakMap<Row, Line>();
const linesOfAnswer = new WeakMap<object, Map<number, Promise<Line>>>();
const operationsThatCompare = new WeakMap<object, boolean>();

/**
 * Makes an application, its assessments and its award agree within one answer or event. However a
 * resolver found one of them, what the answer shows is its copy in one reading of them all.
 */
export function answerFromOneMoment(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type)) continue;
    for (const field of Object.values(type.getFields()).filter(givesRows)) {
      const resolve = field.resolve ?? defaultFieldResolver;
      field.resolve = (source, args, context: Context, info) => {
        const found = resolve(source, args, context, info);
        // Rows that come from a line need no promise each, and lists within lists hold very many.
        if (!couldDisagree(info) || [found].flat().every((row) => lineOfRow.has(row as Row)))
          return found;
        return Promise.resolve(found as Row | Row[] | null | undefined).then((rows): unknown =>
          Array.isArray(rows)
            ? Promise.all(rows.map((row) => copyInAnswer(row, context, info)))
            : rows && copyInAnswer(rows, context, info),
        );
      };
    }
  }
}

/** For a field that gives an application or an assessment, or that has `READS_LINE`. */
export function lineOf(row: Row): Line {
  const line = lineOfRow.get(row);
  if (!line) throw new Error('A field that reads the line lacks the extension READS_LINE.');
  return line;
}

function givesRows({ type }: GraphQLField<unknown, unknown>): boolean {
  return ['Application', 'Assessment'].includes(getNamedType(type).name);
}

/** An operation that asks for them in one place only has nothing to compare, and is spared the read. */
function couldDisagree({ schema, operation, fragments }: GraphQLResolveInfo): boolean {
  let compares = operationsThatCompare.get(operation);
  if (compares === undefined) {
    const types = new TypeInfo(schema);
    let places = 0;
    const counter = visitWithTypeInfo(types, {
      Field() {
        const field = types.getFieldDef();
        if (field && (givesRows(field) || field.extensions.readsLine)) places++;
      },
    });
    for (const definition of [operation, ...Object.values(fragments)]) visit(definition, counter);
    compares = places > 1;
    operationsThatCompare.set(operation, compares);
  }
  return compares;
}

async function copyInAnswer(row: Row, context: Context, info: GraphQLResolveInfo): Promise<Row> {
  if (lineOfRow.has(row)) return row;
  const isAssessment = 'applicationId' in row;
  const id = isAssessment ? row.applicationId : row.id;
  const lines = linesOf(info);
  if (!lines.has(id)) lines.set(id, readLine(context, id));
  const line = await lines.get(id)!;
  if (!isAssessment) return line.application;
  // An assessment that was created after the line was read needs a newer reading.
  const index = row.sequence - 1;
  return line.assessments[index] ?? (await readLine(context, id)).assessments[index] ?? row;
}

async function readLine(context: Context, applicationId: number): Promise<Line> {
  const line = await load(context, lineOfApplication, applicationId);
  for (const row of [line.application, ...line.assessments]) lineOfRow.set(row, line);
  return line;
}

function linesOf({
  operation,
  path,
  variableValues,
}: GraphQLResolveInfo): Map<number, Promise<Line>> {
  let root = path;
  while (root.prev) root = root.prev;
  // Each mutation of a request must see its own writes. Any other execution, and so each event of
  // a subscription, has an object of variables to itself.
  const answer = operation.operation === OperationTypeNode.MUTATION ? root : variableValues;
  let lines = linesOfAnswer.get(answer);
  if (!lines) linesOfAnswer.set(answer, (lines = new Map<number, Promise<Line>>()));
  return lines;
}
