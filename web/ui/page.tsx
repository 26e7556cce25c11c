import { type ReactNode, useEffect, useRef } from 'react';

interface BlockProps {
  title: string;
  /** Beside the title. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({
  title,
  about,
  actions,
  children,
}: BlockProps & { about?: ReactNode }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // As after a page load: the keyboard and a screen reader start from the top of what is new.
  useEffect(() => {
    document.title = `${title} · Student aid`;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title]);
  return (
    <>
      <div className="heading">
        <div>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {about && <p className="muted">{about}</p>}
        </div>
        <div className="buttons">{actions}</div>
      </div>
      {children}
    </>
  );
}

export function Card({ title, actions, children }: BlockProps): ReactNode {
  return (
    <section className="card" aria-label={title}>
      <div className="heading">
        <h2>{title}</h2>
        <div className="buttons">{actions}</div>
      </div>
      {children}
    </section>
  );
}

export function NotFound(): ReactNode {
  return (
    <Page title="Not found" about="There is nothing here, or it is not yours to see.">
      <p>
        <a href="#/">Go to the first page</a>
      </p>
    </Page>
  );
}
