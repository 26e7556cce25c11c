import type { ReactNode } from 'react';
import type { ApplicationSummaryFragment } from '../api/operations.generated.js';

/** It stays until an assessment of this service replaces the imported award. */
export function ImportedNotice({ of }: { of: ApplicationSummaryFragment }): ReactNode {
  const latest = of.assessments.filter(({ status }) => status === 'COMPLETED').at(-1);
  return (
    of.award &&
    latest?.trigger === 'IMPORTED' && (
      <p className="notice">This award was imported from an earlier system.</p>
    )
  );
}
