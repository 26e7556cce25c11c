import { Field, Int } from 'type-graphql';
import { LIMITS } from '../limits.js';
import { Arguments, Optional, Required, Type } from './decorators.js';

@Arguments()
export class PageArgs {
  @Field(() => Int, { defaultValue: 50, description: `How many, up to ${LIMITS.pageSize}.` })
  first!: number;
  @Optional(() => String, 'The `endCursor` of the page before.') after?: string | null;
}

@Type('PageInfo', 'Where a page lies in its list.')
class PageInfo {
  @Required(() => Boolean, 'Whether more follow.') hasNextPage!: boolean;
  @Required(() => Boolean, 'Whether the page began at a cursor.') hasPreviousPage!: boolean;
  @Optional(() => String, "The first edge's cursor.") startCursor!: string | null;
  @Optional(() => String, 'Pass as `after` for the next page.') endCursor!: string | null;
}

/** The Relay connection of a type. */
export function connectionOf(name: string, node: object): object {
  @Type(`${name}Edge`, `One ${name} in a list.`)
  class Edge {
    @Required(() => String, 'Pass as `after` for what follows it.') cursor!: string;
    @Required(() => node, 'The item.') node!: unknown;
  }

  @Type(`${name}Connection`, `One page of ${name} items.`)
  class Connection {
    @Required(() => [Edge], 'The items with their cursors.') edges!: Edge[];
    @Required(() => [node], 'The items alone.') nodes!: unknown[];
    @Required(() => PageInfo, 'How to go on.') pageInfo!: PageInfo;
  }
  return Connection;
}
