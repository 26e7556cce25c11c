import type { ReactNode } from 'react';
import { Facts } from '../ui/facts.js';
import { dollars } from '../ui/format.js';

type PolicyResult = Record<string, unknown>;

/** The example policy's figures, in the order of its calculation. JSON keeps no order. */
const ORDER = ['weeks', 'costsCents', 'resourcesCents', 'needCents', 'grantCents', 'loanCents'];

/** A policy may give any object as its result, so there may be no total. */
export function totalOf(result: PolicyResult | null): string | undefined {
  return typeof result?.totalCents === 'number' ? dollars(result.totalCents) : undefined;
}

export function Award({ result }: { result: PolicyResult | null }): ReactNode {
  if (!result) return <p className="empty">No award.</p>;
  const total = totalOf(result);
  const names = new Set([...ORDER.filter((name) => name in result), ...Object.keys(result).sort()]);
  if (total) names.delete('totalCents');
  const { declineReason } = result;
  names.delete('declineReason');
  return (
    <>
      {total && <p className="figure">{total}</p>}
      {typeof declineReason === 'string' && declineReason && (
        <p className="notice">{declineReason}</p>
      )}
      {names.size > 0 && (
        <Facts of={Object.fromEntries([...names].map((name) => [name, result[name]]))} />
      )}
      {Object.keys(result).length === 0 && (
        <p className="empty">Assessed, with no figures to show.</p>
      )}
    </>
  );
}
