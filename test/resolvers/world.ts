import { holdLocks } from '../support/barrier.js';
import { day } from '../support/days.js';
import { eventually } from '../support/eventually.js';
import { dmn, scriptTask, straight } from '../support/models.js';
import {
  AcceptDocument,
  CancelApplicationDocument,
  FeedCursorDocument,
  NotificationsDocument,
} from '../support/operations.generated.js';
import { csv, HELD, heldPolicy, OTHER_SIN, SIN, startWithSteps } from '../support/steps.js';
import { OFFERING } from '../support/system.js';
import { workbookOf } from './workbook.js';
import { addReleases, addTasks } from './world-of-policies.js';

export const NOTE = 'for the ministry alone';
export const ANSWERS = { incomeCents: 1_200_000, remark: 'not for the school' };

export const DECLINE = 'no need, which the school may not know';

/** Only a student's first application in the year gets an award. */
const firstOnly = straight(
  'first-only',
  scriptTask(
    'award',
    `=if count(earlierAwards) = 0 then {totalCents: 1} else {totalCents: 0, declineReason: "${DECLINE}"}`,
    'result',
  ),
);
const flatGrant = straight('flat', scriptTask('award', '={totalCents: 1}', 'result'));
const SCHEMA = { type: 'object', additionalProperties: true };

/**
 * A system in which every field of the schema has a value somewhere. One student owns it all, but
 * for the applications of those who are held for their SIN, or whose awards overlap.
 */
