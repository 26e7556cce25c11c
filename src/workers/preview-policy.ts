import type { Sql } from '../database/connection.js';
import type { ModelLibrary } from '../engine/engine.js';
import type { JobQueue } from '../jobs/job-queue.js';
import type { Consumer } from '../jobs/job.js';
import {
  failPreview,
  previewSomeAwards,
  saveProgress,
  type Progress,
} from '../policies/previews/advance-preview.js';
import { nextPreviewJob, readPreview } from '../policies/previews/start-preview.js';
import { PREVIEW_QUEUE } from '../workflow-contract/names.js';

/** Carries out previews. Each job does a part of one, and leaves a job for the rest. */
export function previewConsumer(sql: Sql, library: ModelLibrary, queue: JobQueue): Consumer {
  return {
    queue: PREVIEW_QUEUE,
    async handle(tx, jobs) {
      const parts: [number, Progress][] = [];
      for (const { ownerId: id } of jobs) {
        const preview = await readPreview(sql, id);
        if (!preview.finishedOn) parts.push([id, await previewSomeAwards(sql, library, preview)]);
      }
      // The transaction begins only now, so that it is not open while the policies run.
      for (const [id, progress] of parts) {
        if (await saveProgress(tx, id, progress)) queue.enqueue(tx, [nextPreviewJob(id)]);
      }
    },
    giveUp(tx, { ownerId }, message) {
      failPreview(tx, ownerId, message);
      return Promise.resolve('remove');
    },
  };
}
