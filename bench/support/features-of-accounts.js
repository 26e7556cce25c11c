import { deepEqual, equal } from 'node:assert/strict';
import { EVERY, YEAR } from './caseload.js';

const NOTE = 'note: "Benchmark"';

export async function timeAccounts(time, { product: { ministry }, size: { applications } }) {
  const awards = applications - (2 * applications) / EVERY;
  const totals = (feature, groupBy) =>
    time(feature, async () => {
      const groups = await ministry.ask(
        `{ awardTotals(programYear: "${YEAR}", groupBy: ${JSON.stringify(groupBy)}) { count amounts } }`,
      );
      equal(
        groups.reduce((sum, { count }) => sum + count, 0),
        awards,
      );
    });
  await totals("A year's totals", []);
  await totals("A year's totals, by status and offering", ['status', 'offeringId']);
  await totals("A year's totals, by an answer", ['data.housing']);
  await time('Students to review', async () =>
    deepEqual((await ministry.ask('{ studentsToReview { nodes { id } } }')).nodes, []),
  );
  await time('A student, with their facts and overlaps', async () => {
    const found = await ministry.ask(
      '{ student(subject: "student-7") { facts overlaps { __typename } applications { award } } }',
    );
    equal(found.applications.length, 1);
  });
}

/** The command `withdrawals` has left the fifth of every ten applications confirmed. */
export async function timeCasework(time, { product: { ministry } }) {
  await time('voidAward', async (run) => {
    const { status } = await ministry.ask(
      `mutation { voidAward(applicationId: ${EVERY * run + 5}, reason: "Benchmark") { status } }`,
    );
    equal(status, 'CANCELLED');
  });
  await time('setStudentFacts', async (run) => {
    const { facts } = await ministry.ask(
      `mutation { setStudentFacts(subject: "student-${EVERY * run + 3}", facts: { isVerified: true }, ${NOTE}) { facts } }`,
    );
    deepEqual(facts, { isVerified: true });
  });
  await time('exportStudent', async () => {
    const exported = await ministry.ask(
      `mutation { exportStudent(student: "student-7", ${NOTE}) }`,
    );
    equal(exported.applications.length, 1);
  });
}
