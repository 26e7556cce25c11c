import { type ReactNode, use } from 'react';
import { amountsOf, mainAmountPath, type ResultSchema } from '../../src/policies/amounts.js';
import { notesIn } from '../../src/policies/result-notes.js';
import { Wording } from '../../src/policies/wording.js';
import { mainAmount } from '../ui/amounts.js';
import { Facts } from '../ui/facts.js';
import { Fold } from '../ui/fold.js';
import { SchemasContext } from '../ui/policy-wording.js';

type PolicyResult = Record<string, unknown>;

const MOST_FIGURES = 6;

interface AwardProps {
  result: PolicyResult | null;
  /** Its main amount. */
  cents: number | null;
  /** For a page on which many figures would push the rest out of view. */
  foldsDetail?: boolean;
}

export function Award({ result, cents, foldsDetail }: AwardProps): ReactNode {
  const schema = use(SchemasContext).resultSchema as ResultSchema;
  if (!result) return <p className="empty">No award.</p>;
  const total = mainAmount(cents);
  const amounts = amountsOf(result as Parameters<typeof amountsOf>[0], schema);
  const main = mainAmountPath(Object.keys(amounts), schema);
  // A school may see one amount that is not the main one.
  const headline = main !== undefined && amounts[main] === cents ? main : undefined;
  const names = new Set(Object.keys(result).sort());
  if (headline) names.delete(headline);
  const notes = notesIn(result);
  if (notes) names.delete('notes');
  const { declineReason } = result;
  names.delete('declineReason');
  const figures = (
    <Facts
      of={Object.fromEntries([...names].map((name) => [name, result[name]]))}
      schema={schema}
    />
  );
  const isFolded = foldsDetail && names.size > MOST_FIGURES;
  return (
    <>
      {total && (
        <div>
          {headline && <small>{Wording.of(schema).titleAlong(headline.split('.'))}</small>}
          <p className="figure">{total}</p>
        </div>
      )}
      {typeof declineReason === 'string' && declineReason && (
        <p className="notice">{declineReason}</p>
      )}
      {notes?.map((note, index) => (
        <p key={index} className="notice">
          {note}
        </p>
      ))}
      {isFolded ? (
        <Fold title={`All ${names.size} figures`}>{figures}</Fold>
      ) : (
        names.size > 0 && figures
      )}
      {Object.keys(result).length === 0 && (
        <p className="empty">Assessed, with no figures to show.</p>
      )}
    </>
  );
}
