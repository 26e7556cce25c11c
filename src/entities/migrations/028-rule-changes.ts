import { Migration } from '@mikro-orm/migrations';

export class RuleChanges extends Migration {
  override up(): void {
    this.addSql(`
      alter table aq.policy_previews
        add column changes jsonb not null default '["This preview was made before changes were listed."]';
      alter table aq.policy_previews alter changes drop default;

      -- A deployment that is on its way to Camunda. Other changes of policy wait for it.
      create table aq.deployment_claims (
        id bigint generated always as identity primary key,
        expires_on timestamptz not null
      );
    `);
  }
}
