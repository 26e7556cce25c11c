import { Entity, PrimaryKey, Property } from '@mikro-orm/core';

/** The single row of state that all nodes share. */
@Entity({ tableName: 'cluster' })
export class Cluster {
  @PrimaryKey({ type: 'boolean' }) onlyRow!: boolean;
  @Property({ type: 'boolean' }) paused!: boolean;
  @Property({ type: 'text', nullable: true }) engine!: string | null;
}
