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
  [
    { answered: [...INSIDERS, ...OUTSIDERS] },
    'viewer feedCursor taskCount studentErased erasedAmong',
  ],
  [
    { answered: [...INSIDERS], blind: [...OUTSIDERS] },
    `application applicationByNumber applications assessment assessments
     assessmentStatusChanged applicationChanged tasks taskChanged`,
  ],
  [{ answered: [...INSIDERS, 'otherStudent'], blind: ['otherSchool'] }, 'offering offerings'],
  [{ answered: ['owner', 'otherStudent'] }, 'submitApplication markAllNotificationsRead setSin'],
  [{ answered: ['owner', 'ministry'] }, 'student'],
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
    `confirmEnrolment declineEnrolment reportScholasticStanding uploadWithdrawals
     requestOfferingChange withdrawOfferingChange`,
  ],
  [
    { answered: ['school', 'ministry'], blind: ['otherSchool'] },
    'batch batches batchProgress offeringChange offeringChanges offeringChangePreview',
  ],
  [{ answered: ['school', 'ministry'], blind: ['otherSchool'] }, 'correctOffering removeOffering'],
  // These are tried on withdrawals. Each kind of table has its own rule in IMPORTERS.
  [{ answered: ['school', 'ministry'], blind: ['otherSchool'] }, 'importTable'],
  [{ answered: ['school', 'otherSchool', 'ministry'] }, 'importColumns'],
  // These are tried on a school's task.
  [{ answered: ['school', 'ministry'], blind: ['owner', ...OUTSIDERS] }, 'task'],
  [{ answered: ['school'], blind: ['owner', ...OUTSIDERS] }, 'completeTask'],
  [{ answered: ['school'], blind: ['otherSchool'] }, 'claimTask releaseTask'],
  [{ answered: ['school', 'ministry'] }, 'createOffering'],
  [{ answered: ['school', 'ministry'], blind: ['otherSchool'] }, 'newsAdded'],
  [{ answered: ['school', 'otherSchool', 'ministry'] }, 'programYears'],
  [
    { answered: ['ministry'] },
    `activity auditEntries nodes overview policies problems problemCauses failingTimers queues schedulers workflowModel
     approveAppeal declineAppeal approveOfferingChange declineOfferingChange
     reverseScholasticStanding reassessApplication reassessApplications
     auditEntryCount waitingSteps expiredMessages resendMessage modelFile formSchema policyReleases restorePolicy
     policyPreview policyPreviews previewPolicy cancelPreview reassessPreviewed
     awardChanges awardChangesCsv awardChanged deliveries answerReads revealSin eraseStudent
     reverseAppeal setFacts releaseApplication cancelBatch allowOverlap setProgramYear
     studentsToReview setStudentFacts mergeStudents releaseStudent correctSin
     voidAward awardTotals awardTotalsByDay yearAmounts
     exportStudent erasureList repeatErasures
     retryAssessment retryAssessments cancelAssessment cancelAssessments
     deployWorkflows setPolicy publishMessage pauseAssessments resumeAssessments runScheduler`,
  ],
);

/** Of the operations that need a role, those that each narrower role of the ministry's may call. */
const CASE_READS = `appeal appeals problems problemCauses failingTimers batch batches batchProgress overview newsAdded waitingSteps
  offeringChange offeringChanges offeringChangePreview programYears workflowModel modelFile expiredMessages
  student studentsToReview`;
const AWARD_RECORD = `awardChanges awardChangesCsv awardChanged
  awardTotals awardTotalsByDay yearAmounts`;
export const NARROW_ROLES = {
  officer: `${CASE_READS} approveAppeal declineAppeal reverseAppeal cancelApplication setFacts
    reassessApplication reassessApplications releaseApplication cancelBatch resendMessage
    retryAssessment retryAssessments cancelAssessment cancelAssessments reverseScholasticStanding
    approveOfferingChange declineOfferingChange createOffering correctOffering removeOffering
    allowOverlap setStudentFacts mergeStudents releaseStudent correctSin
    voidAward importTable importColumns`,
  auditor: `${CASE_READS} ${AWARD_RECORD} activity nodes queues schedulers deliveries
    answerReads auditEntries auditEntryCount policies policyReleases formSchema policyPreview policyPreviews
    erasureList`,
  integration: `${AWARD_RECORD} revealSin setFacts setStudentFacts publishMessage expiredMessages resendMessage
    batch batches batchProgress`,
  finance: AWARD_RECORD,
};
/** These need no role, and reach every application for all of those but finance. */
export const OPEN_READS = `viewer feedCursor application applicationByNumber applications assessment
  assessments assessmentStatusChanged applicationChanged offering offerings taskCount studentErased erasedAmong`;

