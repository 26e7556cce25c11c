import { Store } from '../store.js';
import type { Issuer, IssuerSettings } from './issuer.js';
import { storablePage } from './sins.js';

/** Kept in sessionStorage, so that each tab has a sign-in of its own. */
const TOKEN_KEY = 'assessment-queue.token';
const OWNER_KEY = 'assessment-queue.owner';
const LAST_PAGE_KEY = 'assessment-queue.last-page';
const CONFIG_TIMEOUT_MS = 60_000;

/** Set, with the reason if there is one, while nobody is signed in. */
export const signedOut = new Store<{ reason?: string } | undefined>(undefined);

export let issuer: Issuer | undefined;

/** Takes up whatever sign-in the address or the tab has. */
export async function openSession(): Promise<void> {
  takeTokenFromAddress();
  addEventListener('hashchange', () => takeTokenFromAddress() && location.reload());
  // Back can bring a page out of the browser's memory, as it was before a sign-out.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  try {
    const response = await fetch('/config.json', {
      signal: AbortSignal.timeout(CONFIG_TIMEOUT_MS),
    });
    const { oidc } = (await response.json()) as { oidc: IssuerSettings | null };
    if (oidc) issuer = new (await import('./issuer.js')).Issuer(oidc);
    await issuer?.finishSignIn();
    if (!(await accessToken())) signedOut.set({});
  } catch (error) {
    signedOut.set({ reason: `Signing in failed: ${(error as Error).message}` });
  }
}

function takeTokenFromAddress(): boolean {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (!token) return false;
  sessionStorage.setItem(TOKEN_KEY, token);
  history.replaceState(null, '', location.pathname);
  return true;
}

export async function accessToken(refused?: string): Promise<string | undefined> {
  return sessionStorage.getItem(TOKEN_KEY) ?? (await issuer?.accessToken(refused));
}

export function signInWith(token: string): void {
  sessionStorage.setItem(TOKEN_KEY, token);
  location.reload();
}

/** Removes all that anyone else left in this tab, and takes its owner back to where they were. */
export function claimTab(subject: string): void {
  const lastPage = sessionStorage.getItem(LAST_PAGE_KEY);
  sessionStorage.removeItem(LAST_PAGE_KEY);
  if (sessionStorage.getItem(OWNER_KEY) === subject) {
    if (lastPage && !location.hash) history.replaceState(null, '', lastPage);
    return;
  }
  if (lastPage === storablePage()) history.replaceState(null, '', location.pathname);
  for (const key of Object.keys(sessionStorage)) {
    if (key !== TOKEN_KEY && !key.startsWith('oidc.')) sessionStorage.removeItem(key);
  }
  sessionStorage.setItem(OWNER_KEY, subject);
}

/** For when the service no longer accepts the token. */
export function endSession(reason: string): void {
  sessionStorage.removeItem(TOKEN_KEY);
  if (signedOut.get()) return;
  if (location.hash && sessionStorage.getItem(OWNER_KEY))
    sessionStorage.setItem(LAST_PAGE_KEY, storablePage());
  signedOut.set({ reason });
}

export async function signOut(): Promise<void> {
  const idToken = await issuer?.idToken();
  sessionStorage.clear();
  history.replaceState(null, '', '/');
  signedOut.set({});
  if (idToken) await issuer?.signOut(idToken);
}
