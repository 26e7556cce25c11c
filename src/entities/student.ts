import { Entity, PrimaryKey, Property } from '@mikro-orm/core';

/** Someone who has applied. The address is left out on purpose: only e-mail reads it. */
@Entity({ tableName: 'students' })
export class Student {
  @PrimaryKey({ type: 'text' }) subject!: string;
  @Property({ type: 'text', nullable: true }) name!: string | null;
}
