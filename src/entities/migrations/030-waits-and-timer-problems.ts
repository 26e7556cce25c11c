import { Migration } from '@mikro-orm/migrations';

export class WaitsAndTimerProblems extends Migration {
  override up(): void {
    this.addSql(`
      -- The receiver has asked for nothing to be sent before then.
      alter table aq.deliveries add column rests_until timestamptz not null default '-infinity';

      alter table aq.timer_starts add column problem_since timestamptz, add column problem_message text;
    `);
  }
}
