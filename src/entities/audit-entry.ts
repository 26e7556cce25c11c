import { Entity } from '@mikro-orm/core';
import { Key, Moment, nullable, Text } from './columns.js';

@Entity({ tableName: 'audit_entries' })
export class AuditEntry {
  @Key() id!: number;
  @Moment() at!: Date;
  @Text() actor!: string;
  @Text() action!: string;
  @Text(nullable) target!: string | null;
  @Text(nullable) note!: string | null;
}
