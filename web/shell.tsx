import { Fragment, type ReactNode, useEffect, useReducer } from 'react';
import type { Viewer } from './api/viewer.js';
import { forgetErased } from './people/forget-erased.js';
import { signOut } from './session/session.js';
import { pathInAddress } from './ui/address.js';
import { Announcements } from './ui/announcements.js';
import { NotFound, Page } from './ui/page.js';
import { Unsent } from './ui/unsent.js';

/** One role's pages, at `#/<path>/<section>/<id>/<more>...`. */
export interface Area {
  role: string | string[];
  path: string;
  name: string;
  sections: Record<string, Section>;
}

export interface Section {
  /** Its words in the menu. An old address that still works has none. */
  label?: string;
  /** Who has it, if not everyone in the area. */
  roles?: string[];
  /** Beside those words. */
  badge?: ReactNode;
  page: (id: string | undefined, viewer: Viewer, more: string[]) => ReactNode;
}

function onNavigation(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function Shell({ viewer, areas }: { viewer: Viewer; areas: Area[] }): ReactNode {
  // Only a navigation or an erasure starts a page afresh. A filter rewrites the address without one.
  const [visit, countVisit] = useReducer((visits: number) => visits + 1, 0);
  useEffect(() => onNavigation(countVisit), []);
  useEffect(() => forgetErased(viewer, countVisit), [viewer.subject]);
  const [, path, asked, id, ...more] = pathInAddress().split('/').map(decode);
  const has = (roles: string[]): boolean => roles.some((role) => viewer.roles.includes(role));
  const open = areas.filter(({ role }) => has([role].flat()));
  const area = open.find((candidate) => candidate.path === path) ?? open[0];
  const sections = Object.entries(area?.sections ?? {}).filter(
    ([, { roles }]) => !roles || has(roles),
  );
  const [current, section] = sections.find(([name]) => !asked || name === asked) ?? [];
  const isHere = !path || path === area?.path;

  return (
    <div className="app">
      <header>
        <div className="masthead">
          <a className="brand" href="#/">
            Student aid <span>{area?.name}</span>
          </a>
          <div className="account">
            {open
              .filter((other) => other !== area)
              .map((other) => (
                <a key={other.path} href={`#/${other.path}`}>
                  {other.name}
                </a>
              ))}
            <a href="/graphiql">GraphiQL</a>
            <span className="muted">{viewer.subject}</span>
            <button onClick={() => void signOut()}>Sign out</button>
          </div>
        </div>
        <nav aria-label="Sections">
          {sections.map(
            ([name, { label, badge }]) =>
              label && (
                <a key={name} href={`#/${area?.path}/${name}`} aria-current={name === current}>
                  {label} {badge}
                </a>
              ),
          )}
        </nav>
      </header>
      <main>
        <Unsent />
        {area ? (
          <Fragment key={visit}>
            {section && isHere ? section.page(id, viewer, more) : <NotFound />}
          </Fragment>
        ) : has(['integration']) ? (
          <Page
            title="No pages for this account"
            about="It is for another system, which uses the API. You can try that in GraphiQL."
          />
        ) : (
          <Page title="No access" about="Your account has no role here. Ask your administrator." />
        )}
      </main>
      <Announcements />
    </div>
  );
}
