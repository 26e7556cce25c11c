import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { numberOf } from '../../dist/entities/application-number.js';
import { keyOfStudentNumber, searchTermsOf } from '../../dist/values/names.js';
import { post, startProduct } from './product.js';
import { inParallel } from './statistics.js';
import { insertOfferings, insertStudents, range, studentColumns } from './workload.js';

export const POLICY = join(import.meta.dirname, '../../examples/policy');
export const YEAR = 'grants';
export const SIN = '046454286';
export const DEPLOY = `mutation ($resources: [ResourceInput!]!, $policy: PolicyInput) {
  deployWorkflows(resources: $resources, policy: $policy) { releases { version } } }`;

/** Of each twenty applications, the 19th waits for an officer and the 20th for a message. */
export const EVERY = 20;

/** A common first name, and a surname that nobody else has. */
const nameOf = (id) =>
  `${['Ana', 'Ben', 'Chen', 'Dev', 'Eva'][id % 5]} X${createHash('sha256').update(`${id}`).digest('hex').slice(0, 12)}`;

const read = (name) => readFileSync(join(POLICY, name), 'utf8');
const MODELS = ['policy-2027.bpmn', 'study-grant.bpmn', 'study-grant-review.form'];

/** The example's decision table, with another rate for the lowest incomes. */
export const rates = (percent) => ({
  name: 'study-grant.dmn',
  xml: read('study-grant.dmn').replace('<text>60<', `<text>${percent}<`),
});

/** Not an assessment: it waits for a worker, a person and a signal in turn. */
const ERRAND = `
  <definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL"
               xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="models" targetNamespace="urn:bench">
    <signal id="bell" name="bell" />
    <process id="errand" isExecutable="true">
      <startEvent id="start" />
      <sequenceFlow id="a" sourceRef="start" targetRef="fetch" />
      <serviceTask id="fetch"><extensionElements><zeebe:taskDefinition type="fetch" /></extensionElements></serviceTask>
      <sequenceFlow id="b" sourceRef="fetch" targetRef="sign" />
      <userTask id="sign"><extensionElements><zeebe:userTask /></extensionElements></userTask>
      <sequenceFlow id="c" sourceRef="sign" targetRef="listen" />
      <intermediateCatchEvent id="listen"><signalEventDefinition signalRef="bell" /></intermediateCatchEvent>
    </process>
  </definitions>`;

export async function until(isDone) {
  for (const deadline = Date.now() + 120_000; !(await isDone()); await delay(1)) {
    if (Date.now() > deadline) throw new Error('The work did not finish in two minutes.');
  }
}

/** Waits until each assessment has ended or waits for someone outside. */
export const settled = (database) =>
  until(async () => {
    await delay(100);
    const [{ busy }] = await database.sql(
      `select exists (select from aq.batches where finished_on is null) or exists (
         select from aq.student_assessments where student_assessment_status in ('Created', 'Queued')
       ) or exists (select from aq.jobs where available_at < now() and queue not like '%fetch') as busy`,
    );
    return !busy;
  });

/** A node with its gateway on, and `rest` to call that as the ministry. */
export async function startWithGateway(database) {
  const product = await startProduct(database, { GATEWAY_REST_PORT: '0' });
  const { authorization } = product.ministry;
  const address = new URL(product.printed.get('Zeebe REST')).origin;
  async function rest(path, body = {}) {
    const answer = await post(`${address}/v2${path}`, { authorization }, body);
    if (answer?.status >= 400) throw new Error(`${path}: ${answer.detail}`);
    return answer;
  }
  return { ...product, rest };
}

/** A year under the example policy, which the product has assessed. Application 1 has the long history. */
export async function seedCaseload(database, { applications, assessments, releases, errands }) {
  const product = await startWithGateway(database);
  const { ask } = product.ministry;
  const resources = MODELS.map((name) => ({ name, xml: read(name) }));
  await ask(DEPLOY, {
    resources: [...resources, rates(50), { name: 'errand.bpmn', xml: ERRAND }],
    policy: {
      programYear: YEAR,
      processId: 'policy-2027',
      answersSchema: JSON.parse(read('answers.schema.json')),
    },
  });
  for (const left of range(releases - 1, 0).reverse())
    await ask(DEPLOY, { resources: [rates(60 + left / 1000)] });

  await insertOfferings(database, YEAR, 20);
  await insertStudents(database, 'student-', 1, applications);
  const names = range(applications).map(nameOf);
  await database.sql(
    `update aq.sign_ins set name = given.name, name_terms = terms::tsvector
     from unnest($1::text[], $2::text[]) with ordinality as given (name, terms, n) where subject = 'student-' || n`,
    [names, names.map(searchTermsOf)],
  );
  await database.sql(
    `insert into aq.applications (offering_id, location_code, student, student_id, student_number, answers)
     select 1, 'ABCD', ${studentColumns("'student-' || n")}, 'S' || n, case n % ${EVERY}
       when 0 then '{}'
       when ${EVERY - 1} then '{"incomeCents": 1, "housing": "renting", "rentCents": 900000}'
       else jsonb_build_object('incomeCents', n * 7919 % 4000000) end
     from generate_series(1, $1) as n order by n`,
    [applications],
  );
  await database.sql(
    'insert into aq.student_number_keys select id, key from unnest($1::text[]) with ordinality as given (key, id)',
    [range(applications).map((id) => keyOfStudentNumber(`S${id}`))],
  );
  await product.reassess([range(applications), ...Array(assessments - 1).fill([1])]);
  await settled(database);
  await inParallel(4, errands, (index) =>
    product.rest('/process-instances', { processDefinitionId: 'errand', variables: { index } }),
  );
  await product.stop();

  // What staff and other systems leave behind: a read, an audit entry and a message for each application.
  await database.sql(`
    insert into aq.answer_reads (application_id, period, at, reader, kind)
    select id, 0, now() - interval '30 days' + id * interval '1 s', 'officer-' || id % 50, 'ANSWERS' from aq.applications order by id;
    insert into aq.records (party, actor, action, target, note, application_id)
    select 'MINISTRY', 'officer-' || id % 50, 'revealSin', 'application ' || ${numberOf(0)} + id, 'Benchmark', id from aq.applications order by id;
    insert into aq.messages (address, name, correlation_key, variables, expires_at, delivered_to)
    select md5(id::text), 'late', 'late-' || id, '{"income": 1}', now() - interval '1 hour', '{}' from aq.applications where id % 10 = 0`);
  await database.sql('vacuum analyze');
}
