import { Field, ID, ObjectType } from 'type-graphql';
import { connectionOf } from './connections.js';
import { Moment } from './scalars.js';

@ObjectType('ExpiredMessage', {
  description: 'A message that no workflow took within its time to live. It is kept for 30 days.',
})
export class ExpiredMessageType {
  @Field(() => ID, { description: 'Pass to `resendMessage`.', simple: true })
  id!: number;

  @Field(() => String, { description: "The message's name.", simple: true })
  name!: string;

  @Field(() => String, {
    nullable: true,
    description: 'Its key. Null if version 0.1 stored it.',
    simple: true,
  })
  correlationKey!: string | null;

  @Field(() => Moment, {
    nullable: true,
    description: 'When it came. Null if version 0.1 stored it.',
    simple: true,
  })
  publishedOn!: Date | null;

  @Field(() => Moment, { description: 'When its time to live ended.', simple: true })
  expiredOn!: Date;
}

export const ExpiredMessageConnection = connectionOf('ExpiredMessage', ExpiredMessageType);
