import { Migration } from '@mikro-orm/migrations';

export class JobKinds extends Migration {
  override up(): void {
    this.addSql(`
      -- Says what owner_id names. Only an instance has waits.
      alter table aq.jobs add column kind text collate "C";
      update aq.jobs set kind = case when wait_id is null then 'assessment' else 'instance' end;
      alter table aq.jobs
        alter column kind set not null,
        add constraint job_kind check (
          kind = 'assessment' and wait_id is null or kind = 'instance' and wait_id is not null
        );
    `);
  }
}
