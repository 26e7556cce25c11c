import { ArgsType, Field } from 'type-graphql';
import { type KeyKind, PageReader } from '../applications/reads/reader.js';
import type { FeedEvent, Scope } from '../feed/read-events.js';
import type { Stream } from '../feed/streams.js';
import { abortable } from './abortable.js';
import type { Context } from './context.js';

@ArgsType()
export class ResumeArgs {
  @Field(() => String, {
    nullable: true,
    description: 'A cursor: send everything after it. Without one, start from now.',
  })
  after?: string | null;
}

export interface Asked<More = object> {
  context: Context;
  args: ResumeArgs & More;
}

export interface Update<S extends Stream> {
  cursor: string;
  event: FeedEvent<S>;
}

/** What a subscription's `subscribe` returns. */
export async function follow<S extends Stream>(
  stream: S,
  scope: Scope,
  { context, args }: Asked,
  isVisible: (event: FeedEvent<S>) => boolean = () => true,
): Promise<AsyncIterableIterator<Update<S>>> {
  const controller = new AbortController();
  const pages = await context.feed.subscribe(stream, scope, args.after, controller.signal);
  const reader = context.read;
  async function* updates(): AsyncGenerator<Update<S>, void> {
    for await (const page of pages) {
      context.read = new PageReader(reader, controller.signal, page.flatMap(keysOf));
      for (const event of page.filter(isVisible))
        yield { cursor: context.feed.format(event), event };
      // Nothing of a page is kept while the subscriber waits for the next.
      context.read = reader;
    }
  }
  return abortable(controller, updates());
}

function keysOf(event: {
  id: number;
  applicationId?: number;
  assessmentId?: number | null;
  beforeId?: number | null;
}): [KeyKind, number | null][] {
  return [
    ['application', event.applicationId ?? null],
    ['assessment', event.assessmentId ?? null],
    ['assessment', event.beforeId ?? null],
  ];
}
