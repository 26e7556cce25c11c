import type { SubscribePayload } from 'graphql-ws';
import type { ReactNode } from 'react';
import { socket } from '../api/socket.js';
import { Store, useStore } from '../store.js';
import { counted } from '../ui/format.js';

const MOST_SHOWN = 50;

interface Followed {
  name: string;
  total: number;
  /** The newest first. */
  events: string[];
  /** Set while it is running. */
  stop?: () => void;
}

const followed = new Store<Followed | undefined>(undefined);

/** GraphiQL ends its own subscription when another of its tabs is opened, so this runs it instead. */
export function follow(payload: SubscribePayload): void {
  followed.get()?.stop?.();
  const change = (part: (last: Followed) => Partial<Followed>): void => {
    const last = followed.get();
    if (last?.stop === stop) followed.set({ ...last, ...part(last) });
  };
  const add = (event: unknown): void =>
    change(({ total, events }) => ({
      total: total + 1,
      events: [JSON.stringify(event), ...events].slice(0, MOST_SHOWN),
    }));
  const complete = (): void => change(() => ({ stop: undefined }));
  const stop = socket.subscribe(payload, {
    next: add,
    error(errors) {
      add({ errors });
      complete();
    },
    complete,
  });
  followed.set({ name: payload.operationName ?? 'The subscription', total: 0, events: [], stop });
}

export function Stream(): ReactNode {
  const stream = useStore(followed);
  if (!stream) return null;
  const { name, total, events, stop } = stream;
  return (
    <section className="app stream" aria-label="Events">
      <div className="heading">
        <strong>
          {name} {stop ? 'is listening' : 'has ended'}: {counted(total, 'message')}, newest first
        </strong>
        <button onClick={stop ?? (() => followed.set(undefined))}>{stop ? 'Stop' : 'Close'}</button>
      </div>
      <pre tabIndex={0}>{events.join('\n\n')}</pre>
    </section>
  );
}
