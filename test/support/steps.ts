import { expect } from '@jest/globals';
import { numberOf } from '../../src/entities/application-number.js';
import { day } from './days.js';
import { receiveTask, scriptTask, straight } from './models.js';
import * as operations from './operations.generated.js';
import { startSystem } from './system.js';

export const SIN = '046454286';
export const OTHER_SIN = '130692544';

/** The answers of an application that the `held` policy assesses only once it is released. */
export const HELD = { incomeCents: 1, ticket: 'held' };

export const heldPolicy = straight(
  'held',
  receiveTask('wait', 'release', '=data.ticket'),
  scriptTask('award', '={incomeCents: data.incomeCents}', 'result'),
);

export const csv = (...rows: string[][]) =>
  ['SIN,Application number,Withdrawal date', ...rows.map((row) => row.join())].join('\n');

export const refusal = (code: string, text = '') => ({
  code,
  message: expect.stringContaining(text),
});

/** A system, with one short step for each reason to reassess. */
export const startWithSteps = async (environment = {}, options = {}) =>
  withSteps(await startSystem(environment, options));

export function withSteps(system: Awaited<ReturnType<typeof startSystem>>) {
  const { student, school, ministry, sql } = system;

  async function batchFinished(id: string) {
    const progress = ministry.subscribe(operations.BatchProgressDocument, { id });
    await progress.until(({ batchProgress }) => batchProgress.finishedOn !== null);
    return (await ministry.request(operations.BatchDocument, { id })).batch!;
  }

  return {
    ...system,
    batchFinished,
    edit: async (id: string, data) =>
      (await student.request(operations.EditDocument, { id, data })).editApplication,
    appeal: async (id: string, data) =>
      (await student.request(operations.RequestAppealDocument, { id, data })).requestAppeal,
    approve: async (id: string, note?: string) =>
      (await ministry.request(operations.ApproveAppealDocument, { id, note })).approveAppeal,
    report: async (id: string, kind, endDate?: string) =>
      (await school.request(operations.ReportStandingDocument, { id, kind, endDate }))
        .reportScholasticStanding,
    reverse: (id: string, note?: string) =>
      ministry.request(operations.ReverseStandingDocument, { id, note }),
    requestChange: async (offeringId: string, input: object = { studyEndDate: day('01-15', 1) }) =>
      (await school.request(operations.RequestChangeDocument, { offeringId, input }))
        .requestOfferingChange,
    approveChange: async (id: string, note?: string) =>
      (await ministry.request(operations.ApproveChangeDocument, { id, note }))
        .approveOfferingChange,
    reassess: (id: string, note?: string) =>
      ministry.request(operations.ReassessDocument, { id, note }),
    reassessMany: async (numbers: string[], note?: string) =>
      (await ministry.request(operations.ReassessManyDocument, { numbers, note }))
        .reassessApplications,
    upload: async (content: string, options = {}, by = school) =>
      (await by.request(operations.UploadDocument, { content, ...options })).uploadWithdrawals,
    record: async (id: string, by = ministry) =>
      (await by.request(operations.ApplicationRecordDocument, { id })).application!,

    /** What the student has been told about an application, oldest first. */
    async told(id: string, kind = 'ASSESSMENT_BECAME_CURRENT', by = student) {
      const { nodes } = (await by.request(operations.NotificationsDocument)).notifications;
      const about = nodes.filter((each) => each.application.id === id && each.kind === kind);
      return about.map(({ message }) => message).reverse();
    },

    /** An offering whose assessments stay in progress until `release` is called for each. */
    createHeldOffering: () => system.offeringUnder(heldPolicy),
    release: (ticket = HELD.ticket) =>
      ministry.request(operations.PublishMessageDocument, {
        input: { name: 'release', correlationKey: ticket, timeToLiveSeconds: 60 },
      }),

    /** Copies a Completed application for many classmates, far faster than the API would. Returns the numbers. */
    async copy(id: string, count: number) {
      const copies = await sql(
        `with copied as (
           insert into aq.applications (offering_id, student, student_id, location_code, answers,
                                        application_status, assessment_count, current_assessment_id)
           select offering_id, student || '-copy-' || gen_random_uuid(), nextval('aq.students_id_seq'),
                  location_code, answers,
                  application_status, 1, nextval('aq.student_assessments_id_seq')
           from aq.applications, generate_series(1, $2) where id = $1
           returning id, current_assessment_id, student, student_id
         ), students as (
           insert into aq.students (id) select student_id from copied
         ), sign_ins as (
           insert into aq.sign_ins (subject, student_id) select student, student_id from copied
         ), sins as (
           insert into aq.sins select id, hash, sealed from copied, aq.sins where application_id = $1
         )
         insert into aq.student_assessments
           (id, application_id, sequence, student_assessment_status, ready, bulk, trigger, inputs, result)
         overriding system value
         select copied.current_assessment_id, copied.id, 1, 'Completed', false, false, trigger, inputs, result
         from copied, aq.student_assessments where application_id = $1 and sequence = 1
         returning application_id`,
        [id, count],
      );
      return copies.map((row) => numberOf(Number(row.application_id)));
    },

    /** Every row of the tables whose names match, as text by table. */
    async dump(names = /./) {
      const tables = await sql("select tablename from pg_tables where schemaname = 'aq'");
      const rows: Record<string, string[]> = {};
      for (const { tablename } of tables.filter((table) => names.test(table.tablename))) {
        const found = await sql(`select t::text as row from aq.${tablename} as t order by 1`);
        rows[tablename] = found.map(({ row }) => row);
      }
      return rows;
    },
  };
}

/** The tables that hold what people have asked for, as against the service's own bookkeeping. */
export const RECORDS =
  /application|assessment|appeal|standing|offering|batch|notification|idempotency|records|policies/;
