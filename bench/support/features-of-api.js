import { deepEqual, equal, ok, rejects } from 'node:assert/strict';
import { numberOf } from '../../dist/entities/application-number.js';
import { DEPLOY, EVERY, rates, SIN, until, YEAR } from './caseload.js';
import { SUBMIT } from './product.js';
import { insertOfferings, range } from './workload.js';

const NOTE = 'note: "Benchmark"';
const EXPLANATION = 'explanation { summary gaps changes { sinceSequence } steps { wrote } }';

/** Joins the parts of a download, and counts its rows. */
async function countRows(readPart) {
  let [rows, after] = [-1, null];
  do {
    const { text, next } = await readPart(after);
    [rows, after] = [rows + text.split('\n').length - 1, next];
  } while (after);
  return rows;
}

export async function timeReads(time, { database, product, size }) {
  const { ask } = product.ministry;
  const { applications, assessments, releases } = size;
  const waiting = applications / EVERY;
  const school = await product.as('institution');
  const [{ name }] = await database.sql("select name from aq.sign_ins where subject = 'student-7'");
  const lists = (feature, list, count, caller = product.ministry) =>
    time(feature, async () => equal((await caller.ask(`{ ${list} }`)).nodes.length, count));
  const search = (text) =>
    `applications(first: 25, filter: { applicant: "${text}" }) { nodes { studentName } }`;
  const reads = (filter) =>
    `answerReads(first: 25, filter: { ${filter} }) { nodes { reader application { number } } }`;

  await lists('Applicant search, by a whole name', search(name), 1);
  await lists('Applicant search, by a common name', search('ana'), 25);
  await lists("Applicant search, a school's, by number", search('S7'), 1, school);
  await lists("Read records, a student's", reads('student: "student-7"'), 1);
  await lists('Read records, of a rare kind', reads('kind: APPEAL'), 0);
  await lists(
    "Audit log, an application's",
    'auditEntries(filter: { applicationId: 7 }) { nodes { action } }',
    1,
  );
  await lists(
    'Expired messages, by key',
    'expiredMessages(correlationKey: "late-10") { nodes { variables } }',
    1,
  );
  await lists(
    'Releases',
    `policyReleases(programYear: "${YEAR}", first: 200) { nodes { changes models { id } } }`,
    releases,
  );
  await lists(
    'Assessments that wait at a step',
    'assessments(first: 10, filter: { waitingAt: "await-income" }) { nodes { waitsFor { name } } }',
    10,
  );
  await time('Waiting steps', async () => {
    const steps = await ask('{ waitingSteps { assessmentCount } }');
    deepEqual(steps, Array(2).fill({ assessmentCount: waiting }));
  });
  await time('History', async () => {
    const { history } = await ask('{ application(id: 1) { history { kind at reason } } }');
    equal(history.filter(({ kind }) => kind === 'ASSESSED').length, assessments);
  });
  await time('Explanation, with what changed', async () => {
    const found = await ask(`{ application(id: 1) { currentAssessment { ${EXPLANATION} } } }`);
    const { gaps, changes } = found.currentAssessment.explanation;
    deepEqual([gaps, changes.sinceSequence], [[], assessments - 1]);
  });
  await time("Summaries of all an application's assessments", async () => {
    const found = await ask('{ application(id: 1) { assessments { explanation { summary } } } }');
    equal(found.assessments.filter(({ explanation }) => explanation.summary).length, assessments);
  });
  await lists('Award changes, a page', 'awardChanges { nodes { before after } }', 50);
  await lists(
    'Award changes, of a rare kind',
    'awardChanges(kinds: [CONFIRMED]) { nodes { id } }',
    0,
  );
  await time('Award changes, the whole CSV', async () => {
    const query = 'query ($after: String) { awardChangesCsv(after: $after) { text next } }';
    equal(await countRows((after) => ask(query, { after })), applications - 2 * waiting);
  });
  await time("A batch's counts", async () => {
    const batch = await ask('{ batch(id: 1) { assessmentCounts { unfinished } } }');
    equal(batch.assessmentCounts.unfinished, 2 * waiting);
  });
  await time("A batch's skipped items", async () => {
    const batch = await ask('{ batch(id: 1) { items(outcome: SKIPPED) { nodes { line } } } }');
    deepEqual(batch.items.nodes, []);
  });
  await time("A batch's whole CSV", async () => {
    const query = 'query ($after: String) { batch(id: 1) { csv(after: $after) { text next } } }';
    equal(await countRows(async (after) => (await ask(query, { after })).csv), applications);
  });
}

/** These read the preview that the command has made. */
export async function timePreviewReads(time, { database, product: { ministry } }) {
  const [{ id }] = await database.sql('select id from aq.policy_previews');
  await time("A preview's bands and largest changes", async () => {
    const { bands, changedCount, largestMovers } = await ministry.ask(
      `{ policyPreview(id: ${id}) { changedCount bands { count } largestMovers { after } } }`,
    );
    const inBands = bands.reduce((sum, { count }) => sum + count, 0);
    deepEqual([inBands, largestMovers.length], [changedCount, 10]);
  });
  await time("A preview's undecided awards", async () => {
    const { items } = await ministry.ask(
      `{ policyPreview(id: ${id}) { items(outcome: UNDECIDED) { nodes { reason } } } }`,
    );
    deepEqual(items.nodes, []);
  });
}

