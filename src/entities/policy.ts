import { Entity, PrimaryKey } from '@mikro-orm/core';
import { Text } from './columns.js';

@Entity({ tableName: 'policies' })
export class Policy {
  @PrimaryKey({ type: 'text' }) programYear!: string;
  @Text() processId!: string;
}
