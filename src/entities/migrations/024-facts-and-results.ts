import { Migration } from '@mikro-orm/migrations';

export class FactsAndResults extends Migration {
  override up(): void {
    this.addSql(`
      alter table aq.policies add column facts_schema json, add column result_schema json;
      alter table aq.policy_releases add column facts_schema json, add column result_schema json;

      -- The first of the unfinished assessments in whose place new facts have put this one.
      alter table aq.student_assessments add column replaces_from bigint;

      -- The facts that were set with an appeal's approval, so that a reversal can undo them.
      alter table aq.appeals add column facts_change jsonb;
    `);
  }
}