/** Of the operations that a narrow role may call, those that find nothing of anyone else's. */
export const BLIND_READS = {
  integration: 'batch batches batchProgress',
  finance: `application applicationByNumber applications assessment assessments
    assessmentStatusChanged applicationChanged offering offerings`,
};

/** The roles that may send each kind of table. */
export const IMPORTERS = {
  WITHDRAWALS: ['institution', 'ministry', 'officer'],
  REASSESSMENTS: ['ministry', 'officer'],
  OFFERINGS: ['institution', 'ministry', 'officer'],
  CONFIRMATIONS: ['institution'],
  FACTS: ['ministry', 'officer', 'integration'],
  APPLICATIONS: ['ministry'],
};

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
    [ALL, 'data answersSchema offeringSchema resultSchema closedReason isCorrectable'],
    [STAFF, 'fatesIfChanged previewIfChanged'],
    [MINISTRY, 'factsSchema'],
  ),
  ProgramYear: table(
    [STAFF, 'programYear offeringSchema isOpen studyStartsFrom studyStartsUntil'],
    [STAFF, 'requiresSin allowsOverlap'],
    [MINISTRY, 'factsSchema'],
  ),
  Student: table(
    [NOT_SCHOOL, 'id handle subjects name hasSin sinReview applications'],
    [MINISTRY, 'facts factsByScope sameSin overlaps'],
  ),
  Fact: only(MINISTRY, 'name value scope programYear'),
  Overlap: only(MINISTRY, 'applications'),
  RepeatedErasures: only(MINISTRY, 'erasedCount refusals'),
  Application: table(
    [ALL, 'id number status statusUpdatedOn submittedOn offering award problem actions standings'],
    [ALL, 'assessments currentAssessment currentProcessingAssessment history tasks'],
    [ALL, 'studentName studentNumber needsSin oldNumber awardCents isDeclined'],
    [['owner'], 'acceptObstacle'],
    // Nobody is erased here. test/applications/personal-data shows what is left of someone who is.
    [[], 'erasedOn'],
    [NOT_SCHOOL, 'student person data appeals declineReason'],
    [MINISTRY, 'facts factsByScope sameSinAs'],
  ),
  Assessment: table(
    [ALL, 'id application sequence trigger status statusUpdatedOn createdOn history waiting'],
    [ALL, 'resultCents'],
    [ALL, 'result problem actions policyProcessId policyVersion workflowInstanceKey waitsFor'],
    [NOT_SCHOOL, 'data causedBy explanation'],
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
    [NOT_SCHOOL, 'requestedOn decidedOn reversedOn decisionReason actions'],
    [MINISTRY, 'note decidedBy'],
  ),
  ScholasticStanding: table(
    [ALL, 'id application kind endDate reportedOn reversedOn'],
    [MINISTRY, 'note'],
  ),
  OfferingChange: table(
    [
      STAFF,
      'id offering status reason requestedOn decidedOn decisionReason fates outcome termsBefore',
    ],
    [STAFF, 'name studyStartDate studyEndDate tuitionCents data'],
    [MINISTRY, 'note decidedBy batch'],
  ),
  OfferingTerms: only(STAFF, 'name studyStartDate studyEndDate tuitionCents data'),
  AssessmentCounts: only(STAFF, 'unfinished failed completed cancelled'),
  Withdrawal: only(['school'], 'sheet line number studentName endDate'),
  FailingTimer: only(MINISTRY, 'processId elementId message since'),
  ProblemCause: only(MINISTRY, 'step message count since'),
  FateCounts: only(STAFF, 'reassess cancel'),
  ApplicationFate: only(STAFF, 'application fate'),
  Batch: table(
    [STAFF, 'id kind createdBy createdOn finishedOn cancelledOn isCancellable items'],
    [STAFF, 'itemCount doneCount appliedCount skippedCount assessmentCounts csv fileName'],
    // No batch is stuck here. test/assessments/locked-rows.test.ts shows who reads the cause.
    [[], 'problem'],
    [MINISTRY, 'note'],
  ),
  BatchItem: only(STAFF, 'sheet line number studentName detail outcome reason assessment'),
  WithdrawalReceipt: only(
    ['school'],
    'appliedCount skippedCount errorCount errors warnings batch withdrawals',
  ),
  ImportReceipt: only(STAFF, 'appliedCount skippedCount errorCount errors warnings batch accepted'),
  AcceptedLine: only(STAFF, 'sheet line number studentName detail'),
  ImportColumn: only(STAFF, 'title isOptional'),
  LineMessage: only(STAFF, 'sheet line message'),
  ProblemReport: only(MINISTRY, 'assessment message since step'),
  Workflow: only(MINISTRY, 'activities since steps'),
  WorkflowActivity: only(MINISTRY, 'at elementId node'),
  WorkflowStep: only(MINISTRY, 'definitionKey elementId hasIncident processId'),
  ActivitySample: only(MINISTRY, 'at backlog completed maxLatencyMs meanLatencyMs'),
  AnswerRead: only(MINISTRY, 'id at reader kind application student messageId'),
  AuditEntry: only(MINISTRY, 'id action actor at note reason target application'),
  ClusterNode: only(MINISTRY, 'id alive heartbeatAt jobTypes roles startedAt'),
  Overview: only(MINISTRY, 'backlog oldestWaitingSince paused problemCount'),
  QueueDepth: only(MINISTRY, 'name waiting delayed running parked oldestWaitingSince'),
  Scheduler: only(MINISTRY, 'name schedule nextTickAt overdueSeconds runs'),
  SchedulerRun: only(MINISTRY, 'cause durationMs error handled node startedAt'),
  Policy: table(
    [MINISTRY, 'programYear processId readsEarlierAwards version'],
    [MINISTRY, 'answersSchema offeringSchema factsSchema resultSchema schoolFields'],
  ),
  Deployment: only(MINISTRY, 'processIds processes decisions releases'),
  Definition: only(MINISTRY, 'id version kind fileId'),
  HistoryEntry: table(
    [ALL, 'at kind party actor reason assessmentId isFromOfferingChange'],
    [MINISTRY, 'note'],
  ),
  Explanation: table(
    [
      NOT_SCHOOL,
      'inputs result summary changes replacedAnswers otherSources completedOn lastChange',
    ],
    [MINISTRY, 'facts models outsideAnswers path decisions steps gaps testCase'],
  ),
  Changes: table([NOT_SCHOOL, 'sinceSequence inputs amounts'], [MINISTRY, 'rules']),
  Difference: only(NOT_SCHOOL, 'path before after'),
  OutsideAnswer: only(MINISTRY, 'kind processId elementId name by form variables at'),
  ReplacedAnswer: only(NOT_SCHOOL, 'name value note'),
  ModelPath: only(MINISTRY, 'model ids'),
  DecisionOutcome: only(MINISTRY, 'decisionId elementId model matchedRuleIds inputs output'),
  DecisionInput: only(MINISTRY, 'label value'),
  StepTaken: only(MINISTRY, 'processId elementId loop inputs wrote'),
  ModelFile: only(MINISTRY, 'name xml'),
  PolicyRelease: table(
    [MINISTRY, 'programYear version processId createdBy createdOn note changes models'],
    [MINISTRY, 'answersSchema offeringSchema factsSchema resultSchema schoolFields'],
  ),
  PolicyPreview: table(
    [
      MINISTRY,
      'id programYear processId models changes createdBy createdOn finishedOn cancelledOn failure',
    ],
    [MINISTRY, 'awardCount changedCount unchangedCount undecidedCount totalsBefore differences'],
    [MINISTRY, 'mainAmount bands largestMovers items csv batch reassessmentObstacle'],
    [MINISTRY, 'amounts differencesBy'],
  ),
  PreviewItem: only(
    MINISTRY,
    'application outcome reason before after explanationBefore explanationAfter',
  ),
  ChangeBand: only(MINISTRY, 'from to count'),
  CsvPart: only(STAFF, 'text next'),
  Task: table(
    [ALL, 'id application name audience status priority form variables answer answeredBy actions'],
    [ALL, 'openedOn closedOn dueOn followUpOn overdue isReused'],
    [STAFF, 'assignee'],
    [MINISTRY, 'elementId candidateGroups'],
  ),
  News: only(STAFF, 'cursor kind aboutId at'),
  TaskUpdate: only(ALL, 'cursor change task'),
  OutsideWait: table(
    [ALL, 'kind audience since'],
    [MINISTRY, 'elementId name correlationKey dueOn missedMessage'],
  ),
  AwardChange: table(
    [MINISTRY, 'id cursor kind at cause before after assessmentId'],
    [MINISTRY, 'applicationId applicationNumber applicationStatus locationCode student'],
    [MINISTRY, 'beforeCents afterCents programYear offeringId offeringName oldNumber standing'],
  ),
  AwardGroup: only(MINISTRY, 'key count amounts offeringName'),
  DayTotal: only(MINISTRY, 'day committed accepted confirmed'),
  YearAmounts: only(MINISTRY, 'programYear amounts answersSchema offeringSchema'),
  Amount: only(MINISTRY, 'path title unit isMain'),
  Delivery: only(
    MINISTRY,
    'channel running deliveredOn failingSince lagSeconds lastError refusedCount',
  ),
  WaitingStep: only(MINISTRY, 'kind elementId name since assessmentCount'),
  ExpiredMessage: only(MINISTRY, 'id name correlationKey variables publishedOn expiredOn'),
};
