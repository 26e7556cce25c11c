import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { getOperationAST } from 'graphql';
import { type ReactNode, useEffect } from 'react';
import type { Watch } from '../api/changes.js';
import type { MoreFragment } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { useCursors } from './address.js';
import { Loaded } from './loaded.js';

interface PagedProps<Data, Variables, Item> {
  /** It takes `$after`. */
  query: TypedDocumentNode<Data, Variables>;
  variables: NoInfer<Variables>;
  watch: Watch | 'once';
  list: (data: Data) => { nodes: Item[]; pageInfo: MoreFragment } | undefined;
  empty: string;
  children: (items: Item[]) => ReactNode;
}

/** A live list, a page at a time. Other variables start it again from its first page. */
export function Paged<Data, Variables, Item>(props: PagedProps<Data, Variables, Item>): ReactNode {
  return <Pages key={JSON.stringify(props.variables)} {...props} />;
}

function Pages<Data, Variables, Item>(props: PagedProps<Data, Variables, Item>): ReactNode {
  const name = JSON.stringify([getOperationAST(props.query)?.name?.value, props.variables]);
  const [cursors, setCursors] = useCursors(name);
  const result = useLive(props.query, { ...props.variables, after: cursors.at(-1) }, props.watch);
  const page = result.data && props.list(result.data);
  const next = page?.pageInfo.hasNextPage && page.pageInfo.endCursor;
  const isPastTheEnd = cursors.length > 0 && page?.nodes.length === 0 && !next;
  useEffect(() => {
    if (isPastTheEnd) setCursors(cursors.slice(0, -1));
  }, [isPastTheEnd, cursors]);
  const empty = next || cursors.length > 0 ? 'Nothing on this page.' : props.empty;
  return (
    <>
      <Loaded result={result}>
        {() => (page?.nodes.length ? props.children(page.nodes) : <p className="empty">{empty}</p>)}
      </Loaded>
      {(next || cursors.length > 0) && (
        <div className="buttons pager">
          <button
            type="button"
            aria-disabled={!cursors.length}
            onClick={() => setCursors(cursors.slice(0, -1))}
          >
            Previous
          </button>
          <span>Page {cursors.length + 1}</span>
          <button
            type="button"
            aria-disabled={!next}
            onClick={() => next && setCursors([...cursors, next])}
          >
            Next
          </button>
        </div>
      )}
    </>
  );
}
