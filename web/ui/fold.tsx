import { type ReactNode, useState } from 'react';

interface FoldProps {
  title: ReactNode;
  startsOpen?: boolean;
  children: ReactNode;
}

/** Detail on request. While it is closed, its content is neither fetched nor drawn. */
export function Fold({ title, startsOpen = false, children }: FoldProps): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details className="fold" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <div className="stack">{children}</div>}
    </details>
  );
}
