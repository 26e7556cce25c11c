import type { ReactNode } from 'react';
import { Facts } from '../ui/facts.js';
import { Fold } from '../ui/fold.js';
import { dollars } from '../ui/format.js';

type PolicyResult = Record<string, unknown>;

/** The example policy's figures, in the order of its calculation. JSON keeps no order. */
const ORDER = ['weeks', 'costsCents', 'resourcesCents', 'needCents', 'grantCents', 'loanCents'];

const MOST_FIGURES = 6;

/** A policy may give any object as its result, so there may be no total. */
export function totalOf(result: PolicyResult | null): string | undefined {
  return typeof result?.totalCents === 'number' ? dollars(result.totalCents) : undefined;
}

interface AwardProps {
  result: PolicyResult | null;
  /** For a page on which many figures would push the rest out of view. */
  foldsDetail?: boolean;
}

export function Award({ result, foldsDetail }: AwardProps): ReactNode {
  if (!result) return <p className="empty">No award.</p>;
  const total = totalOf(result);
  const names = new Set([...ORDER.filter((name) => name in result), ...Object.keys(result).sort()]);
  if (total) names.delete('totalCents');
  const { declineReason } = result;
  names.delete('declineReason');
  const figures = <Facts of={Object.fromEntries([...names].map((name) => [name, result[name]]))} />;
  const isFolded = foldsDetail && names.size > MOST_FIGURES;
  return (
    <>
      {total && <p className="figure">{total}</p>}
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
