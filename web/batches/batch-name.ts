import type { BatchKind } from '../api/operations.generated.js';

const NAMES: Record<BatchKind, string> = {
  REASSESSMENT: 'Reassessment',
  WITHDRAWAL: 'Withdrawal',
  OFFERING_CHANGE: 'Offering change',
  OFFERINGS: 'Offering import',
  CONFIRMATIONS: 'Confirmation',
  FACTS: 'Fact import',
  APPLICATIONS: 'Application import',
};

export function batchName({ kind, id }: { kind: BatchKind; id: string }): string {
  return `${NAMES[kind]} ${id}`;
}
