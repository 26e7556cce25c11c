import { BigIntType, Entity, PrimaryKey, Property } from '@mikro-orm/core';

@Entity({ tableName: 'audit_entries' })
export class AuditEntry {
  @PrimaryKey({ type: new BigIntType('number') }) id!: number;
  @Property({ type: 'datetime' }) at!: Date;
  @Property({ type: 'text' }) actor!: string;
  @Property({ type: 'text' }) action!: string;
  @Property({ type: 'text', nullable: true }) target!: string | null;
  @Property({ type: 'text', nullable: true }) note!: string | null;
  @Property({ type: new BigIntType('number'), nullable: true }) applicationId!: number | null;
}
