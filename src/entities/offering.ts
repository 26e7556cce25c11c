import { BigIntType, Entity, PrimaryKey, Property } from '@mikro-orm/core';
import type { JsonObject } from '../values/json.js';

/** What an offering change may alter. */
export interface OfferingTerms {
  name: string;
  studyStartDate: string;
  studyEndDate: string;
  tuitionCents: number;
  data: JsonObject | null;
}

@Entity({ tableName: 'offerings' })
export class Offering implements OfferingTerms {
  @PrimaryKey({ type: new BigIntType('number') }) id!: number;
  @Property({ type: 'text' }) name!: string;
  @Property({ type: 'text' }) locationCode!: string;
  @Property({ type: 'text' }) programYear!: string;
  @Property({ type: 'date' }) studyStartDate!: string;
  @Property({ type: 'date' }) studyEndDate!: string;
  @Property({ type: 'integer' }) tuitionCents!: number;
  @Property({ type: 'json', nullable: true }) data!: JsonObject | null;
}
