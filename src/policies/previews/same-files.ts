import type { Sql } from '../../database/connection.js';
import type { ModelLibrary } from '../../engine/engine.js';
import type { PolicyPreview } from '../../entities/policy-preview.js';
import { isWhole, modelsIn } from '../../models/runs/journal.js';
import type { RecordedRun } from '../explanations/recorded-run.js';
import { Reachability } from '../reachable-models.js';

type FilesOfRun = Pick<RecordedRun, 'journal' | 'policyProcessId'>;

/** Tells whether every file that a run used is known, and has the same text in the preview. */
export function sameFilesCheck(
  sql: Sql,
  library: ModelLibrary,
  preview: PolicyPreview,
): (run: FilesOfRun) => Promise<boolean> {
  const digests = new Set(preview.models.map(({ digest }) => digest));
  const files = new Reachability(sql, library, []);
  return async ({ journal, policyProcessId }) => {
    if (!isWhole(journal) || policyProcessId !== preview.processId) return false;
    for (const { resourceId } of modelsIn(journal)) {
      if (!digests.has((await files.fileAt(resourceId)).digest)) return false;
    }
    return true;
  };
}
