import type { ReactNode } from 'react';
import { Refusal } from '../api/refusal.js';
import { Unreachable } from '../api/request.js';
import { isConnectionLost } from '../api/socket.js';
import type { Result } from '../api/use-live.js';
import { useStore } from '../store.js';
import { inWords } from './faults.js';
import { NotFound } from './page.js';

interface LoadedProps<Data> {
  result: Result<Data>;
  children: (data: Data) => ReactNode;
}

/** A query's loading and error states. The last answer stays in view through an error. */
export function Loaded<Data>({ result: { data, error }, children }: LoadedProps<Data>): ReactNode {
  const isAnnounced = useStore(isConnectionLost) && data && error instanceof Unreachable;
  // A page's id comes from its address, which someone may have mistyped.
  if (error instanceof Refusal && error.details.argument === 'id') return <NotFound />;
  return (
    <>
      {error && !isAnnounced && (
        <p className="notice bad" role="alert">
          {inWords(error)}
        </p>
      )}
      {data && children(data)}
      {!data && !error && <p className="loading">Loading…</p>}
    </>
  );
}
