import { Migration } from '@mikro-orm/migrations';

export class Turns extends Migration {
  override up(): void {
    this.addSql(`
      -- The application ahead whose change was last left to an unfinished assessment of this one.
      alter table aq.applications add column outdated_by_id bigint;
    `);
  }
}
