/** Who may do and see what. The access test fails for an operation or a field that is not here. */

export const INSIDERS = ['owner', 'school', 'ministry'] as const;
export const OUTSIDERS = ['otherStudent', 'otherSchool'] as const;
export type Who = (typeof INSIDERS)[number] | (typeof OUTSIDERS)[number];

/**
 * `answered` get what they ask for. `blind` have the role but not the record: they get what an
 * unknown id gets, or an empty list. All others are FORBIDDEN.
 */
export interface Rule {
  answered: Who[];
  blind?: Who[];
}

function table<Value>(...groups: [Value, string][]): Record<string, Value> {
  const namesIn = (text: string) => text.trim().split(/\s+/);
  return Object.fromEntries(
    groups.flatMap(([value, names]) => namesIn(names).map((name) => [name, value])),
  );
}

export const OPERATION_RULES = table<Rule>(
  [{ answered: [...INSIDERS, ...OUTSIDERS] }, 'viewer feedCursor'],
  [
    { answered: [...INSIDERS], blind: [...OUTSIDERS] },
    `application applicationByNumber applications assessment assessments
     assessmentStatusChanged applicationChanged`,
  ],
  [{ answered: [...INSIDERS, 'otherStudent'], blind: ['otherSchool'] }, 'offering offerings'],
  [{ answered: ['owner', 'otherStudent'] }, 'submitApplication markAllNotificationsRead'],
  [
    { answered: ['owner'], blind: ['otherStudent'] },
    `editApplication acceptAssessment requestAppeal
     notifications markNotificationRead notificationAdded`,
  ],
  [
    { answered: ['owner', 'ministry'], blind: ['otherStudent'] },
    'cancelApplication appeal appeals',
  ],
  [
    { answered: ['school'], blind: ['otherSchool'] },
    'confirmEnrolment reportScholasticStanding requestOfferingChange uploadWithdrawals',
  ],
  [
    { answered: ['school', 'ministry'], blind: ['otherSchool'] },
    'batch batches batchProgress offeringChange offeringChanges offeringChangePreview',
  ],
  [{ answered: ['school', 'ministry'], blind: ['otherSchool'] }, 'correctOffering removeOffering'],
  [{ answered: ['school', 'ministry'] }, 'createOffering'],
  [{ answered: ['school', 'otherSchool', 'ministry'] }, 'programYears'],
  [
    { answered: ['ministry'] },
    `activity auditEntries nodes overview policies problems queues schedulers workflowModel
     approveAppeal declineAppeal approveOfferingChange declineOfferingChange
     reverseScholasticStanding reassessApplication reassessApplications
     reverseAppeal setFacts releaseApplication cancelBatch
     retryAssessment retryAssessments cancelAssessment cancelAssessments
     deployWorkflows setPolicy publishMessage pauseAssessments resumeAssessments runScheduler`,
  ],
);

const ALL: Who[] = ['owner', 'school', 'ministry'];
const NOT_SCHOOL: Who[] = ['owner', 'ministry'];
const STAFF: Who[] = ['school', 'ministry'];
const MINISTRY: Who[] = ['ministry'];
const only = (who: Who[], fields: string) => table([who, fields]);

/** Who, among those whom a record concerns, gets a value for each field. The others get null. */
export const FIELD_RULES: Record<string, Record<string, Who[]>> = {
  Viewer: only(ALL, 'subject roles locations'),
  Offering: table(
    [ALL, 'id name locationCode programYear studyStartDate studyEndDate tuitionCents'],
    [ALL, 'data answersSchema offeringSchema closedReason isCorrectable'],
  ),
  ProgramYear: only(STAFF, 'programYear offeringSchema'),
  Application: table(
    [ALL, 'id number status statusUpdatedOn submittedOn offering award problem actions standings'],
    [ALL, 'assessments currentAssessment currentProcessingAssessment'],
    [NOT_SCHOOL, 'student data appeals declineReason'],
    [MINISTRY, 'facts sameSinAs'],
  ),
  Assessment: table(
    [ALL, 'id application sequence trigger status statusUpdatedOn createdOn history waiting'],
    [ALL, 'result problem actions policyProcessId policyVersion workflowInstanceKey'],
    [NOT_SCHOOL, 'data causedBy'],
    [MINISTRY, 'workflow'],
  ),
  AssessmentEvent: table(
    [ALL, 'applicationId assessmentId from to at'],
    [MINISTRY, 'actor node note'],
  ),
  Problem: table([ALL, 'message since'], [MINISTRY, 'step']),
  Waiting: only(ALL, 'reason placeInLine blockedBy since'),
  AssessmentUpdate: only(ALL, 'cursor event assessment'),
  ApplicationUpdate: only(ALL, 'cursor application'),
  Notification: only(['owner'], 'id kind message application assessment createdOn readOn'),
  NotificationUpdate: only(['owner'], 'cursor notification'),
  Appeal: table(
    [NOT_SCHOOL, 'id application assessment status data reason retiredAnswers'],
    [NOT_SCHOOL, 'requestedOn decidedOn reversedOn'],
    [MINISTRY, 'note'],
  ),
  ScholasticStanding: table(
    [ALL, 'id application kind endDate reportedOn reversedOn'],
    [MINISTRY, 'note'],
  ),
  OfferingChange: table(
    [STAFF, 'id offering status reason requestedOn decidedOn fates'],
    [STAFF, 'name studyStartDate studyEndDate tuitionCents data'],
    [MINISTRY, 'note batch'],
  ),
  FateCounts: only(STAFF, 'reassess cancel'),
  ApplicationFate: only(STAFF, 'application fate'),
  Batch: table(
    [STAFF, 'id kind createdBy createdOn finishedOn cancelledOn isCancellable items'],
    [STAFF, 'itemCount doneCount appliedCount skippedCount'],
    // No batch is stuck here. test/assessments/held-rows.test.ts shows who reads the cause.
    [[], 'problem'],
    [MINISTRY, 'note'],
  ),
  BatchItem: only(STAFF, 'line number detail outcome reason assessment'),
  WithdrawalReceipt: only(['school'], 'appliedCount skippedCount errorCount errors warnings batch'),
  LineMessage: only(['school'], 'line message'),
  ProblemReport: only(MINISTRY, 'assessment message since step'),
  Workflow: only(MINISTRY, 'activities since steps'),
  WorkflowActivity: only(MINISTRY, 'at elementId node'),
  WorkflowStep: only(MINISTRY, 'definitionKey elementId hasIncident processId'),
  ActivitySample: only(MINISTRY, 'at backlog completed maxLatencyMs meanLatencyMs'),
  AuditEntry: only(MINISTRY, 'id action actor at note target'),
  ClusterNode: only(MINISTRY, 'id alive heartbeatAt jobTypes roles startedAt'),
  Overview: only(MINISTRY, 'backlog oldestWaitingSince paused problemCount'),
  QueueDepth: only(MINISTRY, 'name waiting delayed running parked oldestWaitingSince'),
  Scheduler: only(MINISTRY, 'name schedule nextTickAt overdueSeconds runs'),
  SchedulerRun: only(MINISTRY, 'cause durationMs error handled node startedAt'),
  Policy: only(
    MINISTRY,
    'programYear processId answersSchema offeringSchema schoolFields readsEarlierAwards',
  ),
  Deployment: only(MINISTRY, 'processIds processes decisions'),
  Definition: only(MINISTRY, 'id version'),
};
