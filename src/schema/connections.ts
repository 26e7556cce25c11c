import { ArgsType, Field, Int, ObjectType } from 'type-graphql';
import { LIMITS } from '../input/limits.js';

@ArgsType()
export class PageArgs {
  @Field(() => Int, { defaultValue: 50, description: `How many, up to ${LIMITS.pageSize}.` })
  first!: number;
  @Field(() => String, { nullable: true, description: 'The `endCursor` of the page before.' })
  after?: string | null;
}

@ObjectType('PageInfo', { description: 'Where a page lies in its list.', simpleResolvers: true })
class PageInfo {
  @Field(() => Boolean, { description: 'Whether more follow.' })
  hasNextPage!: boolean;

  @Field(() => Boolean, { description: 'Whether the page began at a cursor.' })
  hasPreviousPage!: boolean;

  @Field(() => String, { nullable: true, description: "The first edge's cursor." })
  startCursor!: string | null;

  @Field(() => String, { nullable: true, description: 'Pass as `after` for the next page.' })
  endCursor!: string | null;
}

/** The Relay connection of a type. */
export function connectionOf(name: string, node: object): object {
  @ObjectType(`${name}Edge`, { description: `One ${name} in a list.`, simpleResolvers: true })
  class Edge {
    @Field(() => String, { description: 'Pass as `after` for what follows it.' })
    cursor!: string;

    @Field(() => node, { description: 'The item.' })
    node!: unknown;
  }

  @ObjectType(`${name}Connection`, {
    description: `One page of ${name} items.`,
    simpleResolvers: true,
  })
  class Connection {
    @Field(() => [Edge], { description: 'The items with their cursors.' })
    edges!: Edge[];

    @Field(() => [node], { description: 'The items alone.' })
    nodes!: unknown[];

    @Field(() => PageInfo, { description: 'How to go on.' })
    pageInfo!: PageInfo;
  }
  return Connection;
}
