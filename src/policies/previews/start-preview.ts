import { sql } from '@mikro-orm/core';
import { standingAward } from '../../assessments/standing-award.js';
import type { Sql } from '../../database/connection.js';
import type { Transaction } from '../../database/transaction.js';
import { compileFiles } from '../../engine/embedded/deploy.js';
import type { ModelLibrary } from '../../engine/engine.js';
import { storeResource } from '../../engine/resources.js';
import { PolicyPreview } from '../../entities/policy-preview.js';
import { Refusal } from '../../errors/errors.js';
import { badInput, checkName } from '../../input/checks.js';
import type { JobQueue } from '../../jobs/job-queue.js';
import { DEFAULT_ATTEMPTS, type NewJob } from '../../jobs/job.js';
import type { Resource } from '../../models/bpmn/protocol.js';
import type { ModelVersion } from '../../models/runs/journal.js';
import { audit } from '../../records/record.js';
import { PREVIEW_QUEUE } from '../../workflow-contract/names.js';
import { checkResources } from '../deploy-workflows.js';
import { requirePolicy } from '../program-years.js';
import { Reachability } from '../reachable-models.js';
import { isSameModel, readRelease } from '../releases.js';
import { RuleChanges } from '../rule-changes.js';

const KEPT_DAYS = 30;
export const MAX_UNFINISHED = 10;

export interface PreviewRequest {
  programYear: string;
  /** If there are none, the preview runs the models that are deployed. */
  resources: Resource[];
  /** By default, the year's own process. */
  processId?: string | null | undefined;
}

/** SQL that is true of a live application in the year $1. */
export const LIVE_IN_YEAR = `application_status <> 'Cancelled' and erased_on is null
  and (select program_year from aq.offerings where id = offering_id) = $1`;

export function nextPreviewJob(id: number): NewJob {
  return {
    queue: PREVIEW_QUEUE,
    kind: 'preview',
    ownerId: id,
    waitId: null,
    bulk: true,
    attemptsLeft: DEFAULT_ATTEMPTS,
  };
}

/** Compiles the files, and returns the transaction that stores the preview for a worker to carry out. */
export async function preparePreview(
  library: ModelLibrary,
  jobs: JobQueue,
  { programYear, resources, processId: otherProcessId }: PreviewRequest,
  actor: string,
): Promise<(tx: Transaction) => Promise<number>> {
  checkName('programYear', programYear);
  if (typeof otherProcessId === 'string') checkName('processId', otherProcessId);
  const hasFiles = resources.length > 0;
  if (hasFiles) checkResources(resources);
  const files = hasFiles ? await compileFiles(resources) : [];
  return async (tx) => {
    const policy = await requirePolicy(tx, programYear);
    await makeRoom(tx);
    const previewed: ModelVersion[] = [];
    for (const { resource, defines, loaded } of files) {
      const resourceId = await storeResource(tx, resource);
      library.resources.remember(resourceId, loaded);
      previewed.push(...defines.map(({ kind, id }) => ({ kind, id, version: 0, resourceId })));
    }
    const rest = (await library.readLatest(tx)).filter(
      (model) => !previewed.some((other) => isSameModel(other, model)),
    );
    const processId = otherProcessId ?? policy.processId;
    const { models, readsEarlierAwards } = await new Reachability(tx, library, [
      ...previewed,
      ...rest,
    ]).from(processId);
    if (models.length === 0)
      throw new Refusal(
        'NOT_FOUND',
        `The service does not have the process "${processId}". Add its file.`,
      );
    if (hasFiles && models.every(({ version }) => version > 0)) {
      throw badInput(
        'resources',
        `hold nothing that the process "${processId}" can reach; for another process, give processId`,
      );
    }
    const [{ awardCount } = { awardCount: 0 }] = await tx.query<{ awardCount: number }>(
      `select count(*) as award_count from aq.applications where ${LIVE_IN_YEAR}
         and ${standingAward('applications.id', 'true')}`,
      [programYear],
    );
    const inForce = await readRelease(tx, policy);
    const changes = inForce
      ? await new RuleChanges(tx).between(inForce, { processId, models })
      : [];
    const id = await tx.insert(PolicyPreview, {
      programYear,
      processId,
      models,
      changes,
      readsEarlierAwards,
      awardCount,
      createdBy: actor,
    });
    audit(tx, 'previewPolicy', `preview ${id}`, { actor });
    jobs.enqueue(tx, [nextPreviewJob(id)]);
    return id;
  };
}

async function makeRoom(tx: Transaction): Promise<void> {
  tx.send(
    `with expired as (
       delete from aq.policy_previews where id = any(array(
         select id from aq.policy_previews where finished_on < now() - $1 * interval '1 day'
         order by id limit 2 for update skip locked
       )) returning id
     )
     delete from aq.preview_items where preview_id = any(array(select id from expired))`,
    [KEPT_DAYS],
  );
  if (
    (await tx.query('select from aq.policy_previews where finished_on is null')).length <
    MAX_UNFINISHED
  )
    return;
  throw new Refusal(
    'LIMIT_EXCEEDED',
    `${MAX_UNFINISHED} previews are under way. Wait for one, or cancel it.`,
  );
}

export async function readPreview(
  sql: Sql,
  id: number,
  { lock = false } = {},
): Promise<PolicyPreview> {
  const [preview] = await sql.query<PolicyPreview>(
    `select * from aq.policy_previews where id = $1 ${lock ? 'for no key update' : ''}`,
    [id],
  );
  if (!preview) throw new Refusal('NOT_FOUND', 'There is no such preview.');
  return preview;
}

/** A preview that has finished stays as it is. */
export async function cancelPreview(tx: Transaction, id: number): Promise<void> {
  await readPreview(tx, id);
  tx.update(
    PolicyPreview,
    { id, finishedOn: null },
    { finishedOn: sql.now(), cancelledOn: sql.now() },
  );
}
