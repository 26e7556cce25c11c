import { BigIntType, Entity, PrimaryKey, Property } from '@mikro-orm/core';
import type { JsonObject } from '../values/json.js';

/** A message that no workflow took within its time to live. It is a view. */
@Entity({ tableName: 'expired_messages', readonly: true })
export class ExpiredMessage {
  @PrimaryKey({ type: new BigIntType('number') }) id!: number;
  @Property({ type: 'text' }) address!: string;
  @Property({ type: 'text' }) name!: string;
  @Property({ type: 'text', nullable: true }) correlationKey!: string | null;
  @Property({ type: 'json', columnType: 'json', lazy: true }) variables?: JsonObject;
  @Property({ type: 'datetime', nullable: true }) publishedOn!: Date | null;
  @Property({ type: 'datetime' }) expiredOn!: Date;
}