export async function startWorld() {
  const system = await startWithSteps();
  const { student, ministry } = system;
  const { feedCursor: beginning } = await ministry.request(FeedCursorDocument);
  const mine = { data: ANSWERS, sin: SIN, studentNumber: 'S-1' };

  const submitted = async () => (await system.finished((await system.submit(mine)).id)).id;
  const enrolled = () => system.enrol(mine);
  async function accepted() {
    const id = await submitted();
    await student.request(AcceptDocument, { id });
    return id;
  }
  async function stuck() {
    const { id } = await system.submit(await system.withoutIncome());
    return system.waitFor(id, ({ problem }) => problem);
  }
  const appealed = async () => (await system.appeal(await submitted(), ANSWERS)).id;
  const reported = async () =>
    (await system.report((await enrolled()).id, 'WITHDREW', day('10-30'))).id;
  async function changeRequested() {
    const offeringId = await system.createOffering({ data: { booksCents: 1 } });
    await system.finished((await system.submit({ ...mine, offeringId })).id);
    return (await system.requestChange(offeringId)).id;
  }

  let namesakes = 0;
  async function heldForSin() {
    const subject = `namesake-${++namesakes}`;
    const namesake = await system.as('student', { subject });
    return { subject, ...(await system.submit({ ...mine, sin: OTHER_SIN }, namesake)) };
  }
  const setYear = (programYear: string, input: string) =>
    ministry.request(`mutation {
      setProgramYear(programYear: "${programYear}", input: { ${input} }, note: "${NOTE}") { isOpen } }`);
  /** Two awards that were accepted while their year allowed overlaps. */
  async function overlapping() {
    const classmate = await system.newStudent();
    const offeringId = await system.offeringUnder(flatGrant);
    await setYear('flat', 'allowsOverlap: true');
    await system.enrol({}, classmate);
    const { id } = await system.enrol({ offeringId }, classmate);
    await setYear('flat', 'allowsOverlap: false');
    return id;
  }
  async function cancellableBatch() {
    const { id } = await system.reassessMany([full.number], NOTE);
    await system.batchFinished(id);
    return id;
  }

  await system.finished((await system.submit({ sin: OTHER_SIN }, await system.newStudent())).id);
  const oldNumber = '1999000001';
  const named = await system.as('student', { name: 'Ana Roy' });
  const full = await enrolled();
  await named.request(FeedCursorDocument);
  const { importTable: caseload } = await ministry.request(
    `mutation ($content: String!) {
      importTable(kind: APPLICATIONS, content: $content, note: "${NOTE}") { batch { id } } }`,
    {
      content: `Old number,Student,SIN,Offering,Status,Answers,Award
        ${oldNumber},student-1,,${await system.createOffering()},Completed,"{""incomeCents"":1}","{""totalCents"":1}"`,
    },
  );
  await system.batchFinished(caseload.batch.id);
  const appeal = await system.approve((await system.appeal(full.id, ANSWERS)).id, NOTE);
  await system.reverse((await system.report(full.id, 'TRANSFERRED', day('10-01'))).id, NOTE);
  await system.batchFinished((await system.reassessMany([full.number], NOTE)).id);
  const row = [SIN, full.number, day('10-30')];
  const { batch } = await system.upload(workbookOf(csv(row, row)), { fileName: 'first.xlsx' });
  await system.batchFinished(batch!.id);
  await system.finished(full.id);
  await system.batchFinished((await system.approveChange(await changeRequested(), NOTE)).batch!.id);
  const change = (await system.requestChange(system.offeringId, { data: { booksCents: 1 } })).id;

  await system.offeringUnder(firstOnly);
  await ministry.request(
    `mutation ($schema: JSONObject) {
      setPolicy(programYear: "first-only", processId: "first-only", offeringSchema: $schema) { processId }
    }`,
    { schema: SCHEMA },
  );
  const terms = [];
  while (terms.length < 3) {
    const offeringId = await system.createOffering({
      programYear: 'first-only',
      data: { booksCents: 1 },
    });
    terms.push((await system.finished((await system.submit({ ...mine, offeringId })).id)).id);
  }
  await student.request(CancelApplicationDocument, { id: terms[0] });
  for (const id of terms) await system.finished(id);
  // It has ended too long ago to take applications.
  const closed = await system.createOffering({
    programYear: 'first-only',
    data: { booksCents: 1 },
    studyStartDate: day('09-08', -2),
    studyEndDate: day('12-18', -2),
  });
  await heldForSin();
  await overlapping();
  await setYear(
    'first-only',
    `studyStartsFrom: "${day('08-01')}", studyStartsUntil: "${day('07-31', 1)}"`,
  );
  // Only an upgrade lists a student without holding them.
  await system.sql(`update aq.students set sin_review = 'LISTED'
                    where id = (select student_id from aq.sign_ins where subject = 'student-1')`);
  // A school sees only its own batches, and a file can be called off only before it is applied.
  const pending = await enrolled();
  const hold = await holdLocks(
    system.databaseUrl,
    'select from aq.applications where id = $1 for update',
    [pending.id],
  );
  const calledOff = (await system.upload(csv([SIN, pending.number, day('10-30')]))).batch!;
  await ministry.request(`mutation { cancelBatch(id: ${calledOff.id}, note: "${NOTE}") { id } }`);
  await hold.release();
  const reasons = `note: "${NOTE}", reason: "Too late"`;
  await ministry.request(`mutation { declineAppeal(id: ${await appealed()}, ${reasons}) { id } }`);
  await ministry.request(
    `mutation { declineOfferingChange(id: ${await changeRequested()}, ${reasons}) { id } }`,
  );
  const approved = async () => (await system.approve(await appealed(), NOTE)).id;
  const reversed = await approved();
  await ministry.request(`mutation { reverseAppeal(id: ${reversed}, note: "${NOTE}") { id } }`);

  const ofReleases = await addReleases(system, NOTE);
  const ofTasks = await addTasks(system, NOTE, beginning);
  const blocked = await stuck();
  await system.reassess(blocked.id, NOTE);
  const offeringId = await system.createHeldOffering();
  const held = await system.submit({ offeringId, data: HELD });
  await system.waitFor(held.id, ({ status }) => status === 'IN_PROGRESS');
  await system.node.schedulers.execution.tick();
  const [notification] = (await student.request(NotificationsDocument)).notifications.nodes;
  const [{ key: definitionKey }] = await system.sql(
    "select key from aq.workflow_definitions where kind = 'process'",
  );

  const note = NOTE;
  const page = { first: 20 };
  const stuckAssessment = async () => ({ id: (await stuck()).currentAssessment.id, note });
  async function withdrawals() {
    const line = [SIN, (await enrolled()).number, day('10-30')];
    return { content: workbookOf(csv(line, line)), fileName: 'autumn.xlsx' };
  }
  const stuckFilter = async () => ({ filter: { applicationId: (await stuck()).id }, note });

  /** For each operation, arguments with which it succeeds once. */
  const argumentsFor: Record<string, () => object | Promise<object>> = {
    ...ofReleases,
    ...ofTasks,
    application: () => ({ id: full.id }),
    applicationByNumber: () => ({ number: oldNumber }),
    applications: () => page,
    assessment: () => ({ id: appeal.assessment!.id }),
    assessments: () => page,
    appeal: () => ({ id: appeal.id }),
    appeals: () => page,
    auditEntries: () => page,
    async answerReads() {
      await system.record(full.id);
      await ministry.request('{ student(subject: "student-1") { facts } }');
      return page;
    },
    student: () => ({ subject: 'student-1' }),
    studentsToReview: () => ({ first: 3 }),
    setSin: () => ({ sin: SIN }),
    setStudentFacts: () => ({ subject: 'classmate-1', facts: { bonus: 1 }, note }),
    mergeStudents: async () => ({ subjects: ['classmate-1', (await heldForSin()).subject], note }),
    releaseStudent: async () => ({ student: (await heldForSin()).subject, note }),
    correctSin: async () => ({ student: (await heldForSin()).subject, sin: SIN, note }),
    allowOverlap: async () => ({ applicationId: await overlapping(), note }),
    // This one has no SIN, which an export would give in plain.
    exportStudent: () => ({ student: 'classmate-2', note }),
    repeatErasures: () => ({ list: 'student-1-1', note }),
    setProgramYear: () => ({ programYear: 'flat', input: { isOpen: true }, note }),
    revealSin: () => ({ applicationId: full.id, note }),
    eraseStudent: () => ({ student: 'never-applied', note }),
    batch: () => ({ id: batch!.id }),
    batches: () => page,
    notifications: () => page,
    offering: () => ({ id: closed }),
    offerings: () => ({ first: 5 }),
    offeringChange: () => ({ id: change }),
    offeringChanges: () => ({ first: 5 }),
    offeringChangePreview: () => ({ id: change, ...page }),
    problems: () => page,
    importColumns: () => ({ kind: 'WITHDRAWALS' }),
    awardChanges: () => ({ kinds: ['CHANGED', 'STANDING'] }),
    awardTotals: () => ({ programYear: 'example', groupBy: ['status', 'offeringId'] }),
    awardTotalsByDay: () => ({ programYear: 'example' }),
    workflowModel: () => ({ definitionKey }),

    createOffering: () => ({ input: OFFERING }),
    correctOffering: async () => ({ id: await system.createOffering(), input: OFFERING }),
    removeOffering: async () => ({ id: await system.createOffering() }),
    submitApplication: async () => ({
      input: { offeringId: await system.createOffering(), ...mine },
    }),
    setFacts: async () => ({ applicationId: await submitted(), facts: { bonus: 1 }, note }),
    releaseApplication: async () => ({ id: (await heldForSin()).id, note }),
    reverseAppeal: async () => ({ id: await approved(), note }),
    cancelBatch: async () => ({ id: await cancellableBatch(), note }),
    editApplication: async () => ({ id: await submitted(), data: ANSWERS }),
    cancelApplication: async () => ({ id: await submitted() }),
    acceptAssessment: async () => ({ applicationId: await submitted() }),
    confirmEnrolment: async () => ({ applicationId: await accepted() }),
    reassessApplication: async () => ({ applicationId: await submitted(), note }),
    reassessApplications: async () => ({ numbers: [(await enrolled()).number], note }),
    requestAppeal: async () => ({ applicationId: await submitted(), data: ANSWERS, reason: 'Ill' }),
    approveAppeal: async () => ({ id: await appealed(), note }),
    declineAppeal: async () => ({ id: await appealed(), note, reason: 'No proof' }),
    reportScholasticStanding: async () => ({
      applicationId: (await enrolled()).id,
      kind: 'WITHDREW',
      endDate: day('10-30'),
    }),
    reverseScholasticStanding: async () => ({ id: await reported(), note }),
    requestOfferingChange: async () => ({
      offeringId: await system.createOffering(),
      input: { tuitionCents: 1 },
      reason: 'A grant',
    }),
    approveOfferingChange: async () => ({ id: await changeRequested(), note }),
    declineOfferingChange: async () => ({ id: await changeRequested(), note, reason: 'Late' }),
    uploadWithdrawals: withdrawals,
    importTable: async () => ({ kind: 'WITHDRAWALS', ...(await withdrawals()) }),
    withdrawOfferingChange: async () => ({ id: await changeRequested() }),
    voidAward: async () => ({ applicationId: (await enrolled()).id, reason: 'Never came', note }),
    declineEnrolment: async () => ({ applicationId: await accepted(), reason: 'Never came' }),
    markNotificationRead: () => ({ id: notification.id }),
    retryAssessment: stuckAssessment,
    cancelAssessment: stuckAssessment,
    retryAssessments: stuckFilter,
    cancelAssessments: stuckFilter,
    deployWorkflows: () => ({ resources: [heldPolicy, dmn('rate', '1')], note }),
    setPolicy: () => ({ programYear: 'next', processId: 'held', note }),
    publishMessage: () => ({ input: { name: 'other', correlationKey: 'none' }, note }),
    runScheduler: () => ({ name: 'assessment-workflow-execution-queue', note }),
    pauseAssessments: () => ({ note }),

    assessmentStatusChanged: () => ({ applicationId: full.id, after: beginning }),
    applicationChanged: () => ({ applicationId: full.id, after: beginning }),
    erasedAmong: () => ({ references: [full.number] }),
    newsAdded: () => ({ after: beginning }),
    awardChanged: () => ({ after: beginning }),
    notificationAdded: () => ({ after: beginning }),
    batchProgress: () => ({ id: batch!.id }),
  };

  return {
    ...system,
    argumentsFor: async (name: string) => (await argumentsFor[name]?.()) ?? {},
    /** Resolves when nothing more will happen unless someone asks for it. */
    idle: () =>
      eventually(async () => {
        const busy = await system.sql(
          `select from aq.student_assessments
           where (ready and problem_since is null) or retry_requested is not null or (
             student_assessment_status not in ('Created', 'Completed', 'Cancelled')
             and problem_since is null and application_id <> $1
             and id not in (select assessment_id from aq.tasks where closed_on is null))
           union all select from aq.policy_previews where finished_on is null
           union all select from aq.batches where finished_on is null`,
          [held.id],
        );
        return busy.length === 0;
      }),
    resume: () => ministry.request('mutation { resumeAssessments { paused } }'),
  };
}
