import { completeAssessments, type PolicyOutcome } from '../assessments/complete-assessments.js';
import { loadedInputsJsonOf, withFactsSet, withScopes } from '../assessments/loaded-inputs.js';
import { alreadyRead, readRunnable, type Runnable } from '../assessments/read-runnable.js';
import { lockStudents } from '../assessments/statuses/lock-students.js';
import { lockYearsOf } from '../assessments/yearly-limits/lock-years.js';
import type { WorkflowJob, WorkflowWorker } from '../engine/engine.js';
import type { LoadedInputs } from '../entities/student-assessment.js';
import type { JobQueue } from '../jobs/job-queue.js';
import { checkEnding, type EndingSchemas } from '../policies/policy-ending.js';
import { RunReleases, type RunOfYear } from '../policies/run-releases.js';
import { AmountPaths } from '../policies/year-amounts.js';
import { YearSchemas } from '../policies/year-schemas.js';
import { isJsonObject, isSameJson, type JsonObject } from '../values/json.js';
import { WRAP_UP_JOB } from '../workflow-contract/names.js';
import { assessmentIdOf } from './assessment-of-job.js';

const STUDENTS_OF_ASSESSMENTS = `array(
  select student_id from aq.applications
  where id = any(array(select application_id from aq.student_assessments where id = any($1))))`;

/** Saves what each policy ended with. */
export function wrapUpWorker(
  queue: JobQueue,
  onCompleted: (latencyMs: number) => void,
): WorkflowWorker {
  const runReleases = new RunReleases();
  const amountPaths = new AmountPaths();
  const yearSchemas = new YearSchemas();
  return {
    jobType: WRAP_UP_JOB,
    variableNames: [
      'assessmentId',
      'policyProcessId',
      'offering',
      'facts',
      'earlierAwards',
      'result',
      'factsAfter',
    ],
    async handle(tx, jobs) {
      // When the steps run inline, what the earlier ones have read spares this one a round trip.
      const ids = jobs.map(assessmentIdOf);
      const read = ids.map((id) => alreadyRead(tx, id));
      const mayBeLimited = ids.filter((_, index) => read[index]?.readsEarlierAwards !== false);
      const runs = jobs.map((job, index) => runOf(job, read[index]));
      const changingFacts = jobs.filter(changesFacts).map(assessmentIdOf);
      const [, years, releases, schemas, withFacts] = await Promise.all([
        changingFacts.length > 0 &&
          lockStudents(tx, STUDENTS_OF_ASSESSMENTS, [[...changingFacts, ...mayBeLimited]]),
        lockYearsOf(tx, 'assessments', mayBeLimited),
        runReleases.of(tx, runs),
        yearSchemas.of(tx, runs),
        readRunnable(tx, jobs.filter(hasFacts).map(assessmentIdOf)),
      ]);
      const outcomes = jobs.map((job, index) =>
        outcomeOf(
          job,
          releases[index] ?? null,
          schemas[index] ?? {},
          withFacts.get(assessmentIdOf(job)),
        ),
      );
      amountPaths.note(
        tx,
        outcomes.map(({ result }, index) => ({
          programYear: runs[index]?.programYear ?? '',
          result,
          schema: schemas[index]?.resultSchema,
        })),
      );
      const completed = await completeAssessments(tx, queue, years, outcomes);
      tx.onEnd((committed) => {
        if (committed) completed.forEach(({ ageMs }) => onCompleted(ageMs));
      });
      return jobs.map(() => ({ kind: 'complete', variables: {} }));
    },
  };
}

function hasFacts({ variables: { facts = {} } }: WorkflowJob): boolean {
  return !isSameJson(facts, {});
}

function changesFacts({ variables: { facts = {}, factsAfter } }: WorkflowJob): boolean {
  return !isSameJson(facts, factsAfter ?? facts);
}

function runOf(
  { variables: { offering }, journal }: WorkflowJob,
  read: Runnable | undefined,
): RunOfYear {
  const programYear =
    isJsonObject(offering) && typeof offering.programYear === 'string' ? offering.programYear : '';
  return {
    programYear,
    newestRelease: read?.policyVersion,
    resourceIds: journal?.models.map(([, , , resourceId]) => resourceId) ?? [],
  };
}

function outcomeOf(
  job: WorkflowJob,
  policyVersion: number | null,
  schemas: EndingSchemas,
  run: Runnable | undefined,
): PolicyOutcome {
  const { policyProcessId, facts = {}, earlierAwards = [] } = job.variables;
  const factsAfter = (job.variables.factsAfter ?? facts) as JsonObject;
  const ending = { result: job.variables.result, factsBefore: facts as JsonObject, factsAfter };
  const { result, resultJson } = checkEnding(ending, schemas);
  if (typeof policyProcessId !== 'string')
    throw new Error('The workflow has lost `policyProcessId`.');
  const loaded = withScopes({ facts, earlierAwards } as LoadedInputs, run?.facts);
  const outcome = {
    resultJson,
    loadedInputsJson: loadedInputsJsonOf(withFactsSet(loaded, factsAfter)),
    journalJson: JSON.stringify(job.journal ?? null),
    policyProcessId,
    policyVersion,
  };
  return {
    id: assessmentIdOf(job),
    instanceKey: job.instanceKey,
    outcome,
    result,
    loaded,
    factsAfter,
  };
}
