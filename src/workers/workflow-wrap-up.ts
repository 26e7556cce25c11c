import { completeAssessments, type PolicyOutcome } from '../assessments/complete-assessments.js';
import { loadedInputsJsonOf, withFactsSet, withScopes } from '../assessments/loaded-inputs.js';
import { offeringVariable } from '../assessments/policy-variables.js';
import { readRunnable, type Runnable } from '../assessments/read-runnable.js';
import { ForeseenYears } from '../assessments/yearly-limits/turns.js';
import type { Transaction } from '../database/transaction.js';
import type { WorkflowJob, WorkflowWorker } from '../engine/engine.js';
import { noteBatchSize } from '../entities/portions.js';
import { AssessmentStatus, type LoadedInputs } from '../entities/student-assessment.js';
import type { JobQueue } from '../jobs/job-queue.js';
import { checkEnding, type EndingSchemas } from '../policies/policy-ending.js';
import { RunReleases, type RunOfYear } from '../policies/run-releases.js';
import { AmountPaths } from '../policies/year-amounts.js';
import { YearSchemas } from '../policies/year-schemas.js';
import type { JsonObject } from '../values/json.js';
import { WRAP_UP_JOB } from '../workflow-contract/names.js';
import { assessmentIdOf } from './assessment-of-job.js';

/** A job of the instance that owns its assessment. */
interface Owned extends RunOfYear {
  job: WorkflowJob;
  run: Runnable;
}

/** The results that one transaction has yet to write. */
class Unsaved {
  readonly outcomes: PolicyOutcome[] = [];
}

/** Saves what each policy ended with. */
export function wrapUpWorker(
  queue: JobQueue,
  onCompleted: (latencyMs: number) => void,
): WorkflowWorker {
  const runReleases = new RunReleases();
  const amountPaths = new AmountPaths();
  const yearSchemas = new YearSchemas();

  /**
   * Defers the write, so that all the results of a transaction are saved together. Assessments that
   * run later in the transaction find the earlier results in `ForeseenYears`.
   */
  function saveLater(tx: Transaction, outcomes: PolicyOutcome[]): void {
    const unsaved = tx.own(Unsaved).outcomes;
    if (unsaved.length === 0 && outcomes.length > 0)
      tx.defer(() =>
        completeAssessments(tx, queue, unsaved.splice(0), (completed) =>
          tx.onEnd(
            (committed) => committed && completed.forEach(({ ageMs }) => onCompleted(ageMs)),
          ),
        ),
      );
    unsaved.push(...outcomes);
    const { years } = tx.own(ForeseenYears);
    for (const { run, result } of outcomes)
      years
        ?.get(run.applicationId)
        ?.setAward(run.applicationId, offeringVariable(run.inputs), result);
  }

  return {
    jobType: WRAP_UP_JOB,
    variableNames: [
      'assessmentId',
      'policyProcessId',
      'facts',
      'earlierAwards',
      'result',
      'factsAfter',
    ],
    async handle(tx, jobs) {
      noteBatchSize(tx, jobs.length);
      const owned = await takeOwned(tx, jobs);
      const [releases, schemas] = await Promise.all([
        runReleases.of(tx, owned),
        yearSchemas.of(tx, owned),
      ]);
      const outcomes = owned.map((one, index) =>
        outcomeOf(one, releases[index] ?? null, schemas[index] ?? {}),
      );
      amountPaths.note(
        tx,
        outcomes.map(({ run, result }, index) => ({
          programYear: run.inputs.offering.programYear,
          result,
          schema: schemas[index]?.resultSchema,
        })),
      );
      saveLater(tx, outcomes);
      return jobs.map(() => ({ kind: 'complete', variables: {} }));
    },
  };
}

/**
 * Returns the jobs whose results count. A result is ignored if its instance does not own the
 * assessment, if it is a repeat, or if the assessment has been cancelled.
 */
async function takeOwned(tx: Transaction, jobs: WorkflowJob[]): Promise<Owned[]> {
  const runs = await readRunnable(tx, jobs.map(assessmentIdOf));
  return jobs.flatMap((job): Owned | [] => {
    const run = runs.get(assessmentIdOf(job));
    if (run?.status !== AssessmentStatus.IN_PROGRESS || run.key !== job.instanceKey) return [];
    run.status = AssessmentStatus.COMPLETED;
    return {
      job,
      run,
      programYear: run.inputs.offering.programYear,
      newestRelease: run.policyVersion,
      resourceIds: job.journal?.models.map(([, , , resourceId]) => resourceId) ?? [],
    };
  });
}

function outcomeOf(
  { job, run }: Owned,
  policyVersion: number | null,
  schemas: EndingSchemas,
): PolicyOutcome {
  const { policyProcessId, facts = {}, earlierAwards = [] } = job.variables;
  const factsAfter = (job.variables.factsAfter ?? facts) as JsonObject;
  const ending = { result: job.variables.result, factsBefore: facts as JsonObject, factsAfter };
  const { result, resultJson } = checkEnding(ending, schemas);
  if (typeof policyProcessId !== 'string')
    throw new Error('The workflow has lost `policyProcessId`.');
  const loaded = withScopes({ facts, earlierAwards } as LoadedInputs, run.facts);
  const outcome = {
    resultJson,
    loadedInputsJson: loadedInputsJsonOf(withFactsSet(loaded, factsAfter)),
    journalJson: JSON.stringify(job.journal ?? null),
    policyProcessId,
    policyVersion,
  };
  return { id: run.id, instanceKey: job.instanceKey, outcome, run, result, loaded, factsAfter };
}
