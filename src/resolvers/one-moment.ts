import {
  getNamedType,
  type GraphQLOutputType,
  type GraphQLResolveInfo,
  OperationTypeNode,
  responsePathAsArray,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from 'graphql';
import { type Dossier, dossierOfApplication } from '../applications/reads/dossier.js';
import type { Application } from '../entities/application.js';
import type { StudentAssessment } from '../entities/student-assessment.js';
import { type Context, load } from './context.js';
import type { FieldWrapper } from './wrap-fields.js';

type Row = Application | StudentAssessment;

/**
 * Marks a field that calls `dossierOf`, because it is worked out from all of an application's assessments.
 */
export const READS_DOSSIER = { readsDossier: true };

const dossierOfRow = new WeakMap<Row, Dossier>();
const operationsThatCompare = new WeakMap<object, boolean>();

/**
 * Makes an application, its assessments and its award agree within one response or event. Each
 * application or assessment that a resolver returns is replaced by its copy in the application's
 * dossier, which is the application and all of its assessments, read at one moment.
 */
export const answerFromOneMoment: FieldWrapper<Context> = (resolve, field) => {
  if (!givesRows(field)) return resolve;
  return (source, args, context, info) => {
    const found = resolve(source, args, context, info);
    // Rows that are already from a dossier are returned without a promise, since nested lists have very many.
    if (!couldDisagree(info) || [found].flat().every((row) => dossierOfRow.has(row as Row)))
      return found;
    return Promise.resolve(found as Row | Row[] | null | undefined).then((rows): unknown =>
      Array.isArray(rows)
        ? Promise.all(rows.map((row) => copyInAnswer(row, context, info)))
        : rows && copyInAnswer(rows, context, info),
    );
  };
};

/**
 * The dossier that a row came from. Call it only in a field that returns an application or an
 * assessment, or that has `READS_DOSSIER`.
 */
export function dossierOf(row: Row): Dossier {
  const dossier = dossierOfRow.get(row);
  if (!dossier)
    throw new Error('A field that reads the dossier lacks the extension READS_DOSSIER.');
  return dossier;
}

function givesRows({ type }: { type: GraphQLOutputType }): boolean {
  return ['Application', 'Assessment'].includes(getNamedType(type).name);
}

/** If only one field asks for applications or assessments, nothing can disagree, and no dossier is read. */
function couldDisagree({ schema, operation, fragments }: GraphQLResolveInfo): boolean {
  let compares = operationsThatCompare.get(operation);
  if (compares === undefined) {
    const types = new TypeInfo(schema);
    let places = 0;
    const counter = visitWithTypeInfo(types, {
      Field() {
        const field = types.getFieldDef();
        if (field && (givesRows(field) || field.extensions.readsDossier)) places++;
      },
    });
    for (const definition of [operation, ...Object.values(fragments)]) visit(definition, counter);
    compares = places > 1;
    operationsThatCompare.set(operation, compares);
  }
  return compares;
}

async function copyInAnswer(row: Row, context: Context, info: GraphQLResolveInfo): Promise<Row> {
  if (dossierOfRow.has(row)) return row;
  const isAssessment = 'applicationId' in row;
  const id = isAssessment ? row.applicationId : row.id;
  const dossiers = (context.dossiers ??= new Map<string, Promise<Dossier>>());
  const key = `${momentOf(info)} ${id}`;
  if (!dossiers.has(key)) dossiers.set(key, readDossier(context, id));
  const dossier = await dossiers.get(key)!;
  if (!isAssessment) return dossier.application;
  // An assessment that was created after the dossier was read needs a newer reading.
  const index = row.sequence - 1;
  return dossier.assessments[index] ?? (await readDossier(context, id)).assessments[index] ?? row;
}

async function readDossier(context: Context, applicationId: number): Promise<Dossier> {
  const dossier = await load(context, dossierOfApplication, applicationId);
  for (const row of [dossier.application, ...dossier.assessments]) dossierOfRow.set(row, dossier);
  return dossier;
}

/** A query or an event has one moment. Each mutation has its own, so that it sees its writes. */
function momentOf({ operation, path }: GraphQLResolveInfo): string | number {
  if (operation.operation !== OperationTypeNode.MUTATION) return '';
  return responsePathAsArray(path)[0]!;
}
