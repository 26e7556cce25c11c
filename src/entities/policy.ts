import { Entity, PrimaryKey, Property } from '@mikro-orm/core';
import type { JsonObject } from '../values/json.js';

@Entity({ tableName: 'policies' })
export class Policy {
  @PrimaryKey({ type: 'text' }) programYear!: string;
  /** The release in force. */
  @Property({ type: 'integer' }) version!: number;
  @Property({ type: 'text' }) processId!: string;
  @Property({ type: 'json', columnType: 'json', nullable: true }) answersSchema!: JsonObject | null;
  @Property({ type: 'json', columnType: 'json', nullable: true })
  offeringSchema!: JsonObject | null;
  @Property({ type: 'json', columnType: 'json', nullable: true }) factsSchema!: JsonObject | null;
  @Property({ type: 'json', columnType: 'json', nullable: true }) resultSchema!: JsonObject | null;
  /** The top-level names of a result that a school may see. */
  @Property({ type: 'string[]' }) schoolFields!: string[];
  /** Whether yearly limits apply: its models name `earlierAwards`, or some may be unknown to the service. */
  @Property({ type: 'boolean' }) readsEarlierAwards!: boolean;

  // These say how the year is run, and are no part of a release.
  @Property({ type: 'boolean' }) isOpen!: boolean;
  /**
   * True for the example year while the setting EXAMPLE_YEAR is off. It closes the year, whatever
   * `isOpen` says.
   */
  @Property({ type: 'boolean' }) isSwitchedOff!: boolean;
  @Property({ type: 'date', nullable: true }) studyStartsFrom!: string | null;
  @Property({ type: 'date', nullable: true }) studyStartsUntil!: string | null;
  @Property({ type: 'boolean' }) requiresSin!: boolean;
  @Property({ type: 'boolean' }) allowsOverlap!: boolean;
}
