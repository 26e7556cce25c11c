import type { EntityClass } from '@mikro-orm/core';
import type { DeclaredMigration } from '../database/migration-record.js';
import { ActionRecord } from './action-record.js';
import { AnswerRead } from './answer-read.js';
import { Appeal } from './appeal.js';
import { Application } from './application.js';
import { AssessmentEvent } from './assessment-event.js';
import { Batch, BatchItem } from './batch.js';
import { Cluster } from './cluster.js';
import { ExpiredMessage } from './expired-message.js';
import { Jobs } from './migrations/001-jobs.js';
import { Engine } from './migrations/002-engine.js';
import { Assessments } from './migrations/003-assessments.js';
import { Feed } from './migrations/004-feed.js';
import { Operations } from './migrations/005-operations.js';
import { ReassessmentReasons } from './migrations/006-reassessment-reasons.js';
import { JobKinds } from './migrations/007-job-kinds.js';
import { DatabaseHistory } from './migrations/008-database-history.js';
import { DeferredBatchItems } from './migrations/009-deferred-batch-items.js';
import { TrustedAwards } from './migrations/010-trusted-awards.js';
import { Releases } from './migrations/011-releases.js';
import { History } from './migrations/012-history.js';
import { Tasks } from './migrations/013-tasks.js';
import { MessagesAndCamunda } from './migrations/014-messages-and-camunda.js';
import { EventsAndBindings } from './migrations/015-events-and-bindings.js';
import { Delivery } from './migrations/016-delivery.js';
import { PersonalData } from './migrations/017-personal-data.js';
import { Receipts } from './migrations/018-receipts.js';
import { LighterWrites } from './migrations/019-lighter-writes.js';
import { Traces } from './migrations/020-traces.js';
import { ReadIndexes } from './migrations/021-read-indexes.js';
import { RetriesAsJobs } from './migrations/022-retries-as-jobs.js';
import { OneRecord } from './migrations/023-one-record.js';
import { FactsAndResults } from './migrations/024-facts-and-results.js';
import { Students } from './migrations/025-students.js';
import { ReusedAnswers } from './migrations/026-reused-answers.js';
import { Accounts } from './migrations/027-accounts.js';
import { RuleChanges } from './migrations/028-rule-changes.js';
import { Imports } from './migrations/029-imports.js';
import { WaitsAndTimerProblems } from './migrations/030-waits-and-timer-problems.js';
import { MaintenanceAndMoves } from './migrations/031-maintenance-and-moves.js';
import { Turns } from './migrations/032-turns.js';
import { Search } from './migrations/033-search.js';
import { Notification } from './notification.js';
import { OfferingChange } from './offering-change.js';
import { Offering } from './offering.js';
import { PolicyPreview, PreviewItem } from './policy-preview.js';
import { PolicyRelease } from './policy-release.js';
import { Policy } from './policy.js';
import { ScholasticStanding } from './scholastic-standing.js';
import { SignIn } from './sign-in.js';
import { StudentAssessment } from './student-assessment.js';
import { AssessmentWait, Task } from './task.js';

export const entities: EntityClass<object>[] = [
  ActionRecord,
  AnswerRead,
  Appeal,
  Application,
  AssessmentEvent,
  AssessmentWait,
  Batch,
  BatchItem,
  Cluster,
  ExpiredMessage,
  Notification,
  Offering,
  OfferingChange,
  Policy,
  PolicyPreview,
  PolicyRelease,
  PreviewItem,
  ScholasticStanding,
  SignIn,
  StudentAssessment,
  Task,
];

/** The migrations, in order. One that has shipped is never edited. */
export const migrations: DeclaredMigration[] = [
  { name: '001-jobs', class: Jobs, allowsOlderNodes: false },
  { name: '002-engine', class: Engine, allowsOlderNodes: false },
  { name: '003-assessments', class: Assessments, allowsOlderNodes: false },
  { name: '004-feed', class: Feed, allowsOlderNodes: false },
  { name: '005-operations', class: Operations, allowsOlderNodes: false },
  { name: '006-reassessment-reasons', class: ReassessmentReasons, allowsOlderNodes: false },
  { name: '007-job-kinds', class: JobKinds, allowsOlderNodes: false },
  { name: '008-database-history', class: DatabaseHistory, allowsOlderNodes: false },
  { name: '009-deferred-batch-items', class: DeferredBatchItems, allowsOlderNodes: false },
  { name: '010-trusted-awards', class: TrustedAwards, allowsOlderNodes: false },
  { name: '011-releases', class: Releases, allowsOlderNodes: false },
  { name: '012-history', class: History, allowsOlderNodes: false },
  { name: '013-tasks', class: Tasks, allowsOlderNodes: false },
  { name: '014-messages-and-camunda', class: MessagesAndCamunda, allowsOlderNodes: false },
  { name: '015-events-and-bindings', class: EventsAndBindings, allowsOlderNodes: false },
  { name: '016-delivery', class: Delivery, allowsOlderNodes: false },
  { name: '017-personal-data', class: PersonalData, allowsOlderNodes: false },
  { name: '018-receipts', class: Receipts, allowsOlderNodes: false },
  { name: '019-lighter-writes', class: LighterWrites, allowsOlderNodes: false },
  { name: '020-traces', class: Traces, allowsOlderNodes: true },
  { name: '021-read-indexes', class: ReadIndexes, allowsOlderNodes: true },
  { name: '022-retries-as-jobs', class: RetriesAsJobs, allowsOlderNodes: false },
  { name: '023-one-record', class: OneRecord, allowsOlderNodes: false },
  { name: '024-facts-and-results', class: FactsAndResults, allowsOlderNodes: false },
  { name: '025-students', class: Students, allowsOlderNodes: false },
  { name: '026-reused-answers', class: ReusedAnswers, allowsOlderNodes: false },
  { name: '027-accounts', class: Accounts, allowsOlderNodes: false },
  { name: '028-rule-changes', class: RuleChanges, allowsOlderNodes: false },
  { name: '029-imports', class: Imports, allowsOlderNodes: false },
  { name: '030-waits-and-timer-problems', class: WaitsAndTimerProblems, allowsOlderNodes: true },
  { name: '031-maintenance-and-moves', class: MaintenanceAndMoves, allowsOlderNodes: false },
  { name: '032-turns', class: Turns, allowsOlderNodes: false },
  { name: '033-search', class: Search, allowsOlderNodes: false },
];
