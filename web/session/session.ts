import { Store } from '../store.js';
import type { Issuer, IssuerSettings } from './issuer.js';

/** Kept in sessionStorage, so that each tab has a sign-in of its own. */
const TOKEN_KEY = 'assessment-queue.token';

/** Set, with the reason if there is one, while nobody is signed in. */
export const signedOut = new Store<{ reason?: string } | undefined>(undefined);

export let issuer: Issuer | undefined;

/** Takes up whatever sign-in the address or the tab holds. */
export async function openSession(): Promise<void> {
  takeTokenFromAddress();
  addEventListener('hashchange', () => takeTokenFromAddress() && location.reload());
  try {
    const response = await fetch('/config.json');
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

export async function accessToken(): Promise<string | undefined> {
  return sessionStorage.getItem(TOKEN_KEY) ?? (await issuer?.accessToken());
}

export function signInWith(token: string): void {
  sessionStorage.setItem(TOKEN_KEY, token);
  location.reload();
}

/** For when the service no longer accepts the token. */
export function endSession(reason: string): void {
  sessionStorage.removeItem(TOKEN_KEY);
  if (!signedOut.get()) signedOut.set({ reason });
}

export async function signOut(): Promise<void> {
  const idToken = await issuer?.idToken();
  sessionStorage.clear();
  history.replaceState(null, '', '/');
  signedOut.set({});
  if (idToken) await issuer?.signOut(idToken);
}
