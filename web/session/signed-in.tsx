import { type ReactNode, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { ViewerDocument } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { type Viewer, ViewerContext } from '../api/viewer.js';
import { useStore } from '../store.js';
import '../styles/base.css';
import '../styles/components.css';
import '../styles/policies.css';
import { takeStoredDrafts } from '../ui/drafts.js';
import { Loaded } from '../ui/loaded.js';
import { claimTab, openSession, signedOut } from './session.js';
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
    <Loaded result={result}>{({ viewer }) => <Claimed viewer={viewer} content={content} />}</Loaded>
  );
}

/** Nothing is drawn until the tab contains only what is this person's. */
function Claimed({ viewer, content }: { viewer: Viewer; content: Content }): ReactNode {
  const [isClaimed, setClaimed] = useState(false);
  useEffect(() => {
    claimTab(viewer.subject);
    takeStoredDrafts();
    setClaimed(true);
  }, [viewer.subject]);
  return isClaimed && <ViewerContext value={viewer}>{content(viewer)}</ViewerContext>;
}
