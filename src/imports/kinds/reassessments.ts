import { reassessApplication } from '../../applications/actions/reassess-application.js';
import { tryAction } from '../../applications/run-action.js';
import { CASEWORKERS } from '../../auth/caller.js';
import { taking } from '../../batches/batch-work.js';
import { UNKNOWN_NUMBER } from '../../batches/store-batch.js';
import { idOfNumber, numberOf } from '../../entities/application-number.js';
import { BatchKind } from '../../entities/batch.js';
import type { ImportKind, Finding } from '../import-kind.js';
import { readEntries } from '../read-entries.js';
import { masked, readApplicationNumber } from '../table/cells.js';
import { NUMBER_COLUMN } from '../table/headings.js';
import type { Layout } from '../table/table.js';

interface Entry {
  written: string;
}

const LAYOUT: Layout<'number'> = { columns: { number: NUMBER_COLUMN }, bareList: 'number' };

/** A bad entry is skipped and does not block the file, since reassessing the others can do no harm. */
export const reassessmentsImport: ImportKind<Entry> = {
  who: CASEWORKERS,
  needs: ['note'],
  batchKind: BatchKind.REASSESSMENT,
  work: { apply: taking(reassessApplication, () => undefined), cancelsAssessments: true },
  layoutFor: () => LAYOUT,
  read: (content) => readEntries(content, LAYOUT, () => ({ number }) => ({ written: number })),

  async review(tx, asked, entries) {
    const findings = entries.map(listed);
    const orders = findings.map(({ applicationId }) => ({
      id: applicationId ?? 0,
      input: undefined,
    }));
    const refusals = await tryAction(tx, reassessApplication, asked, orders);
    return findings.map((finding, index) => {
      const refusal = refusals[index];
      if (finding.skipReason || !refusal) return finding;
      return {
        ...finding,
        skipReason: refusal.code === 'NOT_FOUND' ? UNKNOWN_NUMBER : refusal.message,
      };
    });
  },
};

/** What can be said of an entry without looking it up. */
export function listed({ written }: Entry): Finding {
  const read = readApplicationNumber(written);
  const applicationId = idOfNumber(typeof read === 'string' ? read : written) ?? 0;
  if (applicationId < 1) {
    const skipReason =
      idOfNumber(written) === undefined ? 'An application number has ten digits.' : UNKNOWN_NUMBER;
    // The text is masked because it may be a SIN from the wrong column.
    return { detail: masked(written), skipReason };
  }
  const number = numberOf(applicationId);
  return { number, applicationId, assertions: [{ about: number, value: '', otherwise: '' }] };
}
