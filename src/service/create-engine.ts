import { readFile } from 'node:fs/promises';
import { findLockedAssessments } from '../assessments/statuses/find-locked-assessments.js';
import { lockApplicationsOf } from '../assessments/statuses/lock-applications.js';
import { closeTasks } from '../assessments/waits/change-tasks.js';
import {
  findAnswers,
  findKnownTasks,
  isAnyRunning,
  listOpenTasks,
} from '../assessments/waits/find-tasks.js';
import { openTasks } from '../assessments/waits/open-tasks.js';
import { replaceWaits } from '../assessments/waits/replace-waits.js';
import { withdrawAnswered } from '../assessments/waits/withdraw-answered.js';
import type { Database } from '../database/database.js';
import { EmbeddedEngine } from '../engine/embedded/embedded-engine.js';
import type { EngineParts, WorkflowEngine } from '../engine/engine.js';
import type { JobQueue } from '../jobs/job-queue.js';
import type { Log } from '../logging/log.js';
import { releaseChanges } from '../policies/releases.js';
import { auditCommand } from '../records/record.js';
import type { Settings } from '../settings/settings.js';
import { assessmentIdOf } from '../workers/assessment-of-job.js';
import { unpackWorker } from '../workers/unpack-variables.js';
import { LOAD_DATA_JOB, UNPACK_JOB } from '../workflow-contract/names.js';

const SHIPPED = ['run-assessment.bpmn', 'example-assessment.bpmn', 'example-assessment.dmn'];

interface EngineNeeds extends Omit<
  EngineParts,
  'ownResources' | 'businessRows' | 'waitBoard' | 'onDeployed' | 'onCommand'
> {
  database: Database;
  jobs: JobQueue;
  node: string;
  log: Log;
}

export async function createEngine(
  settings: Settings,
  needs: EngineNeeds,
): Promise<WorkflowEngine> {
  const ownResources = await Promise.all(
    SHIPPED.map(async (name) => ({
      name,
      xml: await readFile(new URL(`../../workflows/${name}`, import.meta.url), 'utf8'),
    })),
  );
  const businessRows = { lock: lockApplicationsOf, findLocked: findLockedAssessments };
  const waitBoard = {
    replaceWaits,
    openTasks,
    closeTasks,
    withdrawAnswered,
    findAnswers,
    findTasks: findKnownTasks,
    listOpenTasks,
    isAnyRunning,
  };
  const isWorker = settings.roles.includes('worker');
  if (settings.engine === 'camunda') {
    // The SDK takes up to a second to load.
    const { CamundaConnection } = await import('../engine/camunda/connection.js');
    const { CamundaEngine } = await import('../engine/camunda/camunda-engine.js');
    const {
      zeebeGrpcAddress: grpcAddress,
      zeebeRestAddress: restAddress,
      leaseMs,
      backOffMs,
    } = settings;
    const connection = await CamundaConnection.open({ grpcAddress, restAddress });
    return new CamundaEngine({
      ...needs,
      // A policy unpacks the data that was loaded, so the nodes that load it serve the unpack job too.
      workers: [...needs.workers, unpackWorker],
      serves: (type) => needs.serves(type === UNPACK_JOB ? LOAD_DATA_JOB : type),
      ownResources,
      businessRows,
      waitBoard,
      onDeployed: releaseChanges,
      onCommand: auditCommand,
      connection,
      businessIdOf: assessmentIdOf,
      businessIdNames: ['assessmentId'],
      isWorker,
      leaseMs,
      backOffMs,
    });
  }
  return new EmbeddedEngine({
    ...needs,
    ownResources,
    businessRows,
    waitBoard,
    onDeployed: releaseChanges,
    onCommand: auditCommand,
    isWorker,
    leaseMs: settings.leaseMs,
    retentionMs: settings.retentionMs,
  });
}
