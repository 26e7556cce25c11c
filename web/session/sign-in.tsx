import { type ReactNode, useEffect } from 'react';
import { useStore } from '../store.js';
import { drafts } from '../ui/drafts.js';
import { Field } from '../ui/field.js';
import { Form } from '../ui/form.js';
import { issuer, signInWith } from './session.js';

export function SignIn({ reason }: { reason?: string }): ReactNode {
  const isKept = useStore(drafts).some(({ typed }) => typed.length > 0);
  useEffect(() => {
    document.title = 'Sign in · Student aid';
  }, []);
  return (
    <main className="app sign-in">
      <div className="card">
        <p className="brand">Student aid</p>
        <h1>Sign in</h1>
        {reason && (
          <p className="notice bad" role="alert">
            {reason} {isKept && 'Sign in again in this tab to go on with what you typed.'}
          </p>
        )}
        {issuer ? (
          <Form submit="Sign in" onSubmit={() => issuer?.signIn()}>
            <p>You sign in with your organization, and then come back here.</p>
          </Form>
        ) : (
          <Form submit="Sign in" onSubmit={({ token = '' }) => signInWith(tokenIn(token))}>
            <p>
              Open one of the links that <code>npm start</code> printed, or paste one here. Each tab
              keeps its own sign-in.
            </p>
            <Field label="Link or token" name="token" autoComplete="off" required />
          </Form>
        )}
      </div>
    </main>
  );
}

function tokenIn(pasted: string): string {
  const token = /eyJ[\w-]+\.[\w-]+\.[\w-]+/.exec(pasted)?.[0];
  if (!token) throw new Error('That contains no token. Paste the whole link.');
  return token;
}
