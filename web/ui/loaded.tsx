import type { ReactNode } from 'react';
import { Unreachable } from '../api/request.js';
import { isConnectionLost } from '../api/socket.js';
import type { Result } from '../api/use-live.js';
import { useStore } from '../store.js';

interface LoadedProps<Data> {
  result: Result<Data>;
  children: (data: Data) => ReactNode;
}

/** A query's loading and error states. The last answer stays in view through an error. */
export function Loaded<Data>({ result: { data, error }, children }: LoadedProps<Data>): ReactNode {
  const isAnnounced = useStore(isConnectionLost) && data && error instanceof Unreachable;
  return (
    <>
      {error && !isAnnounced && (
        <p className="notice bad" role="alert">
          {error.message}
        </p>
      )}
      {data && children(data)}
      {!data && !error && <p className="loading">Loading…</p>}
    </>
  );
}
