import { Entity, PrimaryKey, Property } from '@mikro-orm/core';

/** The one row of what every node must agree on. */
@Entity({ tableName: 'cluster' })
export class Cluster {
  @PrimaryKey({ type: 'boolean' }) onlyRow!: boolean;
  @Property({ type: 'boolean' }) paused!: boolean;
  @Property({ type: 'text', nullable: true }) engine!: string | null;
}
