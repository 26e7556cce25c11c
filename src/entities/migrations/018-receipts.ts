import { Migration } from '@mikro-orm/migrations';

export class Receipts extends Migration {
  override up(): void {
    this.addSql(`
      alter table aq.batches add column file_name text;

      -- The offering's terms when the change was asked for.
      alter table aq.offering_changes add column terms_before jsonb;

      -- A stored change that is pending has left them as they are. For one that is decided, they are
      -- those of the approval before it, or else of an assessment that was made before it.
      update aq.offering_changes as change set terms_before = coalesce(
        (select ${termsIn('offerings')} from aq.offerings
         where offerings.id = offering_id and not exists (
           select from aq.offering_changes as since
           where since.offering_id = change.offering_id and since.id >= change.id and since.status = 'Approved')),
        (select ${termsIn('earlier')} from aq.offering_changes as earlier
         where earlier.offering_id = change.offering_id and earlier.id < change.id and earlier.status = 'Approved'
         order by earlier.id desc limit 1),
        (select inputs -> 'offering' from aq.applications
         join aq.student_assessments on application_id = applications.id and sequence = 1
         where applications.offering_id = change.offering_id and created_on < (
           select min(decided_on) from aq.offering_changes as since
           where since.offering_id = change.offering_id and since.status = 'Approved')
         limit 1)
      );
    `);
  }
}

function termsIn(table: string): string {
  return `jsonb_build_object(
    'name', ${table}.name, 'tuitionCents', ${table}.tuition_cents, 'data', ${table}.data,
    'studyStartDate', ${table}.study_start_date, 'studyEndDate', ${table}.study_end_date)`;
}
