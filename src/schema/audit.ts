import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { connectionOf } from './connections.js';
import { Moment } from './scalars.js';

@ObjectType('AuditEntry', {
  description: 'Something that the ministry did.',
  simpleResolvers: true,
})
export class AuditEntryType {
  @Field(() => ID, { description: 'Its id.' })
  id!: number;

  @Field(() => Moment, { description: 'When.' })
  at!: Date;

  @Field(() => String, { description: "Who: the token's subject." })
  actor!: string;

  @Field(() => String, { description: 'The mutation.' })
  action!: string;

  @Field(() => String, { nullable: true, description: 'What it was done to.' })
  target!: string | null;

  @Field(() => String, { nullable: true, description: 'Why, for the ministry alone.' })
  note!: string | null;

  @Field(() => String, {
    nullable: true,
    description: "What the student or the school was told of it. For a task, the task's name.",
  })
  reason!: string | null;
}

export const AuditEntryConnection = connectionOf('AuditEntry', AuditEntryType);

@InputType('AuditFilter', { description: 'An entry must match everything that is given.' })
export class AuditFilter {
  @Field(() => ID, { nullable: true, description: 'About this application.' })
  applicationId?: string | null;

  @Field(() => String, { nullable: true, description: 'By this subject.' })
  actor?: string | null;

  @Field(() => String, { nullable: true, description: 'Of this mutation.' })
  action?: string | null;

  @Field(() => [String], { nullable: true, description: 'Of any of these mutations.' })
  actions?: string[] | null;

  @Field(() => Moment, { nullable: true, description: 'At this time or later.' })
  since?: Date | null;

  @Field(() => Moment, { nullable: true, description: 'Before this time.' })
  before?: Date | null;
}
