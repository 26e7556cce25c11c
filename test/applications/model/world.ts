import { schema } from '../../resolvers/documents.js';
import type { TestClient } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { DeployDocument, SetPolicyDocument } from '../../support/operations.generated.js';
import { startSystem } from '../../support/system.js';
import { clientWithRoles } from '../several-roles.js';
import { SIGN_INS, TERMS, TUITION_CENTS } from './cast.js';
import { policy } from './policy.js';

/** A node writes these by itself, or for a read: its heartbeat, its figures and the events' numbers. */
const BOOKKEEPING = /^(nodes|feed|activity_samples|scheduler_.*|deliveries|answer_reads)$/;

const STATE = `{
  applications(first: 200) { nodes {
    id status award declineReason erasedOn sameSinAs { id }
    assessments { status problem { step message } }
    appeals { id status }
    standings { id kind reversedOn }
  } }
}`;

/** An assessment with a problem has stopped too, unless it is being cancelled. */
const hasStopped = ({ status, problem }) =>
  status === 'COMPLETED' || status === 'CANCELLED' || (problem && !status.startsWith('CANCEL'));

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
  const system = await startSystem();
  const { ministry, node, sql } = system;
  await ministry.request(DeployDocument, { resources: [policy] });
  const offeringIds: Record<string, string> = {};
  for (const [name, { programYear, studyStartDate, studyEndDate }] of Object.entries(TERMS)) {
    await ministry.request(SetPolicyDocument, { programYear, processId: 'limited' });
    const terms = { name, programYear, studyStartDate, studyEndDate, tuitionCents: TUITION_CENTS };
    offeringIds[name] = await system.createOffering(terms);
  }
  const callers: Record<string, TestClient> = {};
  for (const [subject, { roles }] of Object.entries(SIGN_INS)) {
    callers[subject] = await clientWithRoles(node.url, subject, roles);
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
      async (name: string, values: object, { select = '{ id }', by = actor } = {}) =>
        (await callers[by].request(mutationText(name, Object.keys(values), select), values)).answer,

    /** Every application as the ministry reads it, once no work is left that can go on by itself. */
    applicationsAtRest: () =>
      eventually(async () => {
        // This comes first, so that the applications are not read from before a batch's last commit.
        const busy = await sql('select from aq.batches where finished_on is null');
        if (busy.length > 0) return undefined;
        const { nodes } = (await ministry.request(STATE)).applications;
        return nodes.every(({ assessments }) => assessments.every(hasStopped)) && nodes;
      }),

    /** A digest of each table, by name. */
    digests: async () => (await sql(`select ${digestOfEachTable.join()}`))[0],
  };
}
