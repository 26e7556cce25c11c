import type { ReactNode } from 'react';
import { LatestChangesDocument } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { ChangesSince } from '../explanations/changes.js';
import { Inputs } from '../explanations/inputs.js';
import { moment } from '../ui/format.js';

/** What an assessment changed, and the last change of the result if it made none. For the first, its inputs. */
export function LatestChanges({ id }: { id: string }): ReactNode {
  const explanation = useLive(LatestChangesDocument, { id }, 'once').data?.assessment?.explanation;
  if (!explanation) return null;
  const { changes, lastChange } = explanation;
  if (!changes) {
    return (
      <div className="inset" role="group" aria-label="What it was worked out from" tabIndex={0}>
        <Inputs of={explanation} />
      </div>
    );
  }
  return (
    <>
      <ChangesSince of={changes} />
      {lastChange && (
        <p className="muted">
          The result {lastChange.changes ? 'last changed' : 'was first worked out'} on{' '}
          {moment(lastChange.completedOn)}.
        </p>
      )}
      {lastChange?.changes && <ChangesSince of={lastChange.changes} />}
    </>
  );
}
