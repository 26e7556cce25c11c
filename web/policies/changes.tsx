import type { ReactNode } from 'react';

/** What a release or a preview changes in the rules. */
export function Changes({ of }: { of: string[] }): ReactNode {
  return (
    <ul className="sentences">
      {of.map((change) => (
        <li key={change}>{change}</li>
      ))}
    </ul>
  );
}
