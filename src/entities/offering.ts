import { Entity } from '@mikro-orm/core';
import { Day, Integer, Key, Text } from './columns.js';

/** What an offering change may alter. */
export interface OfferingTerms {
  name: string;
  studyStartDate: string;
  studyEndDate: string;
  tuitionCents: number;
}

@Entity({ tableName: 'offerings' })
export class Offering implements OfferingTerms {
  @Key() id!: number;
  @Text() name!: string;
  @Text() locationCode!: string;
  @Text() programYear!: string;
  @Day() studyStartDate!: string;
  @Day() studyEndDate!: string;
  @Integer() tuitionCents!: number;
}