export async function timeChanges(time, { database, product, size }) {
  const { ask } = product.ministry;
  const completed = (id) =>
    until(async () => {
      const { assessments } = await ask(`{ application(id: ${id}) { assessments { status } } }`);
      return assessments.at(-1).status === 'COMPLETED';
    });
  /** A different one for each run, which neither waits nor is used by another feature. */
  const plain = (run, place) => EVERY * (run + 1) + place;

  await time('setFacts, until reassessed', async (run) => {
    const facts = `facts: { verifiedIncomeCents: 3000000 }, ${NOTE}`;
    await ask(`mutation { setFacts(applicationId: ${plain(run, 1)}, ${facts}) { id } }`);
    await completed(plain(run, 1));
    equal((await ask(`{ application(id: ${plain(run, 1)}) { award } }`)).award.grantCents, 96_000);
  });
  const { nodes: tasks } = await ask('{ tasks { nodes { id application { id } } } }');
  await time('claimTask and completeTask, until assessed', async (run) => {
    const { id, application } = tasks[run];
    await ask(`mutation { claimTask(id: ${id}) { id } }`);
    await ask(`mutation { completeTask(id: ${id}, variables: { allowedRentCents: 1 }) { id } }`);
    await completed(application.id);
  });
  await time('publishMessage, until assessed', async (run) => {
    const found = await ask(`{ application(id: ${plain(run, 0)}) { currentAssessment { id } } }`);
    const message = `name: "income-verified", correlationKey: "${found.currentAssessment.id}"`;
    await ask(`mutation { publishMessage(input: { ${message}, variables: { income: 1 } }) }`);
    await completed(plain(run, 0));
  });

  const student = await product.as('student', 'many-terms');
  const terms = [];
  for (const offeringId of range(size.terms)) {
    const input = { offeringId, sin: SIN, data: { incomeCents: 1 } };
    terms.push((await student.ask(SUBMIT, { input })).id);
    await completed(terms.at(-1));
  }
  await time(
    "Yearly limit: an edit, until the student's later terms are reassessed",
    async (run) => {
      const data = `data: { incomeCents: ${run % 2 ? 1 : 3_000_000} }`;
      await student.ask(`mutation { editApplication(id: ${terms[0]}, ${data}) { id } }`);
      await until(async () => {
        const { nodes } = await student.ask(
          '{ applications { nodes { award currentAssessment { status } } } }',
        );
        if (nodes.some(({ currentAssessment }) => currentAssessment.status !== 'COMPLETED'))
          return false;
        return nodes.at(-1).award.grantCents === (run % 2 ? 192_000 : 96_000);
      });
    },
  );
  await time('revealSin', async () =>
    equal(await ask(`mutation { revealSin(applicationId: ${terms[0]}, ${NOTE}) }`), SIN),
  );
  // A student with a live award can be erased only once its year is closed.
  await ask(
    `mutation { setProgramYear(programYear: "${YEAR}", input: { isOpen: false }, ${NOTE}) { isOpen } }`,
  );
  await time('eraseStudent', async (run) =>
    equal(await ask(`mutation { eraseStudent(student: "student-${plain(run, 2)}", ${NOTE}) }`), 1),
  );

  await time('deployWorkflows, a new release', async (run) =>
    equal((await ask(DEPLOY, { resources: [rates(61 + run)] })).releases.length, 1),
  );
  await time('restorePolicy', async (run) => {
    const which = `programYear: "${YEAR}", version: ${size.releases + ((run + 1) % 2)}`;
    ok(
      (await ask(`mutation { restorePolicy(${which}, ${NOTE}) { version } }`)).version >
        size.releases,
    );
  });

  const questions = range(size.questions).map((n) => `q${n}`);
  const each = (value) => Object.fromEntries(questions.map((name) => [name, value]));
  await time('setPolicy, with a new schema', async (run) => {
    const schema = { properties: each({ type: 'integer', maximum: 1 + run }), required: questions };
    const { answersSchema } = await ask(
      `mutation ($schema: JSONObject) {
         setPolicy(programYear: "asking", processId: "policy-2027", answersSchema: $schema) { answersSchema } }`,
      { schema: { type: 'object', ...schema } },
    );
    deepEqual(answersSchema.required, questions);
  });
  const offerings = await insertOfferings(database, 'asking', 10);
  const submit = (run, answer) =>
    student.ask(SUBMIT, { input: { offeringId: offerings[run], data: each(answer) } });
  await time('Answers that a schema refuses', (run) => rejects(submit(run, 'one'), /q1 must be/));
  await time('Answers that meet a schema', async (run) => {
    const { id, number } = await submit(run, 1);
    equal(number, numberOf(Number(id)));
  });
}
