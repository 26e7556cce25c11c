import { BigIntType, PrimaryKey, Property, type PropertyOptions } from '@mikro-orm/core';

type Column = ReturnType<typeof Property>;
type Options = PropertyOptions<object>;

// Ids stay far below 2^53. Entities hold each other's ids, not relations: reads are batched by key.
export const Key = (): Column => PrimaryKey({ type: new BigIntType('number') });
export const Id = (options?: Options): Column =>
  Property({ type: new BigIntType('number'), ...options });
export const Text = (options?: Options): Column => Property({ type: 'text', ...options });
export const Integer = (options?: Options): Column => Property({ type: 'integer', ...options });
export const Day = (options?: Options): Column => Property({ type: 'date', ...options });
export const Moment = (options?: Options): Column => Property({ type: 'datetime', ...options });
export const Document = (options?: Options): Column => Property({ type: 'json', ...options });
export const nullable = { nullable: true };
