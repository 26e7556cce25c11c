import { Entity, PrimaryKey, Property } from '@mikro-orm/core';

@Entity({ tableName: 'policies' })
export class Policy {
  @PrimaryKey({ type: 'text' }) programYear!: string;
  @Property({ type: 'text' }) processId!: string;
}
