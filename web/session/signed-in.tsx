import { type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { ViewerDocument } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { type Viewer, ViewerContext } from '../api/viewer.js';
import { useStore } from '../store.js';
import '../styles/base.css';
import '../styles/components.css';
import '../styles/policies.css';
import { Loaded } from '../ui/loaded.js';
import { openSession, signedOut } from './session.js';
import { SignIn } from './sign-in.js';

type Content = (viewer: Viewer) => ReactNode;

/** Starts a page that needs a sign-in. */
export async function renderSignedIn(content: Content): Promise<void> {
  await openSession();
  createRoot(document.getElementById('root')!).render(<Gate content={content} />);
}

function Gate({ content }: { content: Content }): ReactNode {
  const out = useStore(signedOut);
  return out ? <SignIn reason={out.reason} /> : <WithViewer content={content} />;
}

function WithViewer({ content }: { content: Content }): ReactNode {
  const result = useLive(ViewerDocument, {}, 'once');
  return (
    <Loaded result={result}>
      {({ viewer }) => <ViewerContext value={viewer}>{content(viewer)}</ViewerContext>}
    </Loaded>
  );
}
