import type { ReactNode } from 'react';
import { isConnectionLost } from '../api/socket.js';
import { Store, useStore } from '../store.js';

const SHOWN_MS = 5000;
const latest = new Store('');
let expiry: number | undefined;

export function announce(message: string): void {
  latest.set(message);
  clearTimeout(expiry);
  expiry = window.setTimeout(() => latest.set(''), SHOWN_MS);
}

/** Always in the page, since a screen reader only reads what changes inside such a region. */
export function Announcements(): ReactNode {
  const message = useStore(latest);
  const isLost = useStore(isConnectionLost);
  return (
    <div className="announcements" role="status">
      {isLost && <p className="lost">Connection lost. This page will catch up when it is back.</p>}
      {message && <p>{message}</p>}
    </div>
  );
}
