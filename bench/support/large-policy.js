import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startProduct } from './product.js';
import { drained, insertStudents, range, studentColumns } from './workload.js';

export const MODEL = 'fulltime-assessment-2025-2026';
export const YEAR = '2025-2026';

const resourceAt = (file) => ({ name: basename(file), xml: readFileSync(file, 'utf8') });
export const WRAPPER_FILE = fileURLToPath(
  new URL('../../examples/large-model/policy-2025.bpmn', import.meta.url),
);
export const WRAPPER = resourceAt(WRAPPER_FILE);

/** A recorded case's inputs, each given by the one who knows it. */
function applicationOf({ variables }) {
  const sources = { answers: {}, school: {}, facts: {} };
  for (const [name, value] of Object.entries(variables)) {
    const isSchools = /^(offering|institution|programLength|programCredential)/.test(name);
    const source = /^studentData(?!CRA)/.test(name) ? 'answers' : isSchools ? 'school' : 'facts';
    if (value !== null) sources[source][name] = value;
  }
  // Nobody is there to verify a disability, so the ministry has done it already.
  sources.facts.hasVerifiedDisability = variables.studentDataApplicationPDPPDStatus === 'yes';
  return { ...sources, tuition: Math.round(variables.offeringActualTuitionCosts * 100) };
}

/** British Columbia's full-time model and its recorded cases. `folder` holds definitions/ and cases/. */
export function readLargeModel(folder) {
  const cases = readFileSync(join(folder, 'cases', `${YEAR}.jsonl`), 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))
    .filter((one) => one.process === MODEL);
  const names = [`${MODEL}.bpmn`, 'fulltime-assessment-decisions.dmn'];
  return { cases, files: names.map((name) => join(folder, 'definitions', name)) };
}

/** A database in which the product has assessed each recorded case once. */
export async function seedLargePolicy(cluster, folder) {
  const { cases, files } = readLargeModel(folder);
  const database = await cluster.createDatabase();
  const product = await startProduct(database);
  await product.ministry.ask(
    `mutation ($resources: [ResourceInput!]!) { deployWorkflows(resources: $resources,
       policy: { programYear: "${YEAR}", processId: "policy-2025" }) { processIds } }`,
    { resources: [WRAPPER, ...files.map(resourceAt)] },
  );
  await insertStudents(database, 'student-', 1, cases.length);
  await database.sql(
    `with given as (select * from jsonb_array_elements($1) with ordinality as given (one, id)),
     offerings as (
       insert into aq.offerings (id, name, location_code, program_year, study_start_date, study_end_date, tuition_cents, data)
       overriding system value
       select id, 'Benchmark', 'ABCD', $2, current_date - 50, current_date + 51, (one ->> 'tuition')::int, one -> 'school' from given
     )
     insert into aq.applications (id, offering_id, location_code, student, student_id, answers, facts)
     overriding system value
     select id, id, 'ABCD', ${studentColumns("'student-' || id")}, one -> 'answers', one -> 'facts' from given`,
    [JSON.stringify(cases.map(applicationOf)), YEAR],
  );
  await product.reassess([range(cases.length)]);
  await drained(database);
  await product.stop();
  return { database, count: cases.length };
}

/** Copies the first `count` applications in turn, with their awards, until there are `size`. */
export async function copyAwards(database, count, size) {
  await insertStudents(database, 'student-', count + 1, size);
  await database.sql(
    `with copies as (
       select id, 1 + (id - 1) % $1 as original, nextval('aq.student_assessments_id_seq') as assessment
       from generate_series($1::int + 1, $2::int) as id
     ), applications as (
       insert into aq.applications (id, offering_id, location_code, student, student_id, answers, facts,
                                    application_status, assessment_count, current_assessment_id)
       overriding system value
       select copies.id, offering_id, location_code, ${studentColumns("'student-' || copies.id")},
              answers, facts, application_status, 1, assessment
       from copies join aq.applications on applications.id = original
     )
     insert into aq.student_assessments (id, application_id, sequence, student_assessment_status, ready, bulk,
       trigger, inputs, loaded_inputs, journal, result, policy_process_id, policy_version)
     overriding system value
     select assessment, copies.id, 1, 'Completed', false, false,
            trigger, inputs, loaded_inputs, journal, result, policy_process_id, policy_version
     from copies join aq.student_assessments on application_id = original`,
    [count, size],
  );
  for (const table of ['aq.offerings', 'aq.applications'])
    await database.sql(`select setval('${table}_id_seq', max(id)) from ${table}`);
  await database.sql('vacuum analyze');
}
