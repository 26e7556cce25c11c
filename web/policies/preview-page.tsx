import { type ReactNode, useState } from 'react';
import { amount } from '../../src/policies/wording.js';
import { PreviewGroups } from '../accounts/preview-groups.js';
import { type PreviewDetailsFragment, PreviewDocument } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { StoredModels } from '../models/stored-models.js';
import { measureAt, signedAmount, titleOfMeasure } from '../ui/amounts.js';
import { count, moment } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { Card, NotFound, Page } from '../ui/page.js';
import { Table } from '../ui/table.js';
import { yearAddress } from './addresses.js';
import { Changes } from './changes.js';
import { PreviewActions } from './preview-actions.js';
import { doneIn, progressOf } from './preview-progress.js';
import { AllAwards, Spread } from './previewed-awards.js';

const PROGRESS_POLL_MS = 500;

export function PreviewPage({ id }: { id: string }): ReactNode {
  const [hasFinished, setFinished] = useState(false);
  const result = useLive(PreviewDocument, { id }, hasFinished ? {} : { pollMs: PROGRESS_POLL_MS });
  if (!hasFinished && result.data?.policyPreview?.finishedOn) setFinished(true);
  return (
    <Loaded result={result}>
      {({ policyPreview }) => (policyPreview ? <Preview of={policyPreview} /> : <NotFound />)}
    </Loaded>
  );
}

function Preview({ of }: { of: PreviewDetailsFragment }): ReactNode {
  const { programYear, finishedOn, failure } = of;
  const counts = {
    'Would change': of.changedCount,
    'Stay the same': of.unchangedCount,
    Undecided: of.undecidedCount,
  };
  return (
    <Page
      title={`Preview ${of.id}`}
      about={
        <>
          Of the <a href={yearAddress(programYear)}>policy for {programYear}</a>, by {of.createdBy},{' '}
          {moment(of.createdOn)}. A preview changes nothing.
        </>
      }
      actions={<PreviewActions of={of} />}
    >
      <div className="columns level">
        <Card title="Outcome">
          <div className="progress" role="status">
            {!finishedOn && (
              <progress aria-label="Progress" value={doneIn(of) / (of.awardCount || 1)} />
            )}
            {progressOf(of)}.
          </div>
          {failure && <p className="notice bad">{failure}</p>}
          <dl className="counts">
            {Object.entries(counts).map(([label, value]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd className="figure">{count(value)}</dd>
              </div>
            ))}
          </dl>
          {of.undecidedCount > 0 && (
            <small>
              An undecided award would fail, or needs an answer that is not on record. The totals
              leave it out.
            </small>
          )}
          {finishedOn && !of.batch && of.reassessmentObstacle && (
            <small>{of.reassessmentObstacle}</small>
          )}
        </Card>
        <Totals of={of} />
      </div>
      <Card title="What changes in the rules">
        {of.changes.length > 0 ? (
          <Changes of={of.changes} />
        ) : (
          <p className="empty">Nothing. It runs the release that was in force when it began.</p>
        )}
      </Card>
      {finishedOn && of.mainAmount && <Spread of={of} mainAmount={of.mainAmount} />}
      {finishedOn && of.changedCount > 0 && <PreviewGroups of={of} />}
      {finishedOn && <AllAwards of={of} />}
      <Card title="Models">
        <StoredModels of={of.models.toSorted((a, b) => a.version - b.version)} />
      </Card>
    </Page>
  );
}

function Totals({
  of: { amounts, differences, totalsBefore, finishedOn },
}: {
  of: PreviewDetailsFragment;
}): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const all = Object.entries(differences as Record<string, number>).map(([name, change]) => ({
    ...measureAt(name, amounts),
    change,
    before: Number(totalsBefore[name] ?? 0),
  }));
  const rows = all.filter(({ change }) => showsAll || change !== 0);
  return (
    <Card title={finishedOn ? 'Totals' : 'Totals so far'}>
      {rows.length === 0 ? (
        <p className="empty">No total changes.</p>
      ) : (
        <Table
          rows={rows}
          keyOf={({ path }) => path}
          columns={{
            'Sum of': titleOfMeasure,
            Before: ({ unit, before }) => amount(before, unit),
            After: ({ unit, before, change }) => amount(before + change, unit),
            Change: ({ unit, change }) => <strong>{signedAmount(change, unit)}</strong>,
          }}
        />
      )}
      {rows.length < all.length && (
        <div className="buttons">
          <button onClick={() => setShowsAll(true)}>
            Show {all.length - rows.length} unchanged
          </button>
        </div>
      )}
    </Card>
  );
}
