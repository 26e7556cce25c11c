import { schema } from '../../resolvers/documents.js';
import type { TestClient } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { DeployDocument } from '../../support/operations.generated.js';
import { startSystem } from '../../support/system.js';
import { clientWithRoles } from '../several-roles.js';
import { SIGN_INS, STUDENTS, TERMS, TUITION_CENTS } from './cast.js';
import { DECLARED_SCOPES } from './facts.js';
import { policy } from './policy.js';

/** A node writes these by itself, or for a read: its heartbeat, its figures and the events' numbers. */
const BOOKKEEPING =
  /^(nodes|feed|activity_samples|scheduler_.*|sequence_marks|deliveries|answer_reads)$/;

const STATE = `{
  applications(first: 200) { nodes {
    id status award declineReason erasedOn facts person { subjects }
    assessments { status statusUpdatedOn trigger problem { step message } }
    appeals { id status }
    standings { id kind reversedOn }
  } }
  toReview: studentsToReview { nodes { subjects } }
  ${STUDENTS.map((subject, index) => `student${index}: student(subject: "${subject}") { ...Person }`)}
}
fragment Person on Student {
  subjects hasSin sinReview
  factsByScope { programYear name value }
  overlaps { applications { id } }
}`;

function factsSchemaOf(programYear: string) {
  const declared = Object.entries(DECLARED_SCOPES[programYear]);
  if (declared.length === 0) return undefined;
  const properties = { income: { type: 'integer' }, rent: { type: 'integer' } };
  for (const [name, scope] of declared) properties[name]['x-scope'] = scope.toLowerCase();
  return { type: 'object', properties };
}

// An assessment with a problem has stopped too, unless it is being cancelled.
const UNDER_WAY = `
  select from aq.batches where finished_on is null union all
  select from aq.student_assessments
  where student_assessment_status not in ('Completed', 'Cancelled')
    and (problem_step is null or student_assessment_status::text like 'Cancel%')`;

/** A mutation with a variable for each of these arguments. */
function mutationText(name: string, argumentNames: string[], select: string) {
  const { args } = schema.getMutationType()!.getFields()[name];
  const given = args.filter((each) => argumentNames.includes(each.name));
  const variables = given.map((each) => `$${each.name}: ${each.type}`);
  const values = argumentNames.map((each) => `${each}: $${each}`);
  return `mutation (${variables.join()}) { answer: ${name}(${values.join()}) ${select} }`;
}

export type World = Awaited<ReturnType<typeof startWorld>>;

/** A new system with the policy, an offering for each term, and a caller for each sign-in. */
export async function startWorld() {
  const system = await startSystem({}, { checksAcceptance: true });
  const { ministry, node, sql } = system;
  await ministry.request(DeployDocument, { resources: [policy] });
  const offeringIds: Record<string, string> = {};
  for (const [name, { programYear, studyStartDate, studyEndDate }] of Object.entries(TERMS)) {
    const year = { programYear, processId: 'limited', factsSchema: factsSchemaOf(programYear) };
    await ministry.request(mutationText('setPolicy', Object.keys(year), '{ processId }'), year);
    const terms = { name, programYear, studyStartDate, studyEndDate, tuitionCents: TUITION_CENTS };
    offeringIds[name] = await system.createOffering(terms);
  }
  const callers: Record<string, TestClient> = {};
  for (const [subject, { roles, name }] of Object.entries(SIGN_INS)) {
    callers[subject] = await clientWithRoles(node.url, subject, roles, name);
    // A token's first use may store its name, which must not pass for the write of a refused step.
    await callers[subject].request('{ feedCursor }');
  }
  const tables = await sql("select tablename from pg_tables where schemaname = 'aq'");
  const digestOfEachTable = tables
    .filter(({ tablename }) => !BOOKKEEPING.test(tablename))
    .map(
      ({ tablename }) =>
        `(select md5(string_agg(t::text, '' order by t::text)) from aq.${tablename} as t) as ${tablename}`,
    );

  return {
    system,
    offeringIds,
    callers,

    mutateAs:
      (actor: string) =>
      async (name: string, values: object, { select = '{ id }' } = {}) =>
        (await callers[actor].request(mutationText(name, Object.keys(values), select), values))
          .answer,

    /** Applications and students as the ministry reads them, once no work can go on by itself. */
    async atRest() {
      await eventually(async () => (await sql(UNDER_WAY)).length === 0);
      const state = await ministry.request(STATE);
      return {
        applications: state.applications.nodes,
        toReview: state.toReview.nodes,
        students: STUDENTS.map((_, index) => state[`student${index}`]),
      };
    },

    /** A digest of each table, by name. */
    digests: async () => (await sql(`select ${digestOfEachTable.join()}`))[0],
  };
}
