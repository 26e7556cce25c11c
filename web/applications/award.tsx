import { type ReactNode, use } from 'react';
import { headlineOf, mainAmount } from '../ui/amounts.js';
import { Facts } from '../ui/facts.js';
import { Fold } from '../ui/fold.js';
import { namesIn } from '../ui/schema-titles.js';
import { ResultSchemaContext } from './result-schema.js';

type PolicyResult = Record<string, unknown>;

/** The example policy's figures, in the order of its calculation. JSON keeps no order, so a policy gives it in its schema. */
const ORDER = ['weeks', 'costsCents', 'resourcesCents', 'needCents', 'grantCents', 'loanCents'];

const MOST_FIGURES = 6;

interface AwardProps {
  result: PolicyResult | null;
  /** Its main amount. */
  cents: number | null;
  /** For a page on which many figures would push the rest out of view. */
  foldsDetail?: boolean;
}

export function Award({ result, cents, foldsDetail }: AwardProps): ReactNode {
  const schema = use(ResultSchemaContext);
  if (!result) return <p className="empty">No award.</p>;
  const total = mainAmount(cents);
  const headline = headlineOf(result, cents, schema);
  const ordered = [...namesIn(schema), ...ORDER].filter((name) => name in result);
  const names = new Set([...ordered, ...Object.keys(result).sort()]);
  if (headline) names.delete(headline.name);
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
          {headline && <small>{headline.title}</small>}
          <p className="figure">{total}</p>
        </div>
      )}
      {typeof declineReason === 'string' && declineReason && (
        <p className="notice">{declineReason}</p>
      )}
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
