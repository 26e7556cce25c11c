import { Entity, PrimaryKey, Property } from '@mikro-orm/core';
import type { JsonObject } from '../values/json.js';

/** A process, a decision or a form in a release or a preview. */
export interface ReleasedModel {
  kind: 'process' | 'decision' | 'form';
  id: string;
  /** 0 if it is not deployed. */
  version: number;
  resourceId: number;
  /**
   * A hash of the file's text. A model that is deployed again unchanged keeps its digest in the new version.
   */
  digest: string;
  /** The release that brought in that text. */
  release?: number;
}

@Entity({ tableName: 'policy_releases' })
export class PolicyRelease {
  @PrimaryKey({ type: 'text' }) programYear!: string;
  @PrimaryKey({ type: 'integer' }) version!: number;
  @Property({ type: 'datetime' }) createdOn!: Date;
  @Property({ type: 'text' }) createdBy!: string;
  @Property({ type: 'text', nullable: true }) note!: string | null;
  /** What differs from the release before, in sentences. */
  @Property({ type: 'json' }) changes!: string[];
  @Property({ type: 'text' }) processId!: string;
  @Property({ type: 'json' }) models!: ReleasedModel[];
  @Property({ type: 'json', columnType: 'json', nullable: true }) answersSchema!: JsonObject | null;
  @Property({ type: 'json', columnType: 'json', nullable: true })
  offeringSchema!: JsonObject | null;
  @Property({ type: 'json', columnType: 'json', nullable: true }) factsSchema!: JsonObject | null;
  @Property({ type: 'json', columnType: 'json', nullable: true }) resultSchema!: JsonObject | null;
  @Property({ type: 'string[]' }) schoolFields!: string[];
}
